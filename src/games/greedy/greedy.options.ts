// What follows from the options of 10,000 taken together.
import { MAX_ROLL_LIMIT } from '../../core/kit/game.js';
import { Refusal } from '../../core/kit/refusal.js';
import { type GreedyOptions, MOST_DICE, USUAL_PENALTY } from './greedy.shapes.js';

const SIX_DICE_COMBINATIONS = ['straight', 'threePairs', 'fourAndPair', 'twoTriples'] as const;

export function checkOptions(
  options: GreedyOptions,
  given: Partial<GreedyOptions>,
): Refusal | undefined {
  const { threeZilches, threeZilchPenalty, diceCount } = options;
  // A whole set of options always has an amount, so the usual one is a wish only on its own.
  const wantsAmount =
    threeZilchPenalty !== USUAL_PENALTY ||
    (given.threeZilchPenalty !== undefined && given.threeZilches === undefined);
  const agreesOnNone = threeZilches === 'NONE' && threeZilchPenalty === 0;
  if (wantsAmount && threeZilches !== 'LOSE_500' && !agreesOnNone) {
    return new Refusal(
      `options.threeZilchPenalty: has no effect while threeZilches is ${threeZilches}; set threeZilches to LOSE_500`,
    );
  }
  const impossible = SIX_DICE_COMBINATIONS.filter((name) => options[name] > 0);
  if (diceCount < MOST_DICE && impossible.length > 0) {
    return new Refusal(
      `options.diceCount: five dice cannot make a combination of six; set ${impossible.join(', ')} to 0`,
    );
  }
  return undefined;
}

/**
 * For each `minimumFactor`, the largest penalty with which play is sure to get on. With the poorest
 * scoring it takes back about half of what a casual player banks. None is under version 1's.
 */
const BEARABLE_PENALTY = {
  sixDice: [20_000, 2500, 1200, 900, 700, 500, 500, 500],
  fiveDice: [2000, 700, 550, 400, 300, 200, 150, 150],
};

function minimumFactor({ turnMinimum }: GreedyOptions): number {
  return 1 + Math.ceil(Math.max(0, turnMinimum - 300) / 100);
}

/** Whether zilches may take points away as fast as they are banked, so that no estimate holds. */
function mayStall(options: GreedyOptions): boolean {
  const { threeZilches, threeZilchPenalty, turnMinimum, openingMinimum, diceCount } = options;
  const hasSix = diceCount === MOST_DICE;
  if (openingMinimum > 1000 && (!hasSix || threeZilchPenalty > USUAL_PENALTY)) return true;
  if (threeZilches === 'NONE') return false;
  // Totals return to 0 so often that the rolls needed grow exponentially with the target.
  if (threeZilches === 'LOSE_ALL') return turnMinimum > (hasSix ? 300 : 100);
  const bearable = BEARABLE_PENALTY[hasSix ? 'sixDice' : 'fiveDice'][minimumFactor(options) - 1];
  return threeZilchPenalty > (bearable ?? 0);
}

/** About ten times what ordinary play takes. Minimums, penalties and five dice slow a match down. */
export function rollLimit(options: GreedyOptions, seatCount: number): number {
  if (mayStall(options)) return MAX_ROLL_LIMIT;
  const length = Math.ceil(options.target / 10_000);
  const opening = 1 + Math.floor(options.openingMinimum / 1000);
  const extraPenalty = Math.max(0, options.threeZilchPenalty - USUAL_PENALTY);
  const penalty = options.threeZilches === 'LOSE_ALL' ? 4 : 1 + Math.ceil(extraPenalty / 5000);
  const dice = options.diceCount === MOST_DICE ? 1 : 2;
  return 512 * seatCount * length * minimumFactor(options) * opening * penalty * dice;
}
