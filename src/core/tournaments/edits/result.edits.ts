import { Refusal } from '../../kit/refusal.js';
import { isSame } from '../../log/json.js';
import { forfeitOf, type SeatResult } from '../model.js';
import { newTable, type TableState, type TournamentState, withRound, withTable } from '../state.js';
import { CLOSED, Faults } from './faults.js';
import { nextLabels } from './round.edits.js';

export function recordTypedCard(
  state: TournamentState,
  table: TableState,
  seats: readonly SeatResult[],
): TournamentState | Refusal {
  const result = checkCard(state, table, seats);
  return result instanceof Refusal ? result : setResult(state, table, result);
}

/** A card must have each entrant of the table once, and nobody else. Gives it in playing order. */
export function checkCard(
  state: TournamentState,
  table: TableState,
  seats: readonly SeatResult[],
): SeatResult[] | Refusal {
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
  const players = seats.filter(({ forfeit }) => !forfeit);
  if (players.length > 1 && players.every(({ score, place }) => score === null && place === null)) {
    faults.add('seats', 'give scores, places or both');
  }
  const given = new Map(seats.map((seat) => [seat.entrantId, seat]));
  for (const id of seated)
    if (!given.has(id)) faults.add('seats', `${faults.nameOf(id)} is missing`);

  return faults.refusal() ?? table.entrantIds.flatMap((id) => given.get(id) ?? []);
}

/** On the organiser's word. It checks nothing, so a typed card goes through `recordTypedCard`. */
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
  return recordTypedCard(
    withRound(state, { ...round, tables: [...round.tables, table] }),
    table,
    seats,
  );
}

/** Where that leaves nobody an opponent, the table has its result. */
export function forfeitSeats(
  state: TournamentState,
  table: TableState,
  entrantIds: readonly string[],
): TournamentState {
  const forfeitIds = [...new Set([...table.forfeitIds, ...entrantIds])];
  if (table.entrantIds.length - forfeitIds.length > 1)
    return withTable(state, { ...table, forfeitIds });
  const result = table.entrantIds.map((id) =>
    forfeitIds.includes(id) ? forfeitOf(id) : { entrantId: id, score: null, place: 1 },
  );
  return withTable(state, { ...table, result, resultSource: 'WALKOVER' });
}

/** The entrant forfeits at each table where it still has to play. */
export function forfeitOpenSeats(
  state: TournamentState,
  entrantId: string,
  only: (table: TableState) => boolean = () => true,
): TournamentState {
  const open = state.rounds
    .flatMap(({ tables }) => tables)
    .filter(({ result, entrantIds }) => !result && entrantIds.includes(entrantId))
    .filter(only);
  return open.reduce((next, table) => forfeitSeats(next, table, [entrantId]), state);
}

/** Gives back the seats that it gave up, but not in a match, which it has left for good. */
export function regainOpenSeats(state: TournamentState, entrantId: string): TournamentState {
  return state.rounds
    .flatMap(({ tables }) => tables)
    .filter(
      ({ result, matchId, forfeitIds }) => !result && !matchId && forfeitIds.includes(entrantId),
    )
    .map((table) => ({ ...table, forfeitIds: table.forfeitIds.filter((id) => id !== entrantId) }))
    .reduce(withTable, state);
}
