import { z } from 'zod';
import type { GameShapes, Position, Step } from '../../core/kit/game.js';
import { eventShape, facesShape, seatShape, wholeNumber } from '../../core/kit/shapes.js';

const options = z.strictObject({
  target: z
    .literal([11, 15, 21], { error: 'must be 11, 15 or 21' })
    .default(21)
    .describe('The first team to reach it wins: 11, 15 or 21.'),
  teams: wholeNumber(2, 10).default(2).describe('How many teams play; no more than the seats.'),
  accuracy: wholeNumber(1, 6)
    .default(3)
    .describe('With server dice, the chances in six that a die lands in the ring.'),
});

const team = z
  .object({
    seats: z.array(seatShape).describe('Its members, those who have left included.'),
    throwers: z.array(seatShape).describe('Its members still playing, the next to throw first.'),
    score: z.int().describe("The team's points."),
    place: z.int().nullable().describe('Its place among the teams; null while it is playing.'),
  })
  .meta({ id: 'SnakeEyesTeam', description: 'Seats that share a score and a place.' });

const state = z.object({
  teams: z.array(team).describe('In playing order. Seat i plays for team i mod their number.'),
  lastThrow: z
    .object({
      seat: seatShape.describe('The seat that threw.'),
      inRing: facesShape.describe('The faces that stayed in the ring.'),
      outside: facesShape.describe('The other faces; not recorded with physical dice.'),
    })
    .meta({ id: 'SnakeEyesThrow', description: 'Where the dice of one throw came to rest.' })
    .nullable()
    .describe("The match's latest throw; null before the first."),
});

const event = z.discriminatedUnion('type', [
  eventShape('landed', 'The dice came to rest.', {
    team: z.int().describe("The thrower's team, from 0."),
    inRing: facesShape.describe('The faces that stayed in the ring.'),
    points: z.int().describe("Their sum, which was added to the team's score."),
  }),
  eventShape('snakeEyesThrown', 'Six 1s in the ring won the match.', {}),
  eventShape('targetReached', 'The team reached the target, and won.', {}),
]);

const moves = {
  roll: z
    .strictObject({})
    .describe('Throw six dice at the ring. With physical dice, list only the faces that stay in.'),
};

export const snakeEyesShapes = { options, state, event, moves } satisfies GameShapes;
export type SnakeEyesShapes = typeof snakeEyesShapes;
export type SnakeEyesOptions = z.output<typeof options>;
export type SnakeEyesPosition = Position<SnakeEyesShapes>;
export type SnakeEyesStep = Step<SnakeEyesShapes>;
