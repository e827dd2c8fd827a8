// What an edit does that its author may not have meant. Names stand as in a summary.
import type { ScoreRange } from '../../kit/game.js';
import { groupBy } from '../collections.js';
import { entrantIdsOf, type Round, type Tournament } from '../model.js';
import { History } from '../seating/history.js';
import { Cycle, fieldOf } from '../seating/round-robin.js';
import { placeSeats } from '../standings/places.js';
import type { Standing } from '../standings/standing.shapes.js';
import { isKnockoutFinal, precedenceOf, survivorsOf } from '../standings/survivors.js';
import type { TableState, TournamentState } from '../state.js';
import { warning, type Warning } from '../warnings.shapes.js';
import { cardWarnings } from './card-warnings.js';
import { type Difference, hasNewResult } from './difference.js';
import { mention } from './mentions.js';

export function warningsOf(
  before: TournamentState,
  after: TournamentState,
  { tables }: Difference,
  likelyScores: (seatCount: number) => ScoreRange | undefined,
): Warning[] {
  const cards = tables.filter(hasNewResult).flatMap(({ after: changed }) => {
    const { result, label, resultSource } = changed?.table ?? {};
    if (!result || (resultSource !== 'ORGANISER' && resultSource !== 'IMPORT')) return [];
    return cardWarnings(
      result,
      `at table ${label} of round ${changed?.round}`,
      likelyScores(result.length),
    );
  });
  const touched =
    before.rules === after.rules
      ? tables.flatMap((change) => change.after?.table ?? [])
      : after.rounds.flatMap((round) => round.tables);
  const hasNewBye =
    after.rounds.length > before.rounds.length && Boolean(after.rounds.at(-1)?.byes.length);
  return [...sizeWarnings(after, touched, hasNewBye), ...cards];
}

function sizeWarnings(
  { rules }: Tournament,
  tables: readonly TableState[],
  hasBye: boolean,
): Warning[] {
  const { placePoints } = rules;
  if (!placePoints) return [];
  // A bye is worth a win at a table of two.
  const sizes = new Set([
    ...tables.map(({ entrantIds }) => entrantIds.length),
    ...(hasBye ? [2] : []),
  ]);
  return [...sizes]
    .filter((size) => !placePoints[size])
    .map((tableSize) => {
      const detail = `No points are listed for a table of ${tableSize}, so its seats earn from 1 down to 0.`;
      return warning('NO_POINTS_FOR_SIZE', detail, { tableSize });
    });
}

/** The ties that decide who is in a knockout's next round. */
export function knockoutTies(state: TournamentState): Warning[] {
  const latest = state.rounds.at(-1);
  if (state.rules.format !== 'KNOCKOUT' || !latest || isKnockoutFinal(latest)) return [];
  const survivors = survivorsOf(state);
  return latest.tables.flatMap(({ result, label }) =>
    [...groupBy(placeSeats(result ?? []), ({ place }) => place).values()].flatMap((level) =>
      tie(
        state,
        level.map(({ entrantId }) => entrantId),
        survivors,
        `at table ${label}`,
      ),
    ),
  );
}

/** The tie, if any, for the last seats of a final. */
export function finalistTies(
  before: TournamentState,
  standings: readonly Standing[],
  final: Round,
  absent: readonly string[] = [],
): Warning[] {
  const seated = new Set(entrantIdsOf(final));
  const isAbsent = new Set(absent);
  const present = standings.filter(
    ({ entrant, withdrawn }) => !withdrawn && !isAbsent.has(entrant.id),
  );
  return [...groupBy(present, ({ rank }) => rank).values()].flatMap((level) =>
    tie(
      before,
      level.map(({ entrant }) => entrant.id),
      seated,
      'in the standings',
    ),
  );
}

function tie(
  { entrants }: Tournament,
  level: string[],
  chosen: ReadonlySet<string>,
  where: string,
): Warning[] {
  const [on, out] = [level.filter((id) => chosen.has(id)), level.filter((id) => !chosen.has(id))];
  if (on.length === 0 || out.length === 0) return [];
  const positionOf = precedenceOf(entrants);
  const entrantIds = [...level].sort((a, b) => positionOf(a) - positionOf(b));
  const last = entrants.find(({ id }) => id === entrantIds[on.length - 1]);
  const reason = last?.rollOff
    ? 'the recorded roll-off'
    : last?.seeding
      ? 'seeding'
      : 'the order of entry';
  const goes = on.length === 1 ? 'goes' : 'go';
  const detail = `${mention(entrantIds)} are level ${where}. By ${reason}, ${mention(on)} ${goes} on.`;
  return [warning('TIE_FOR_GOING_ON', detail, { entrantIds })];
}

/** Where a round robin's last round is seated with a cycle unfinished. */
export function unplayedFixtures(state: TournamentState): Warning[] {
  const { rules, rounds } = state;
  const latest = rounds.at(-1);
  if (rules.format !== 'ROUND_ROBIN' || !(latest?.isFinal || rounds.length === rules.rounds))
    return [];
  const cycle = new Cycle(fieldOf(state), new History(rounds.filter(({ isFinal }) => !isFinal)));
  if (!cycle.hasBegun) return [];
  const pairs = cycle.fixturesLeft === 1 ? '1 pair has' : `${cycle.fixturesLeft} pairs have`;
  return [
    warning('FIXTURES_LEFT', `This is the last round, and ${pairs} yet to meet in this cycle.`),
  ];
}
