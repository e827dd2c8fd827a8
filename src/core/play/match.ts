import type { Game, Position } from '../kit/game.js';
import type {
  Actor,
  End,
  EntryBody,
  EntryOf,
  Seating,
  Setup,
  WitnessLink,
} from '../log/entry.shapes.js';

export const MATCH_STATUSES = ['LOBBY', 'PLAYING', 'FINISHED', 'VOID'] as const;
export type MatchStatus = (typeof MATCH_STATUSES)[number];

export interface Seat extends Seating {
  /** The public key that checks the player's signatures. */
  readonly key?: string;
  /** Turns in a row that the clock has played for this seat. */
  readonly missed: number;
  /** How often each face, 1 to 6, came up in this seat's rolls of server dice. */
  readonly faces: readonly number[];
}

export type OpenCall = Pick<EntryOf<'called'>, 'seat' | 'by' | 'input' | 'n'>;

/** All that a log adds up to. Its size does not grow with the log. */
export interface MatchState {
  readonly id: string;
  readonly setup: Setup;
  /** The newest entry. */
  readonly head: { readonly seq: number; readonly hash: string; readonly at: string };
  readonly status: MatchStatus;
  /** In the lobby, those who have joined; from the start, the seats in order. */
  readonly seats: readonly Seat[];
  /** Reserved players who left the lobby, and seated players who left the match. */
  readonly departed: readonly string[];
  readonly mix: string | null;
  readonly rollsUsed: number;
  readonly position: Position | null;
  /** When the time for the next move began to run. */
  readonly waitingSince: string | null;
  /** The seat for which the newest entry was a move by the clock. */
  readonly clockPlayingFor: number | null;
  /** The roll that has been called and not yet made. Its `called` is the newest entry. */
  readonly call?: OpenCall;
  readonly endReason: End['reason'] | null;
  /** Takes the place of the position's scores and places. */
  readonly amendment: { readonly places: number[]; readonly scores: number[] } | null;
}

/** Field by field, because every move makes copies, and on Node 20 a spread takes 20 times as long. */
export function copyOf(match: MatchState): MatchState {
  return {
    id: match.id,
    setup: match.setup,
    head: match.head,
    status: match.status,
    seats: match.seats,
    departed: match.departed,
    mix: match.mix,
    rollsUsed: match.rollsUsed,
    position: match.position,
    waitingSince: match.waitingSince,
    clockPlayingFor: match.clockPlayingFor,
    call: match.call,
    endReason: match.endReason,
    amendment: match.amendment,
  } satisfies Record<keyof MatchState, unknown>;
}

export type Command =
  | ({ type: 'join' } & Joining)
  | { type: 'start' }
  | MoveCommand
  | CallCommand
  | LeaveCommand
  | { type: 'undo'; by: Actor }
  | { type: 'void'; by: Actor }
  | RulingCommand;

export type Joining = Pick<EntryOf<'joined'>, keyof Seating | 'key'>;

/** The engine logs a signature as it is given. The server and the verifier each check it first. */
export type SignableCommand = MoveCommand | CallCommand | LeaveCommand;

interface LeaveCommand extends Pick<EntryOf<'left'>, 'player' | 'reason' | 'by' | 'signature'> {
  type: 'leave';
}

export interface MoveCommand extends Pick<
  EntryOf<'move'>,
  'seat' | 'by' | 'move' | 'input' | 'signature'
> {
  type: 'move';
  /** The faces of a physical throw. */
  thrown?: readonly number[];
  /** With the roll that was called: what each witness gave for it. */
  witnesses?: WitnessLink[];
}

export interface CallCommand extends Omit<MoveCommand, 'type' | 'move' | 'witnesses'> {
  type: 'call';
}

export interface RulingCommand extends Pick<
  EntryOf<'ruling'>,
  'dispute' | 'by' | 'verdict' | 'remedy' | 'places' | 'scores'
> {
  type: 'rule';
}

export interface UndoPoint {
  seq: number;
  positionBefore: Position;
}

/** All that a command needs from outside the match. */
export interface Surroundings {
  game: Game;
  /** ISO 8601, and no earlier than the newest entry. */
  at: string;
  /** Link `n` of the match's chain. Asked for only when the entry reveals it. */
  linkAt(n: number): string;
  /** The move that an undo would take back. */
  undoPoint?: UndoPoint;
  /** On a test server: the faces that roll `n` is to show in place of the chain's, if any. */
  scriptedDice?(n: number, count: number): number[] | undefined;
}

/** What a command comes to: its entry, and what changes with it. */
export interface Decision {
  body: EntryBody;
  changes: Partial<MatchState>;
}

export function hasEnded(match: MatchState): boolean {
  return match.endReason !== null;
}

/** Nobody is on turn while a call is open. */
export function turnSeatOf(match: MatchState): number | null {
  return match.status === 'PLAYING' && !match.call ? (match.position?.turnSeat ?? null) : null;
}

export function seatOf(match: MatchState, playerId: string): number | undefined {
  const seat = match.seats.findIndex(({ player }) => player === playerId);
  return seat < 0 ? undefined : seat;
}

/** Scores and places by seat, following any ruling. A void match has no places. */
export function resultOf(match: MatchState): Pick<Position, 'scores' | 'places'> {
  const result = match.amendment ?? match.position;
  const noPlaces = match.seats.map(() => null);
  return {
    scores: result?.scores ?? match.seats.map(() => 0),
    places: result && match.status !== 'VOID' ? result.places : noPlaces,
  };
}

const STATUS_IN_WORDS: Record<MatchStatus, string> = {
  LOBBY: 'the match has not started',
  PLAYING: 'the match has already started',
  FINISHED: 'the match is over',
  VOID: 'the match is void',
};

export function statusInWords(match: MatchState): string {
  return STATUS_IN_WORDS[match.status];
}
