import { Refusal } from '../../kit/refusal.js';
import { MAX_ROUNDS } from '../limits.js';
import { entrantIdsOf } from '../model.js';
import type { Draw } from '../seating/draw.js';
import { withByesAfterLeaving, withMakeUpByes } from '../seating/make-up-byes.js';
import {
  newTable,
  type RoundState,
  type TableState,
  type TournamentState,
  withRound,
} from '../state.js';
import { CLOSED, Faults } from './faults.js';

export function nextRoundNumber({ rounds }: TournamentState): number {
  return (rounds.at(-1)?.number ?? 0) + 1;
}

export function obstacleToNextRound(
  state: TournamentState,
  { absent = [], force, number }: { absent?: readonly string[]; force?: boolean; number?: number },
): Refusal | undefined {
  if (state.isClosed) return CLOSED;
  const next = nextRoundNumber(state);
  if (number !== undefined && number !== next) {
    const detail = number < next ? 'has already been seated' : `cannot come before round ${next}`;
    return new Refusal(`round ${number} ${detail}`, 'WRONG_STATUS');
  }
  const faults = new Faults(state);
  const check = faults.entrantsOnce();
  absent.forEach((id, index) => check(`absent.${index}`, id));
  const refusal = faults.refusal();
  const latest = state.rounds.at(-1);
  if (refusal || !latest) return refusal;
  if (latest.number >= MAX_ROUNDS) {
    return new Refusal(`there is no round after ${MAX_ROUNDS}`, 'WRONG_STATUS');
  }
  const waiting = latest.tables.filter(({ result }) => !result).map(({ label }) => label);
  if (force || waiting.length === 0) return undefined;
  const tables = waiting.slice(0, 20).join(', ') + (waiting.length > 20 ? ' and others' : '');
  const detail = `round ${latest.number} has no result at table ${tables}`;
  return new Refusal(`${detail}: record it, or seat the next round with force`, 'WRONG_STATUS');
}

export function addRound(
  state: TournamentState,
  { tables, byes, isFinal }: Draw & { isFinal: boolean },
  newId: () => string,
): TournamentState {
  const seated = tables.map((entrantIds, index) => newTable(newId(), `${index + 1}`, entrantIds));
  const round = { number: nextRoundNumber(state), isFinal, tables: seated, byes };
  return withMakeUpByes(withRound(state, round));
}

export function dropRound(state: TournamentState, round: RoundState): TournamentState | Refusal {
  if (round !== state.rounds.at(-1)) {
    return new Refusal('only the last round can be dropped', 'WRONG_STATUS');
  }
  const played = round.tables.find(({ result }) => result);
  if (played) {
    return new Refusal(
      `round ${round.number} has a result at table ${played.label}`,
      'WRONG_STATUS',
    );
  }
  return { ...state, rounds: state.rounds.slice(0, -1) };
}

/** A round goes with its last table, unless later rounds were drawn from it. */
export function removeTable(
  state: TournamentState,
  round: RoundState,
  table: TableState,
): TournamentState | Refusal {
  const tables = round.tables.filter(({ id }) => id !== table.id);
  if (tables.length > 0) return withByesAfterLeaving(state, withRound(state, { ...round, tables }));
  if (state.rules.format !== 'OPEN' && round !== state.rounds.at(-1)) {
    const detail = `table ${table.label} is the only one of round ${round.number}, which is not the last`;
    return new Refusal(detail, 'WRONG_STATUS');
  }
  const rounds = state.rounds.filter((other) => other !== round);
  return withByesAfterLeaving(state, { ...state, rounds });
}

/** A match's seats are fixed, so the table loses the one that it had. */
export function withSeats(table: TableState, entrantIds: readonly string[]): TableState {
  const forfeitIds = table.forfeitIds.filter((id) => entrantIds.includes(id));
  return { ...table, entrantIds, forfeitIds, matchId: null, matchSeq: null, scorekeeperId: null };
}

interface WantedSeating {
  readonly tables: readonly { id?: string | undefined; entrantIds: readonly string[] }[];
  readonly byes?: readonly string[] | undefined;
}

interface Surroundings {
  readonly mostSeats: number;
  readonly hasBegun: (table: TableState) => boolean;
  readonly newId: () => string;
}

