import { isSame } from '../../log/json.js';
import {
  type EntrantState,
  everyoneIn,
  type RoundState,
  type TableInRound,
  tablesById,
  type TournamentState,
} from '../state.js';

/** Without `before` it is new; without `after` it is gone. */
export interface Changed<Thing> {
  readonly before?: Thing;
  readonly after?: Thing;
}

/** What is to be stored and told of an edit. */
export interface Difference {
  /** Applicants too. */
  readonly entrants: Changed<EntrantState>[];
  readonly rounds: Changed<RoundState>[];
  readonly tables: Changed<TableInRound>[];
}

export function differenceOf(before: TournamentState, after: TournamentState): Difference {
  const rounds = changed(before.rounds, after.rounds, ({ number }) => number);
  const tablesOf = (side: keyof Changed<RoundState>): TableInRound[] => [
    ...tablesById({ ...before, rounds: rounds.flatMap((round) => round[side] ?? []) }).values(),
  ];
  return {
    entrants: changed(everyoneIn(before), everyoneIn(after), ({ id }) => id),
    rounds,
    tables: changed(tablesOf('before'), tablesOf('after'), ({ table }) => table.id),
  };
}

/** Whether a round came, went, or changed in more than its tables. */
export function hasNewHead({ before, after }: Changed<RoundState>): boolean {
  return !isSame([before?.isFinal, before?.byes], [after?.isFinal, after?.byes]);
}

export function hasNewResult({ before, after }: Changed<TableInRound>): boolean {
  return after !== undefined && !isSame(before?.table.result ?? null, after.table.result);
}

function changed<Thing>(
  was: readonly Thing[],
  is: readonly Thing[],
  keyOf: (thing: Thing) => unknown,
): Changed<Thing>[] {
  if (was === is) return [];
  const old = new Map(was.map((thing) => [keyOf(thing), thing]));
  const now = new Map(is.map((thing) => [keyOf(thing), thing]));
  return [...new Set([...old.keys(), ...now.keys()])]
    .map((key) => ({ before: old.get(key), after: now.get(key) }))
    .filter(({ before, after }) => !isSame(before, after));
}
