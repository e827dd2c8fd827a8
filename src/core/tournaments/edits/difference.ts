import { isSame } from '../../log/json.js';
import {
  type EntrantState,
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
  readonly entrants: Changed<EntrantState>[];
  readonly rounds: Changed<RoundState>[];
  readonly tables: Changed<TableInRound>[];
}

export function differenceOf(before: TournamentState, after: TournamentState): Difference {
  const compare = <Thing>(
    index: (state: TournamentState) => Map<unknown, Thing>,
  ): Changed<Thing>[] => changed(index(before), index(after));
  const rounds = compare((state) => new Map(state.rounds.map((round) => [round.number, round])));
  const tablesOf = (side: keyof Changed<RoundState>): Map<string, TableInRound> =>
    tablesById({ ...before, rounds: rounds.flatMap((round) => round[side] ?? []) });
  return {
    entrants: compare((state) => new Map(state.entrants.map((entrant) => [entrant.id, entrant]))),
    rounds,
    tables: changed(tablesOf('before'), tablesOf('after')),
  };
}

export function hasNewResult({ before, after }: Changed<TableInRound>): boolean {
  return after !== undefined && !isSame(before?.table.result ?? null, after.table.result);
}

function changed<Thing>(old: Map<unknown, Thing>, now: Map<unknown, Thing>): Changed<Thing>[] {
  return [...new Set([...old.keys(), ...now.keys()])]
    .map((key) => ({ before: old.get(key), after: now.get(key) }))
    .filter(({ before, after }) => !isSame(before, after));
}
