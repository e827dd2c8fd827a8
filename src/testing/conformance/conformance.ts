// What must hold for every game. It needs no server and no particular test runner.
import type { GameShapes, Position } from '../../core/kit/game.js';
import { diceSourceShape } from '../../core/kit/shapes.js';
import type { PlayableGame } from '../../core/kit/strategy.js';
import { checkDefinition, checkDescriptions } from './definition-checks.js';
import { checkOrdinaryMatch } from './length-check.js';
import { checkRandomMatch } from './match-checks.js';
import { checkCasualMatches, checkUnusualOptions } from './strategy-checks.js';
import { Trial } from './trial.js';

export interface ConformanceOptions<S extends GameShapes = GameShapes> {
  /** How many random matches of each kind, with seeds from 0. Default: 12. */
  matches?: number;
  /** The game's own check on every position of the random matches. It throws to fail. */
  invariant?: (position: Position<S>) => void;
}

export interface ConformanceCheck {
  name: string;
  /** Throws a `ConformanceError` if the game fails. It is the same on every run. */
  run: () => void;
}

/** The whole suite as one call. It throws at the first rule that the game breaks. */
export function checkConformance<S extends GameShapes>(
  game: PlayableGame<S>,
  options?: ConformanceOptions<S>,
): void {
  for (const { run } of conformanceChecks(game, options)) run();
}

/** The suite check by check, to make each a test of its own. */
export function conformanceChecks<S extends GameShapes>(
  given: PlayableGame<S>,
  { matches = 12, invariant }: ConformanceOptions<S> = {},
): ConformanceCheck[] {
  if (!Number.isSafeInteger(matches) || matches < 1) {
    throw new RangeError(`matches must be a whole number from 1, not ${matches}`);
  }
  const game = given as unknown as PlayableGame;
  const seeds = Array.from({ length: matches }, (_, seed) => seed);
  const check = (name: string, body: (trial: Trial) => void): ConformanceCheck => ({
    name,
    run: () => Trial.run(`${game?.id}: ${name}`, body),
  });
  return [
    check('its definition is sound', () => checkDefinition(game)),
    check('every field, move and event is described', () => checkDescriptions(game)),
    ...diceSourceShape.options.flatMap((diceSource) =>
      seeds.map((seed) =>
        check(`a random match with ${diceSource} dice is sound, seed ${seed}`, (trial) =>
          checkRandomMatch(trial, game, { seed, diceSource, invariant }),
        ),
      ),
    ),
    ...seeds.map((seed) =>
      check(`an ordinary match needs under half of its roll limit, seed ${seed}`, (trial) =>
        checkOrdinaryMatch(trial, game, seed),
      ),
    ),
    ...[1, 2, 3].map((seed) =>
      check(`bots make only legal moves under unusual options, seed ${seed}`, (trial) =>
        checkUnusualOptions(trial, game, seed),
      ),
    ),
    check('casual bots play matches out', (trial) => checkCasualMatches(trial, game)),
  ];
}
