import type { ComponentType } from 'react';
import type { GameId, LegalMove, MatchView } from 'rollbook/client';
import type { Game } from '../matches.js';

/** A match that has begun, and so has a state to draw. */
export type Begun<G extends GameId = GameId> = MatchView<G> & {
  state: NonNullable<MatchView<G>['state']>;
};

export interface Turn<G extends GameId = GameId> {
  /** The legal moves if it is this player's turn, and else none. Boards need no rules beyond them. */
  moves: readonly LegalMove<G>[];
  /** The faces that were kept through the roll on the table. */
  keptBefore: readonly number[];
  /** Makes these moves, one after another. */
  play(...moves: LegalMove<G>[]): void;
  busy: boolean;
}

export interface BoardProps<G extends GameId = GameId> {
  game: Game;
  view: Begun<G>;
  turn: Turn<G>;
}

/** All that the page knows about one game. */
export interface GameUi<G extends GameId = GameId> {
  /** A few faces that say which game it is. */
  emblem: number[];
  /** On the felt. */
  Board: ComponentType<BoardProps<G>>;
  /** On paper, below the felt. */
  Sheet?: ComponentType<BoardProps<G>>;
  /** A few words under a name on the scoreboard. */
  seatNote?: (view: Begun<G>, seat: number) => string | false;
  /** How many real dice a roll takes, where that is fixed. */
  diceToThrow?: (view: Begun<G>, roll: LegalMove<G>) => number;
}
