import type { z } from 'zod';
import type { Refusal } from './refusal.js';
import type { DiceSource } from './shapes.js';
import type { Words } from './words.js';

export const MAX_ROLL_LIMIT = 65_536;

/** A game's data, declared once. Validation, OpenAPI, GraphQL and the SDK's types follow from it. */
export interface GameShapes {
  /** Every option has a default. */
  options: z.ZodObject;
  /** All that a frontend draws, beyond scores and whose turn it is. It is public. */
  state: z.ZodObject;
  event: z.ZodDiscriminatedUnion<z.ZodObject[]>;
  /** Each move's input. `roll` is the one move that takes dice. */
  moves: { roll: z.ZodObject } & Record<string, z.ZodObject>;
}

export interface ScoreRange {
  readonly least: number;
  readonly most: number;
}

export type Ending = 'PLAYED_OUT' | 'OTHERS_LEFT' | 'ROLL_LIMIT';

/** Everything that the rules know about a match in play: plain JSON, never changed in place. */
export interface Position<S extends GameShapes = GameShapes> {
  readonly options: z.output<S['options']>;
  readonly diceSource: DiceSource;
  /** Means nothing once `ending` is set. */
  readonly turnSeat: number;
  readonly scores: readonly number[];
  /** By seat; null while the seat is still in the running. */
  readonly places: readonly (number | null)[];
  readonly ending: Ending | null;
  readonly state: z.output<S['state']>;
}

/** A move as the log holds it: defaults left out, faces ascending. */
export type Move<S extends GameShapes = GameShapes> = {
  [Name in keyof S['moves'] & string]: { move: Name; input: z.input<S['moves'][Name]> };
}[keyof S['moves'] & string];

export type LegalMove<S extends GameShapes = GameShapes> = Move<S> & { points?: number };
export type RollInput<S extends GameShapes = GameShapes> = z.input<S['moves']['roll']>;

export interface Step<S extends GameShapes = GameShapes> {
  position: Position<S>;
  events: z.output<S['event']>[];
}

/** What is known of a position before the game has had its say. */
export type Opening<S extends GameShapes = GameShapes> = Omit<Position<S>, 'state'>;

/**
 * The rules of one game, as pure functions. They never draw dice: they say how many a roll needs,
 * and the engine takes them from the chain or from the scorekeeper.
 */
export interface Game<S extends GameShapes = GameShapes, Id extends string = string> {
  /** In kebab case. It names the game in routes and in logs. */
  readonly id: Id;
  readonly name: string;
  /** A change in behaviour, or a new option, is a new version: see docs/rules-versions.md. */
  readonly rulesVersion: number;
  /** Newest first. Their logs still verify, and their matches play on. */
  readonly earlierVersions?: readonly EarlierVersion<S>[];
  /** In an earlier version: the options that it lacks, each with the value that plays as it did. */
  readonly impliedOptions?: Partial<z.output<S['options']>>;
  readonly shapes: S;
  /** How to play, labels and sentences. Pages and commands know no more of a game than these. */
  readonly words?: Words<S>;
  /** For a game whose places are the order of finishing, which its scores do not show. */
  readonly isRace?: boolean;
  readonly presets: Readonly<Record<string, z.input<S['options']>>>;

  /** How many rolls a match may use. The engine caps it at `MAX_ROLL_LIMIT`. */
  rollLimit(options: z.output<S['options']>, seatCount: number): number;
  /** For options that contradict each other. `given` holds those that the caller set. */
  checkOptions?(
    options: z.output<S['options']>,
    given: Partial<z.output<S['options']>>,
  ): Refusal | undefined;
  /** For options that need a certain number of seats. */
  checkSeats?(options: z.output<S['options']>, seatCount: number): Refusal | undefined;
  /** For games in which seats play together. Ratings treat a team as one side. */
  teamOf?(position: Opening<S>, seat: number): number;
  /** Options that a tournament's table of this size must have, such as a team for each entrant. */
  tableOptions?(seatCount: number): z.input<S['options']>;
  /** The final scores that can be believed on a card. An organiser is asked about any other. */
  likelyScores?(options: z.output<S['options']>, seatCount: number): ScoreRange;

  start(opening: Opening<S>): Position<S>;

  /** Exactly what the seat on turn may do, each once. */
  legalMoves(position: Position<S>): LegalMove<S>[];
  /** How many dice this roll takes, or why the seat on turn may not make it. */
  diceCount(position: Position<S>, input: RollInput<S>): number | Refusal;
  /**
   * For games in which a physical throw need not show `diceCount` dice: checks the throw and gives
   * the input that it stands for.
   */
  readThrow?(
    position: Position<S>,
    input: RollInput<S>,
    thrown: readonly number[],
  ): RollInput<S> | Refusal;
  /** Plays for the seat on turn. A roll has passed `diceCount`; other moves get no dice. */
  play(position: Position<S>, move: Move<S>, dice: readonly number[]): Step<S> | Refusal;

  /** A seat that is still in the running resigns or runs out of time, on turn or not. */
  leave(position: Position<S>, seat: number): Position<S>;
  /** Returns a pot, say, or places teams, before the roll limit ranks unplaced seats by score. */
  settleAtRollLimit?(position: Position<S>): Step<S>;
}

/** How a version of the rules differs from the one after it. */
export type EarlierVersion<S extends GameShapes = GameShapes> = Pick<Game, 'rulesVersion'> &
  Partial<Omit<Game<S>, 'id' | 'earlierVersions'>>;

/** Any game, whatever its own types. Those of two games do not fit one `Game[]`. */
export type AnyGame = Pick<Game, 'id' | 'name' | 'rulesVersion' | 'shapes'>;
