import { z } from 'zod';
import { chanceOfRoll, meanOverRolls } from '../../core/kit/chances.js';
import { sum } from '../../core/kit/faces.js';
import { ALL_DICE, isSnakeEyes, landingOf } from './snake-eyes.scoring.js';
import type { SnakeEyesOptions } from './snake-eyes.shapes.js';

export const oddsShape = z.object({
  expectedScore: z.number().describe('The mean points of one throw of server dice.'),
  inRingChance: z.array(z.number()).describe('That so many dice stay in the ring, from 0 to 6.'),
  threeBlanksChance: z.number().describe('That three throws in a row all leave the ring empty.'),
  snakeEyesChance: z.number().describe('That a throw lands six 1s in the ring.'),
});
export type SnakeEyesOdds = z.output<typeof oddsShape>;

/** Faces and landings are independent, so first how many dice stay in, then what they show. */
export function oddsOfThrow({ accuracy }: SnakeEyesOptions): SnakeEyesOdds {
  const anyFaces = Array<number>(ALL_DICE).fill(1);
  const inRingChance = Array.from({ length: ALL_DICE + 1 }, (_, count) =>
    chanceOfRoll(
      ALL_DICE,
      (landings) => landingOf([...anyFaces, ...landings], accuracy).inRing.length === count,
    ),
  );
  const meanOf = (value: (inRing: number[]) => number): number =>
    sum(inRingChance.map((chance, count) => chance * meanOverRolls(count, value)));
  return {
    expectedScore: meanOf(sum),
    inRingChance,
    threeBlanksChance: meanOf((inRing) => Number(inRing.length === 0)) ** 3,
    snakeEyesChance: meanOf((inRing) => Number(isSnakeEyes(inRing))),
  };
}
