// An edit in plain sentences. They hold ids in place of names, so that a stored one never has to
// change when somebody is renamed or erased.
import { entrantIdsOf } from '../model.js';
import { eliminates } from '../rules.shapes.js';
import { survivorsOf } from '../standings/survivors.js';
import {
  type EntrantState,
  type RoundState,
  statusOf,
  type TableInRound,
  type TournamentState,
} from '../state.js';
import { type Changed, type Difference, hasNewResult } from './difference.js';

const MOST_SENTENCES = 200;
const MOST_NAMES = 20;

export function summarise(
  before: TournamentState,
  after: TournamentState,
  difference: Difference,
): string[] {
  const [was, is] = [statusOf(before), statusOf(after)];
  const sentences = [
    ...difference.entrants.flatMap((entrant) => ofEntrant(entrant, after)),
    ...difference.rounds.flatMap(ofRound),
    ...difference.tables.flatMap(ofTable),
    ...ofSurvivors(after, difference),
  ];
  const more = sentences.length - MOST_SENTENCES;
  return [
    ...sentences.slice(0, MOST_SENTENCES),
    ...(more > 0 ? [`There are ${more} more changes.`] : []),
    ...(was !== is && is === 'FINISHED' ? ['The tournament is finished.'] : []),
    ...(was !== is && was === 'FINISHED' ? ['The tournament goes on.'] : []),
  ];
}

export function withNames(sentences: readonly string[], names: Map<string, string>): string[] {
  return sentences.map((sentence) =>
    sentence.replace(/\{([\da-f-]{36})\}/g, (mention, id: string) => names.get(id) ?? mention),
  );
}

/** The earliest round in which a result was given or changed. */
export function firstRoundWithNewResult({ tables }: Difference): number {
  const rounds = tables.filter(hasNewResult).map(({ after }) => after?.round ?? Infinity);
  return rounds.reduce((first, round) => Math.min(first, round), Infinity);
}

function listed(parts: readonly string[]): string {
  const more = parts.length - MOST_NAMES;
  return (
    (parts.slice(0, MOST_NAMES).join(', ') || 'nobody') + (more > 0 ? ` and ${more} more` : '')
  );
}

function mention(ids: readonly string[]): string {
  return listed(ids.map((id) => `{${id}}`));
}

function ofEntrant({ before, after }: Changed<EntrantState>, state: TournamentState): string[] {
  const who = `{${(after ?? before)?.id}}`;
  if (!after) return [];
  if (!before) return [`${who} was entered.`];
  const sentences: string[] = [];
  if (before.formerIds.length < after.formerIds.length) {
    sentences.push(`Another entrant was merged into ${who}.`);
  }
  if (before.name !== after.name) sentences.push(`${who} has a new name.`);
  for (const [field, words] of [
    ['seeding', 'seeding'],
    ['rollOff', 'roll-off position'],
  ] as const) {
    if (before[field] === after[field]) continue;
    sentences.push(
      `${who} has ${words} ${after[field] ?? 'none'}, was ${before[field] ?? 'none'}.`,
    );
  }
  if (before.withdrawn === after.withdrawn) return sentences;
  if (!after.withdrawn) return [...sentences, `${who} was reinstated.`];
  const latest = state.rounds.at(-1);
  const open = latest?.tables.find((table) => !table.result && table.entrantIds.includes(after.id));
  const seat = open ? `, but keeps a seat at table ${open.label} of round ${latest?.number}` : '';
  return [...sentences, `${who} withdrew${seat}.`];
}

function ofRound({ before, after }: Changed<RoundState>): string[] {
  const round = `Round ${(after ?? before)?.number}`;
  if (!after) return [`${round} was dropped.`];
  const [was, is] = [before?.byes ?? [], after.byes];
  const formerly = before ? `, was ${mention(was)}` : '';
  return [
    ...(before ? [] : [`${round} was seated.`]),
    ...(was.join() === is.join() ? [] : [`${round}: bye for ${mention(is)}${formerly}.`]),
  ];
}

function ofTable(change: Changed<TableInRound>): string[] {
  const [was, is] = [change.before?.table, change.after?.table];
  const where = `Round ${(change.after ?? change.before)?.round}, table ${(is ?? was)?.label}`;
  if (!is) return [`${where} was removed; it had ${mention(was?.entrantIds ?? [])}.`];
  const sentences: string[] = [];
  if (was?.entrantIds.join() !== is.entrantIds.join()) {
    const formerly = was ? `; it had ${mention(was.entrantIds)}` : '';
    sentences.push(`${where} seats ${mention(is.entrantIds)}${formerly}.`);
  }
  if (was && is.matchId !== null && was.matchId !== is.matchId) {
    sentences.push(`${where} has the new match ${is.matchId}.`);
  }
  if (hasNewResult(change)) {
    const formerly = was?.result ? `; it had ${card(was.result)}` : '';
    sentences.push(`${where} has ${card(is.result)}${formerly}.`);
  }
  return sentences;
}

function card(result: TableInRound['table']['result']): string {
  if (!result) return 'no result';
  const seats = result.map(({ entrantId, score, place }) =>
    [`{${entrantId}}`, score ?? [], place === null ? [] : `(place ${place})`].flat().join(' '),
  );
  return `the result ${listed(seats)}`;
}

/** Where a correction changes who should have gone on to a round that is already seated. */
function ofSurvivors(state: TournamentState, difference: Difference): string[] {
  const corrected = firstRoundWithNewResult(difference);
  const at = state.rounds.findIndex(({ number }) => number > corrected);
  if (!eliminates(state.rules.format) || at < 0) return [];
  // A life counts for good, while a knockout's table decides only the round after it.
  const index = state.rules.format === 'LIVES' ? state.rounds.length - 1 : at;
  const [round] = state.rounds.slice(index);
  if (!round) return [];
  const due = survivorsOf({ ...state, rounds: state.rounds.slice(0, index) });
  const seated = new Set(entrantIdsOf(round));
  const affected = new Set(difference.tables.flatMap(({ after }) => after?.table.entrantIds ?? []));
  return [...affected].flatMap((id) => {
    if (due.has(id) === seated.has(id)) return [];
    return due.has(id)
      ? `{${id}} would now have gone on to round ${round.number}, which stays as seated.`
      : `{${id}} would now have been out before round ${round.number}, which stays as seated.`;
  });
}
