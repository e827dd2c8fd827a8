// A tournament as the server keeps it. An edit makes a new state, and shares what it left alone.
import type { DiceSource } from '../kit/shapes.js';
import type { Adjustment, Entrant, Round, Table, Tournament } from './model.js';
import { isPlayedOut } from './seating/completion.js';

export const RESULT_SOURCES = ['ORGANISER', 'IMPORT', 'MATCH', 'RULING'] as const;
export type ResultSource = (typeof RESULT_SOURCES)[number];

export const TOURNAMENT_STATUSES = ['REGISTERING', 'PLAYING', 'FINISHED'] as const;
export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];

export interface EntrantState extends Entrant {
  readonly playerId: string | null;
  /** The tournament made that player, so its organiser may hand out the player's tokens. */
  readonly isGuest: boolean;
  /** Its names before a change or a merge. */
  readonly formerNames: readonly string[];
  /** The entrants that were merged into it, and their players. */
  readonly formerIds: readonly string[];
  readonly adjustments: readonly Adjustment[];
}

export interface TableState extends Table {
  readonly id: string;
  /** Its number within the round, or the name that a file gave it. */
  readonly label: string;
  /** Its reserved players stand in the order of `entrantIds`. */
  readonly matchId: string | null;
  /** That match's newest entry when its result was last read. Null until it ends. */
  readonly matchSeq: number | null;
  /** Those who gave up their seats before the table had a result. They forfeit when it gets one. */
  readonly forfeitIds: readonly string[];
  /** Goes up with each change to its seats, match or result. The editor sees to that. */
  readonly version: number;
  /** Where the newest version of the result came from. */
  readonly resultSource: ResultSource | null;
}

export interface RoundState extends Round {
  readonly tables: readonly TableState[];
}

export interface TournamentState extends Tournament {
  readonly diceSource: DiceSource;
  /** The organiser has declared it over. */
  readonly isClosed: boolean;
  readonly entrants: readonly EntrantState[];
  readonly rounds: readonly RoundState[];
}

export interface TableInRound {
  readonly round: number;
  readonly table: TableState;
}

export function statusOf(state: TournamentState): TournamentStatus {
  if (state.isClosed || isPlayedOut(state)) return 'FINISHED';
  return state.rounds.length > 0 ? 'PLAYING' : 'REGISTERING';
}

/** Whether each table is a match from the moment it is seated. */
export function isPlayedOnline({ diceSource, rules }: TournamentState): boolean {
  return diceSource === 'SERVER' && rules.format !== 'OPEN';
}

export function tablesById({ rounds }: TournamentState): Map<string, TableInRound> {
  return new Map(
    rounds.flatMap(({ number, tables }) =>
      tables.map((table) => [table.id, { round: number, table }]),
    ),
  );
}

export function newTable(id: string, label: string, entrantIds: readonly string[]): TableState {
  const unplayed = { matchId: null, matchSeq: null, result: null, resultSource: null };
  return { id, label, entrantIds, ...unplayed, forfeitIds: [], version: 0 };
}

export function newEntrant(
  given: Pick<EntrantState, 'id' | 'name'> & Partial<EntrantState>,
): EntrantState {
  const unranked = { seeding: null, rollOff: null, withdrawn: false };
  const noPast = { formerNames: [], formerIds: [], adjustments: [] };
  return { ...unranked, ...noPast, playerId: null, isGuest: false, ...given };
}

/** Each entrant's name, also under the ids of those that were merged into it. */
export function namesById({ entrants }: TournamentState): Map<string, string> {
  const names = new Map<string, string>();
  for (const { id, formerIds, name } of entrants) {
    names.set(id, name);
    for (const formerId of formerIds) names.set(formerId, name);
  }
  return names;
}

export function withTable(state: TournamentState, table: TableState): TournamentState {
  const rounds = state.rounds.map((round) => {
    const index = round.tables.findIndex(({ id }) => id === table.id);
    return index < 0 ? round : { ...round, tables: round.tables.with(index, table) };
  });
  return { ...state, rounds };
}

export function withRound(state: TournamentState, round: RoundState): TournamentState {
  const others = state.rounds.filter(({ number }) => number !== round.number);
  return { ...state, rounds: [...others, round].sort((a, b) => a.number - b.number) };
}

export function withEntrant(state: TournamentState, entrant: EntrantState): TournamentState {
  const entrants = state.entrants.map((other) => (other.id === entrant.id ? entrant : other));
  return { ...state, entrants };
}