/** Replaces a round's seating. Tables that have begun stay, whether they are listed or not. */
export function reseat(
  state: TournamentState,
  round: RoundState,
  wanted: WantedSeating,
  { mostSeats, hasBegun, newId }: Surroundings,
): TournamentState | Refusal {
  const faults = new Faults(state);
  const formerOf = formerTables(round, wanted, hasBegun, faults);
  const changed = new Map<TableState, TableState>();
  const added: TableState[] = [];
  const nextLabel = nextLabels(round.tables);
  for (const [index, { entrantIds }] of wanted.tables.entries()) {
    const former = formerOf[index];
    if (former && former.entrantIds.join() === entrantIds.join()) {
      changed.set(former, former);
      continue;
    }
    if (former && hasBegun(former)) {
      const detail = `table ${former.label} has begun, so its seats cannot change`;
      return new Refusal(`tables.${index}: ${detail}`, 'WRONG_STATUS');
    }
    if (entrantIds.length > mostSeats) {
      faults.add(`tables.${index}.entrantIds`, `a table here seats ${mostSeats} at most`);
    }
    if (!former) added.push(newTable(newId(), nextLabel(), entrantIds));
    else changed.set(former, withSeats(former, entrantIds));
  }

  const unlisted = round.tables.filter((table) => hasBegun(table) && !changed.has(table));
  checkEntrants(state, round, wanted, faults);
  const listed = new Set(entrantIdsOf({ tables: [...changed.values(), ...added], byes: [] }));
  const byes = wanted.byes ?? round.byes.filter((id) => !listed.has(id));
  for (const id of byes) listed.add(id);
  for (const table of unlisted) {
    const moved = table.entrantIds.find((id) => listed.has(id));
    if (moved !== undefined) {
      const detail = `${faults.nameOf(moved)} sits at table ${table.label}, which has begun`;
      return new Refusal(detail, 'WRONG_STATUS');
    }
    changed.set(table, table);
  }
  const tables = [...round.tables.flatMap((table) => changed.get(table) ?? []), ...added];
  if (tables.length === 0) faults.add('tables', 'a round needs a table');
  return faults.refusal() ?? withRound(state, { ...round, tables, byes });
}

/** Which table each wanted one is: that of its id, else of its entrants, else the next free one. */
function formerTables(
  round: RoundState,
  wanted: WantedSeating,
  hasBegun: Surroundings['hasBegun'],
  faults: Faults,
): (TableState | undefined)[] {
  const company = (ids: readonly string[]): string => ids.toSorted().join();
  const free = new Map(round.tables.map((table) => [table.id, table]));
  const byCompany = new Map(round.tables.map((table) => [company(table.entrantIds), table.id]));
  const take = (id = ''): TableState | undefined => {
    const table = free.get(id);
    free.delete(id);
    return table;
  };
  const named = wanted.tables.map(({ id }, index) => {
    const table = take(id);
    if (id && !table) faults.add(`tables.${index}.id`, `must be a table of this round, named once`);
    return table;
  });
  const known = wanted.tables.map(
    ({ entrantIds }, index) => named[index] ?? take(byCompany.get(company(entrantIds))),
  );
  const spare = [...free.values()].filter((table) => !hasBegun(table)).reverse();
  return known.map((table) => table ?? spare.pop());
}

function checkEntrants(
  state: TournamentState,
  round: RoundState,
  wanted: WantedSeating,
  faults: Faults,
): void {
  const wasSeated = new Set(entrantIdsOf(round));
  const gone = new Set(state.entrants.filter(({ withdrawn }) => withdrawn).map(({ id }) => id));
  const once = faults.entrantsOnce();
  const check = (field: string, id: string): void => {
    if (once(field, id) && gone.has(id) && !wasSeated.has(id)) {
      faults.add(field, `${faults.nameOf(id)} has withdrawn: reinstate them first`);
    }
  };
  wanted.tables.forEach(({ entrantIds }, table) => {
    entrantIds.forEach((id, seat) => check(`tables.${table}.entrantIds.${seat}`, id));
  });
  wanted.byes?.forEach((id, index) => check(`byes.${index}`, id));
}

/** Counts on from the round's tables, past any number that is some table's label. */
export function nextLabels(tables: readonly TableState[]): () => string {
  const taken = new Set(tables.map(({ label }) => label));
  let number = tables.length + 1;
  return () => {
    while (taken.has(`${number}`)) number++;
    return `${number++}`;
  };
}
