import { isSame } from '../../log/json.js';
import { hasEnded, type MatchState, resultOf, seatOf } from '../../play/match.js';
import { Refusal } from '../../kit/refusal.js';
import type { SeatResult } from '../model.js';
import { newTable, type TableState, type TournamentState, withRound, withTable } from '../state.js';
import { CLOSED, Faults } from './faults.js';
import { nextLabels } from './round.edits.js';

/** A score card. It must have each entrant of the table once, and nobody else. */
export function typeResult(
  state: TournamentState,
  table: TableState,
  seats: readonly SeatResult[],
): TournamentState | Refusal {
  const faults = new Faults(state);
  const check = faults.entrantsOnce();
  const seated = new Set(table.entrantIds);
  seats.forEach(({ entrantId, place }, index) => {
    const field = `seats.${index}.entrantId`;
    if (check(field, entrantId) && !seated.has(entrantId)) {
      faults.add(field, `${faults.nameOf(entrantId)} does not sit at this table`);
    }
    if (place !== null && place > seated.size) {
      faults.add(`seats.${index}.place`, `must be from 1 to ${seated.size} at this table`);
    }
  });
  if (seats.every(({ score, place }) => score === null && place === null)) {
    faults.add('seats', 'give scores, places or both');
  }
  const given = new Map(seats.map((seat) => [seat.entrantId, seat]));
  for (const id of seated)
    if (!given.has(id)) faults.add('seats', `${faults.nameOf(id)} is missing`);

  const result = table.entrantIds.flatMap((id) => given.get(id) ?? []);
  return faults.refusal() ?? setResult(state, table, result);
}

export function setResult(
  state: TournamentState,
  table: TableState,
  result: TableState['result'],
): TournamentState {
  if (isSame(result, table.result)) return state;
  return withTable(state, { ...table, result, resultSource: 'ORGANISER' });
}

/** A table that nobody seated here, with its result. */
export function addPlayedTable(
  state: TournamentState,
  { id, number, seats }: { id: string; number: number; seats: readonly SeatResult[] },
): TournamentState | Refusal {
  if (state.rules.format !== 'OPEN') {
    const detail = `a ${state.rules.format} tournament seats its own tables: change the round's seating`;
    return new Refusal(detail, 'WRONG_STATUS');
  }
  if (state.isClosed) return CLOSED;
  const empty = { number, isFinal: false, tables: [], byes: [] };
  const round = state.rounds.find((other) => other.number === number) ?? empty;
  const entrantIds = seats.map(({ entrantId }) => entrantId);
  const table = newTable(id, nextLabels(round.tables)(), entrantIds);
  return typeResult(withRound(state, { ...round, tables: [...round.tables, table] }), table, seats);
}

/**
 * Takes over the result of a match that has ended, and again after each ruling that changes it.
 * A result that the organiser gave before the end stands, but gives way to a later ruling.
 */
export function followMatch(table: TableState, match: MatchState): TableState {
  if (!hasEnded(match)) return table;
  const { scores, places } = resultOf(match);
  const matchOutcome = JSON.stringify({ scores, places });
  if (matchOutcome === table.matchOutcome) return table;
  const isFirstReading = table.matchOutcome === null;
  if (isFirstReading && table.result && !match.amendment) return { ...table, matchOutcome };

  const seats = table.entrantIds.map((entrantId, index): SeatResult => {
    const seat = seatOf(match, match.setup.players?.[index] ?? '');
    // Whoever declined their seat in the lobby comes last.
    if (seat === undefined) return { entrantId, score: null, place: match.seats.length + 1 };
    return { entrantId, score: scores[seat] ?? null, place: places[seat] ?? null };
  });
  const result = match.status === 'VOID' ? null : seats;
  if (isSame(result, table.result)) return { ...table, matchOutcome };
  const isRuled = !isFirstReading || match.amendment !== null;
  return { ...table, matchOutcome, result, resultSource: isRuled ? 'RULING' : 'MATCH' };
}
