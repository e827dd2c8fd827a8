import { z } from 'zod';
import type { GameShapes, Position, Step } from '../../core/kit/game.js';
import { eventShape, facesShape, seatShape, wholeNumber } from '../../core/kit/shapes.js';

export const MOST_DICE = 6;
export const USUAL_PENALTY = 500;

const points = (min: number, max: number): z.ZodInt => wholeNumber(min, max, 50);
const houseCombination = (dice: string): z.ZodDefault<z.ZodInt> =>
  points(0, 5000).default(0).describe(`Points for ${dice}; 0 is off.`);

const options = z.strictObject({
  target: points(500, 100_000)
    .default(10_000)
    .describe('Passing it starts the last round, or wins if there is none.'),
  mustExceed: z
    .boolean()
    .default(true)
    .describe('When false, reaching the target exactly counts as passing it.'),
  turnMinimum: points(0, 1000).default(300).describe('The least that a turn may bank.'),
  openingMinimum: points(0, 2000).default(0).describe("The least for a seat's first bank."),
  inherit: z
    .boolean()
    .default(true)
    .describe('Whether the next player may build on the points just banked.'),
  threeZilches: z
    .enum(['LOSE_500', 'LOSE_ALL', 'NONE'])
    .meta({ id: 'GreedyPenalty', description: 'What a seat loses.' })
    .default('LOSE_500')
    .describe('The penalty for a third zilch in a row. `LOSE_500` costs `threeZilchPenalty`.'),
  threeOnes: points(300, 1000).default(1000).describe('Points for three 1s.'),
  multiples: z
    .enum(['LINEAR', 'DOUBLING', 'FLAT', 'NONE'])
    .meta({
      id: 'GreedyMultiples',
      description:
        '`LINEAR`: 2, 3, 4 times the triple. `DOUBLING`: 2, 4, 8 times. `FLAT`: 1,000, 2,000, 3,000.',
    })
    .default('LINEAR')
    .describe('How four, five and six of a kind score.'),
  straight: houseCombination('1-2-3-4-5-6'),
  threePairs: houseCombination('three pairs of different faces'),
  fourAndPair: houseCombination('four of a kind with a pair'),
  twoTriples: houseCombination('two triples of different faces'),
  nothing: houseCombination('a roll of all the dice of which nothing else can be kept'),
  shortStraights: z
    .boolean()
    .default(false)
    .describe('Whether 1-2-3-4-5 scores 500 and 2-3-4-5-6 scores 750.'),
  threeZilchPenalty: points(0, 100_000)
    .default(USUAL_PENALTY)
    .describe('The points that a third zilch in a row costs, when `threeZilches` is `LOSE_500`.'),
  lastRound: z
    .boolean()
    .default(true)
    .describe('When false, the first bank that passes the target wins at once.'),
  mustRollHotDice: z
    .boolean()
    .default(false)
    .describe('Whether hot dice must be rolled again before the turn may bank.'),
  diceCount: wholeNumber(5, MOST_DICE).default(MOST_DICE).describe('How many dice the game has.'),
});

const state = z.object({
  phase: z
    .enum(['OPEN', 'KEEP', 'ROLL_OR_BANK'])
    .meta({ id: 'GreedyPhase', description: 'How far a turn has come.' })
    .describe('`OPEN` before the first roll of a turn, `KEEP` after a roll, then `ROLL_OR_BANK`.'),
  dice: facesShape.describe("The faces of this turn's latest roll that have not been kept."),
  kept: facesShape.describe('The faces set aside since all the dice were last rolled.'),
  diceLeft: z.int().describe('How many dice the next roll takes, unless it inherits.'),
  turnPoints: z.int().describe("This turn's points, not yet banked."),
  offer: z
    .object({
      points: z.int().describe('The points to start from.'),
      diceLeft: z.int().describe('How many dice to roll.'),
    })
    .meta({ id: 'GreedyOffer', description: 'The points and dice that a bank left behind.' })
    .nullable()
    .describe('What the seat on turn may inherit.'),
  zilches: z.array(z.int()).describe('Zilches in a row, by seat.'),
  opened: z.array(z.boolean()).describe('Whether each seat has banked yet.'),
  lastRoundAfter: seatShape.nullable().describe('The seat that passed the target, once one has.'),
});

const event = z.discriminatedUnion('type', [
  eventShape('inherited', 'The turn began from the points just banked.', {
    points: z.int().describe('The points taken over.'),
  }),
  eventShape('kept', 'Scoring dice were set aside.', {
    points: z.int().describe('What they are worth.'),
    turnPoints: z.int().describe("The turn's points, these included."),
  }),
  eventShape('hotDice', 'All the dice have scored, and may be rolled again.', {}),
  eventShape('zilched', 'The roll could not score, and the turn ended.', {
    lost: z.int().describe("The turn's points that were lost."),
  }),
  eventShape('penalised', 'It was the third zilch in a row.', {
    lost: z.int().describe('The points taken from the total.'),
  }),
  eventShape('banked', "The turn's points were added to the total.", {
    points: z.int().describe('The points banked.'),
  }),
  eventShape('lastRoundBegan', 'The target was passed: every other seat has one more turn.', {}),
]);

const moves = {
  roll: z
    .strictObject({
      inherit: z
        .boolean()
        .default(false)
        .describe('Start from the points just banked, with the dice that were left.'),
    })
    .describe('Roll the dice that have not been kept.'),
  keep: z
    .strictObject({ dice: facesShape.describe('The faces to keep, in any order.') })
    .describe('Set aside scoring dice from the latest roll.'),
  bank: z.strictObject({}).describe("Add the turn's points to your total and end the turn."),
};

export const greedyShapes = { options, state, event, moves } satisfies GameShapes;
export type GreedyShapes = typeof greedyShapes;
export type GreedyOptions = z.output<typeof options>;
export type GreedyPosition = Position<GreedyShapes>;
export type GreedyStep = Step<GreedyShapes>;
