// An edit in plain sentences.
import { entrantIdsOf, type SeatResult } from '../model.js';
import { eliminates } from '../rules.shapes.js';
import { survivorsOf } from '../standings/survivors.js';
import type { RoundState, TableInRound, TournamentState, TournamentStatus } from '../state.js';
import { type Changed, type Difference, hasNewResult } from './difference.js';
import { EntrantSummary } from './entrant-summary.js';
import { listed, mention, type Note } from './mentions.js';

const MOST_SENTENCES = 200;

/** A function is worded only if it is told: most of an import's sentences are only counted. */
type Sentence = string | (() => string);

export function summarise(
  after: TournamentState,
  difference: Difference,
  newId: () => string,
): { sentences: string[]; notes: Note[] } {
  const entrants = new EntrantSummary(difference.entrants, after, newId);
  const all: Sentence[] = [
    ...entrants.sentences(),
    ...difference.rounds.flatMap(ofRound),
    ...difference.tables.flatMap(ofTable),
    ...ofSurvivors(after, difference),
  ];
  const more = all.length - MOST_SENTENCES;
  const rest = more > 0 ? [`There are ${more} more changes.`] : [];
  const told = all
    .slice(0, MOST_SENTENCES)
    .map((each) => (typeof each === 'string' ? each : each()));
  return { sentences: [...told, ...rest], notes: entrants.notes };
}

export function ofStatus(was: TournamentStatus, is: TournamentStatus): string[] {
  if (was !== is && is === 'FINISHED') return ['The tournament is finished.'];
  return was !== is && was === 'FINISHED' ? ['The tournament goes on.'] : [];
}

/** The earliest round in which a result was given or changed. */
export function firstRoundWithNewResult({ tables }: Difference): number {
  const rounds = tables.filter(hasNewResult).map(({ after }) => after?.round ?? Infinity);
  return rounds.reduce((first, round) => Math.min(first, round), Infinity);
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

function ofTable(change: Changed<TableInRound>): Sentence[] {
  const [was, is] = [change.before?.table, change.after?.table];
  const where = `Round ${(change.after ?? change.before)?.round}, table ${(is ?? was)?.label}`;
  if (!is) return [`${where} was removed; it had ${mention(was?.entrantIds ?? [])}.`];
  const sentences: Sentence[] = [];
  if (!was || was.entrantIds.join() !== is.entrantIds.join()) {
    const formerly = was ? `; it had ${mention(was.entrantIds)}` : '';
    sentences.push(() => `${where} seats ${mention(is.entrantIds)}${formerly}.`);
  }
  if (was && is.matchId !== null && was.matchId !== is.matchId) {
    sentences.push(`${where} has the new match ${is.matchId}.`);
  }
  const givenUp = is.forfeitIds.filter((id) => !was?.forfeitIds.includes(id));
  if (givenUp.length > 0 && was?.entrantIds.join() === is.entrantIds.join()) {
    sentences.push(`${where}: ${mention(givenUp)} forfeits.`);
  }
  for (const { id, entrantId, seats } of is.cards) {
    if (was?.cards.some((old) => old.id === id)) continue;
    sentences.push(`${where}: {${entrantId}} reported ${card(seats)}.`);
  }
  if (hasNewResult(change))
    sentences.push(() => `${where} ${ofResult(was?.result ?? null, is.result)}.`);
  return sentences;
}

type Result = TableInRound['table']['result'];

/** A correction tells only of the seats that changed. */
function ofResult(was: Result, is: Result): string {
  const corrections = (is ?? []).flatMap((seat) => {
    const old = was?.find(({ entrantId }) => entrantId === seat.entrantId);
    if (!old || line(old) === line(seat)) return [];
    return `{${seat.entrantId}} from ${line(old) || 'nothing'} to ${line(seat) || 'nothing'}`;
  });
  const isSameSeats =
    was?.map(({ entrantId }) => entrantId).join() === is?.map(({ entrantId }) => entrantId).join();
  if (isSameSeats) return `was corrected: ${listed(corrections)}`;
  return `has ${card(is)}${was ? `; it had ${card(was)}` : ''}`;
}

function card(result: Result): string {
  if (!result) return 'no result';
  return `the result ${listed(result.map((seat) => `{${seat.entrantId}} ${line(seat)}`.trim()))}`;
}

function line({ score, place, forfeit }: SeatResult): string {
  return [score ?? [], place === null ? [] : `(place ${place})`, forfeit ? '(forfeit)' : []]
    .flat()
    .join(' ');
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
