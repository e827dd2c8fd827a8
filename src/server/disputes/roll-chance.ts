import { chanceOfRoll } from '../../core/kit/chances.js';
import type { EntryOf } from '../../core/log/entry.shapes.js';
import { countOf, FACES } from '../../core/kit/faces.js';
import type { Game, Position } from '../../core/kit/game.js';
import { Refusal } from '../../core/kit/refusal.js';
import type { Evidence } from './dispute.shapes.js';

/** Beyond this a game tells its dice apart by their order, which `chanceOfRoll` does not. */
const MOST_DICE = 6;

/** How likely these dice were, and how likely it was that this roll would turn out as it did. */
export function rollChance(
  game: Game,
  position: Position,
  { input }: EntryOf<'move'>,
  dice: readonly number[],
): NonNullable<Evidence['chance']> {
  const outcomeOf = (faces: readonly number[]): string => {
    const step = game.play(position, { move: 'roll', input }, faces);
    return step instanceof Refusal ? step.detail : step.events.map(({ type }) => type).join();
  };
  const outcome = outcomeOf(dice);
  // Each die multiplies the orders so far by its position, less those that swap equal faces.
  const faces = dice.reduce(
    (chance, face, at) => (chance * (at + 1)) / countOf(dice.slice(0, at + 1), face) / FACES.length,
    1,
  );
  if (dice.length > MOST_DICE) return { faces, outcome: null };
  return {
    faces,
    outcome: Math.min(
      1,
      chanceOfRoll(dice.length, (each) => outcomeOf(each) === outcome),
    ),
  };
}
