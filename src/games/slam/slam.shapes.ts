import { z } from 'zod';
import type { GameShapes, Position, Step } from '../../core/kit/game.js';
import { potEvents, potFields } from '../../core/kit/pot.js';
import {
  eventShape,
  faceShape,
  facesShape,
  seatShape,
  wholeNumber,
} from '../../core/kit/shapes.js';

const options = z.strictObject({
  otherTriples: z
    .boolean()
    .default(false)
    .describe('Whether three of another face score 5 and end the turn.'),
  fewerDice: z
    .boolean()
    .default(false)
    .describe('Whether a player may roll two dice on 13, and one on 14.'),
  bigNumber: z
    .boolean()
    .default(false)
    .describe('Whether the slam number is 4, 5 or 6, and other dice that add up to it score 1.'),
  ante: wholeNumber(0, 100)
    .default(0)
    .describe('The chips that each seat pays into a pot at the start; 0 plays without one.'),
  pairPoints: z
    .literal([2, 5], { error: 'must be 2 or 5' })
    .default(5)
    .describe('Points for a small slam, two dice that show the number: 2 or 5.'),
  overshoot: z
    .enum(['END_TURN', 'REROLL'])
    .meta({
      id: 'SlamOvershoot',
      description:
        '`END_TURN` ends the turn. `REROLL` ignores the roll, and the player rolls again.',
    })
    .default('END_TURN')
    .describe('What follows a roll that would pass 15.'),
});

const state = z.object({
  slamNumber: faceShape.nullable().describe('The face that scores; null until it has been set.'),
  dice: facesShape.describe("The faces of the match's latest roll, which may have ended a turn."),
  rolledBy: seatShape.nullable().describe('The seat that rolled them; null before the first roll.'),
  turnRolls: z.int().describe('How many rolls this turn has had, set-up rolls aside.'),
  hasHit: z.array(z.boolean()).describe('Whether each seat has had a roll worth points yet.'),
  ...potFields,
});

const event = z.discriminatedUnion('type', [
  eventShape('numberSet', 'The set-up die gave the slam number.', {
    slamNumber: faceShape.describe('The face that scores.'),
  }),
  eventShape('numberTooLow', 'The set-up die was under 4, and is rolled again.', {}),
  eventShape('scored', 'The roll added to the score.', {
    hit: z
      .enum(['SINGLE', 'ADD_UP', 'SINGLE_AND_ADD_UP', 'SMALL_SLAM', 'GRAND_SLAM', 'OTHER_TRIPLE'])
      .meta({ id: 'SlamHit', description: 'A way to score in Slam.' })
      .describe('How it scored.'),
    points: z.int().describe('The points added; for a grand slam, all that were missing from 15.'),
  }),
  eventShape('overshot', 'The roll would have passed 15, and scored nothing.', {
    points: z.int().describe('What it was worth.'),
  }),
  eventShape('missed', 'The roll was worth nothing.', {}),
  eventShape('finished', 'The seat reached 15.', {
    place: z.int().describe('The place that it took.'),
  }),
  ...potEvents,
]);

const moves = {
  roll: z
    .strictObject({
      count: wholeNumber(1, 3)
        .default(3)
        .describe('With `fewerDice`: 2 on a score of 13, or 1 on 14. Leave it out otherwise.'),
    })
    .describe('Roll three dice, or the one set-up die until the slam number is set.'),
};

export const slamShapes = { options, state, event, moves } satisfies GameShapes;
export type SlamShapes = typeof slamShapes;
export type SlamOptions = z.output<typeof options>;
export type SlamHit = Extract<z.output<typeof event>, { type: 'scored' }>['hit'];
export type SlamPosition = Position<SlamShapes>;
export type SlamStep = Step<SlamShapes>;
