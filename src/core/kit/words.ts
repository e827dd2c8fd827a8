// What a game says to people. It is plain data, which `GET /v1/games` serves to every frontend.
import type { z } from 'zod';
import type { GameShapes } from './game.js';

/**
 * Text with fields in braces, such as `'lost {points}'`.
 *
 * | Written              | Gives                                                          |
 * | -------------------- | -------------------------------------------------------------- |
 * | `{points}`           | `1,500`; faces as `1-1-5`; `FULL_HOUSE` as `full house`        |
 * | `{offer.points}`     | a field of a field, or of each item of a list                  |
 * | `{chips:chip/chips}` | `1 chip`, `2 chips`                                            |
 * | `{winner:seat}`      | the name of the player in that seat                            |
 * | `{place:ordinal}`    | `2nd`                                                          |
 * | `{dice:ascending}`   | a list in order; `{cargoes:max}` gives its highest             |
 * | `{scratch:flag}`     | the field's own name if it is true, and else nothing           |
 * | `{phase=KEEP}`       | nothing, but the text fits only while the field has that value |
 *
 * Of a list of texts, the first that fits is used, and else the last. A text fits if none of its
 * fields is 0, false, empty or null: `['zilch, losing {lost}', 'zilch']`.
 */
export type Sentence = string | readonly string[];

export interface MoveWords {
  /** On its button: `Bank`. */
  label?: string;
  /** One way to make it, in a hint. It is filled from the move's input: `Scratch {category}`. */
  choice?: Sentence;
  /** Follows the player's name in the log, and is filled from the move's input: `banked`. */
  deed?: Sentence;
}

/** Whatever is left out is made from the names and descriptions in the game's shapes. */
export interface Words<S extends GameShapes = GameShapes> {
  /** One line, for a list of games. */
  summary?: string;
  /** Plain text. A blank line starts a paragraph. Default: `rules`, for the default options. */
  howToPlay?: string;
  /** Paragraphs of sentences over `options.…` and `diceSource`. An option left out gets its own. */
  rules?: readonly (string | readonly Sentence[])[];
  /** The scoring table, over the same fields. A row that has an empty side is left out. */
  scoring?: readonly { what: Sentence; worth: Sentence }[];
  /**
   * What the seat on turn can do, and what it risks. Beside those fields it has the state,
   * `legal.MOVE` (true or false) and `onTurn.FIELD`, that seat's item of a list in the state.
   */
  prompt?: readonly Sentence[];
  /** Why play ended as it did. It has the state too, and `last.EVENT` for the last move's events. */
  ending?: Sentence;
  /** A label for each option. */
  options?: { [Name in keyof S['options']['shape']]?: string };
  /** A label for each move, alone or with its deed. */
  moves?: { [Name in keyof S['moves']]?: string | MoveWords };
  /** Follows the deed in the log, and is filled from the event's fields. `''` says nothing. */
  events?: { [Type in z.output<S['event']>['type'] & string]?: Sentence };
  /** A label for each field of the state. `null` keeps a field off the plain board. */
  state?: { [Name in keyof S['state']['shape']]?: string | null };
  /** How the turn stands, for a terminal: phrases filled from the state and from `options.…`. */
  status?: readonly Sentence[];
  /** For a game that draws more dice than it shows: how many of a roll's dice players see. */
  diceShown?: number;
}
