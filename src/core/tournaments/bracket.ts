// Each round of a knockout is dealt afresh by seeding. So a seat says where it came from, and never
// where it will lead.
import type { BracketRound, BracketSeat, BracketTable } from './bracket.shapes.js';
import { entrantIdsOf } from './model.js';
import { isKnockoutFinal, survivorsOf } from './standings/survivors.js';
import { namesById, type RoundState, statusOf, type TournamentState } from './state.js';

/** With all but one of each table going on, there could be hundreds. */
const MOST_ROUNDS_TO_COME = 14;

const EMPTY_SEAT: BracketSeat = {
  entrantId: null,
  name: null,
  score: null,
  forfeit: false,
  goesOn: false,
  from: null,
};

export function bracketOf(state: TournamentState): BracketRound[] {
  const seated = seatedRounds(state);
  const latest = seated.at(-1);
  if (!latest || statusOf(state) === 'FINISHED') return seated;
  return [...seated, ...roundsAfter(latest, state)];
}

/** From the latest backwards, so that each table lies beside those that it was filled from. */
function seatedRounds(state: TournamentState): BracketRound[] {
  const names = namesById(state);
  const rounds: BracketRound[] = [];
  let goingOn = survivorsOf(state);
  for (const round of state.rounds.toReversed()) {
    const next = rounds[0]?.tables ?? [];
    const tables = inOrderOf(next, tablesOf(round, goingOn, names));
    const positions = positionsIn(tables);
    for (const seat of next.flatMap(({ seats }) => seats))
      seat.from = positions.get(seat.entrantId) ?? null;
    const name = nameOf(round.number, isKnockoutFinal(round));
    rounds.unshift({ number: round.number, name, isSeated: true, tables });
    goingOn = new Set(entrantIdsOf(round));
  }
  return rounds;
}

function tablesOf(
  { tables, byes }: RoundState,
  goingOn: ReadonlySet<string>,
  names: ReadonlyMap<string, string>,
): BracketTable[] {
  const seatOf = (entrantId: string, isDecided: boolean): BracketSeat => ({
    ...EMPTY_SEAT,
    entrantId,
    name: names.get(entrantId) ?? null,
    goesOn: isDecided && goingOn.has(entrantId),
  });
  return [
    ...byes.map((entrantId) => ({ id: null, label: null, seats: [seatOf(entrantId, true)] })),
    ...tables.map(({ id, label, entrantIds, result }) => ({
      id,
      label,
      seats:
        result?.map(({ entrantId, score, forfeit = false }) => ({
          ...seatOf(entrantId, true),
          score,
          forfeit,
        })) ?? entrantIds.map((entrantId) => seatOf(entrantId, false)),
    })),
  ];
}

/** By the first of the `next` tables that each sends somebody to. */
function inOrderOf(next: readonly BracketTable[], tables: BracketTable[]): BracketTable[] {
  const positions = positionsIn(next);
  const target = ({ seats }: BracketTable): number =>
    Math.min(...seats.map(({ entrantId }) => positions.get(entrantId) ?? next.length));
  return tables.sort((a, b) => target(a) - target(b));
}

function positionsIn(tables: readonly BracketTable[]): Map<string | null, number> {
  return new Map(
    tables.flatMap(({ seats }, position) => seats.map(({ entrantId }) => [entrantId, position])),
  );
}

function roundsAfter(latest: BracketRound, { rules }: TournamentState): BracketRound[] {
  const goingOnFrom = (size: number): number => Math.max(1, Math.min(rules.advancing, size - 1));
  const rounds: BracketRound[] = [];
  let sizes = latest.tables.map(({ seats }) => seats.length);
  while (sizes.length > 1 && rounds.length < MOST_ROUNDS_TO_COME) {
    const left = sizes.reduce((sum, size) => sum + goingOnFrom(size), 0);
    const count = Math.ceil(left / rules.tableSize);
    sizes = Array.from({ length: count }, (_, index) => Math.floor((left + index) / count));
    const number = latest.number + rounds.length + 1;
    const tables = sizes.map((size) => ({
      id: null,
      label: null,
      seats: Array<BracketSeat>(size).fill(EMPTY_SEAT),
    }));
    rounds.push({ number, name: nameOf(number, count === 1), isSeated: false, tables });
  }
  return rounds;
}

function nameOf(number: number, isFinal: boolean): string {
  return isFinal ? 'Final' : `Round ${number}`;
}
