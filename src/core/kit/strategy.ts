import { z } from 'zod';
import type { AnyGame, Game, GameShapes, LegalMove, Move, Position } from './game.js';

export const unitShape = z.enum(['POINTS', 'WIN_CHANCE', 'POT_CHANCE', 'CHIPS', 'TURNS']).meta({
  id: 'AdviceUnit',
  description:
    'What a value measures: expected `POINTS`, the chance to win the match or the pot, the ' +
    'expected gain in `CHIPS`, or minus the expected `TURNS` to finish. Higher is always better.',
});
export type Unit = z.infer<typeof unitShape>;

/** What the moves of one position are worth to the seat on turn. */
export interface Appraisal<S extends GameShapes = GameShapes> {
  unit: Unit;
  valueOf: (move: LegalMove<S>) => number;
}

export interface Solver<
  S extends GameShapes = GameShapes,
  Solution = unknown,
  Odds extends z.ZodObject = z.ZodObject,
> {
  readonly oddsShape: Odds;
  /** The slow part. It runs in a worker thread, so it must give plain data. */
  solve(options: z.output<S['options']>): Solution;
  /** Runs in that thread too. */
  odds(solution: Solution, options: z.output<S['options']>): z.output<Odds>;
  /** Runs on the request thread for every move of an expert, so it must be quick. */
  appraise(solution: Solution, position: Position<S>): Appraisal<S>;
}

/**
 * How to play a game. It stands apart from the `Game`, so that the verifier and the browser need
 * load no solver. It sees the position alone, as a player does, and never the chain.
 */
export interface Strategy<S extends GameShapes = GameShapes> {
  /** A rule of thumb, which the clock plays too. Whatever the options, it must lead to the end. */
  casualMove(position: Position<S>): Move<S>;
  /** Without one, the game has no odds, no advice and no expert bot. */
  readonly solver?: Solver<S>;
}

/** A game that a server can play: its rules, and a strategy for its bots and clocks. */
export interface PlayableGame<
  S extends GameShapes = GameShapes,
  Id extends string = string,
> extends Game<S, Id> {
  readonly strategy: Strategy<S>;
  /** For a game with a solver: `import.meta.url`, from which a worker thread loads the game. */
  readonly file?: string;
  /** @internal Its steps are stored unchecked: this package's own tests have put it through the suite. */
  readonly isBuiltIn?: boolean;
}

export type AnyPlayableGame = AnyGame & { readonly strategy: object };

/** The first of the items that score highest. There must be at least one. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  // Sums of chances differ in their last digits, which must not decide between equals.
  const ROUNDING = 1e-12;
  return items
    .map((item) => ({ item, score: score(item) }))
    .reduce((best, next) =>
      next.score - best.score > ROUNDING * Math.abs(best.score) ? next : best,
    ).item;
}
