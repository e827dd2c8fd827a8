import { countOf } from '../../core/kit/faces.js';
import { CATEGORIES, type WhameeCategory, type WhameeOptions } from './whamee.shapes.js';

export const ALL_DICE = 5;

/** What five dice are worth in a category, before any bonus; 0 if they do not fit it. */
export function pointsIn(
  category: WhameeCategory,
  dice: readonly number[],
  options: WhameeOptions,
): number {
  switch (category) {
    case 'STRAIGHT':
      return isStraight(dice, options) ? options.straightPoints : 0;
    case 'FULL_HOUSE':
      return hasGroup(dice, 3) && hasGroup(dice, 2) ? options.fullHousePoints : 0;
    case 'FOUR_OF_A_KIND': {
      const fits = hasGroup(dice, 4) || (options.fiveCountsAsFour && isWhamee(dice));
      return fits ? options.fourOfAKindPoints : 0;
    }
    case 'WHAMEE':
      return isWhamee(dice) ? options.whameePoints : 0;
    default: {
      const face = CATEGORIES.indexOf(category) + 1;
      return face * countOf(dice, face);
    }
  }
}

/** What dice that fit a category earn on top, when they are banked from the turn's first roll. */
export function firstRollBonusIn(category: WhameeCategory, options: WhameeOptions): number {
  const isCombination = CATEGORIES.indexOf(category) >= CATEGORIES.indexOf('STRAIGHT');
  return isCombination ? options.firstRollBonus : 0;
}

export function isWhamee(dice: readonly number[]): boolean {
  return hasGroup(dice, ALL_DICE);
}

/** Whether some face shows exactly `size` times. */
function hasGroup(dice: readonly number[], size: number): boolean {
  return dice.some((face) => countOf(dice, face) === size);
}

/** Five different faces lack just one, and which one decides. */
function isStraight(dice: readonly number[], { wrapStraight }: WhameeOptions): boolean {
  if (!dice.every((face) => countOf(dice, face) === 1)) return false;
  return !dice.includes(6) || !dice.includes(1) || (wrapStraight && !dice.includes(2));
}
