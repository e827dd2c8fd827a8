// A tournament as the server keeps it. An edit makes a new state, and shares what it left alone.
import type { DiceSource } from '../kit/shapes.js';
import type { Automation } from './automation.shapes.js';
import type { Adjustment, Entrant, Round, SeatResult, Table, Tournament } from './model.js';
import type { Schedule } from './schedule/schedule.shapes.js';
import { isPlayedOut } from './seating/completion.js';

export const RESULT_SOURCES = [
  'ORGANISER',
  'IMPORT',
  'MATCH',
  'RULING',
  'PLAYERS',
  'WALKOVER',
] as const;
type ResultSource = (typeof RESULT_SOURCES)[number];

export const TOURNAMENT_STATUSES = ['REGISTERING', 'PLAYING', 'FINISHED'] as const;
export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];

export const ADMISSIONS = ['ENTERED', 'WAITING', 'PENDING'] as const;
export type Admission = (typeof ADMISSIONS)[number];

export interface EntrantState extends Entrant {
  readonly admission: Admission;
  readonly checkedIn: boolean;
  readonly groupId: string | null;
  readonly playerId: string | null;
  /** The tournament made that player, so its organiser may hand out the player's tokens. */
  readonly isGuest: boolean;
  /** Its names before a change or a merge. */
  readonly formerNames: readonly string[];
  /** The entrants that were merged into it, and their players. */
  readonly formerIds: readonly string[];
  readonly adjustments: readonly Adjustment[];
}

/** A result as somebody at the table sent it. It does not count yet. */
export interface Card {
  readonly id: string;
  /** Its sender. */
  readonly entrantId: string;
  readonly seats: readonly SeatResult[];
  readonly sentAt: string;
  /** It is the end of a match in which its sender kept score. */
  readonly fromMatch: boolean;
  /** It took the place of another of its sender's. */
  readonly isCorrection: boolean;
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
  /** One at most from each entrant, and none once there is a result. */
  readonly cards: readonly Card[];
  /** The entrant who opened its match, whose end is then only a card. */
  readonly scorekeeperId: string | null;
}

export interface RoundState extends Round {
  readonly tables: readonly TableState[];
}

export interface TournamentState extends Tournament {
  readonly diceSource: DiceSource;
  /** The organiser has declared it over. */
  readonly isClosed: boolean;
  readonly entrants: readonly EntrantState[];
  /** Those who signed up and have no place. Seating, standings and exports know nothing of them. */
  readonly applicants: readonly EntrantState[];
  readonly rounds: readonly RoundState[];
}

/** With what it needs to run itself. */
export interface EventState extends TournamentState {
  readonly status: TournamentStatus;
  readonly automation: Automation;
  readonly schedule: Schedule;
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
  return {
    id,
    label,
    entrantIds,
    ...unplayed,
    forfeitIds: [],
    version: 0,
    cards: [],
    scorekeeperId: null,
  };
}

export function newEntrant(
  given: Pick<EntrantState, 'id' | 'name'> & Partial<EntrantState>,
): EntrantState {
  return {
    seeding: null,
    rollOff: null,
    withdrawn: false,
    formerNames: [],
    formerIds: [],
    adjustments: [],
    admission: 'ENTERED',
    checkedIn: false,
    groupId: null,
    playerId: null,
    isGuest: false,
    ...given,
  };
}

export function everyoneIn({ entrants, applicants }: TournamentState): readonly EntrantState[] {
  return applicants.length === 0 ? entrants : [...entrants, ...applicants];
}

/** Each entrant's name, also under the ids of those that were merged into it. */
export function namesById(state: TournamentState): Map<string, string> {
  const names = new Map<string, string>();
  for (const { id, formerIds, name } of everyoneIn(state)) {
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
  const list = entrant.admission === 'ENTERED' ? 'entrants' : 'applicants';
  return {
    ...state,
    [list]: state[list].map((other) => (other.id === entrant.id ? entrant : other)),
  };
}

export function tablesOf({ rounds }: TournamentState, { id }: EntrantState): TableState[] {
  return rounds.flatMap(({ tables }) => tables.filter(({ entrantIds }) => entrantIds.includes(id)));
}
