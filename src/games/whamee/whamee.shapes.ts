import { z } from 'zod';
import type { GameShapes, Position, Step } from '../../core/kit/game.js';
import { eventShape, facesShape, wholeNumber } from '../../core/kit/shapes.js';

const pointsFor = (combination: string, points: number): z.ZodDefault<z.ZodInt> =>
  wholeNumber(1, 200).default(points).describe(`Points for ${combination}.`);

const options = z.strictObject({
  rerolls: wholeNumber(1, 3).default(3).describe("How many rolls may follow a turn's first."),
  instantWin: z
    .boolean()
    .default(true)
    .describe("Whether five alike on a turn's first roll win the match, or only earn the bonus."),
  wrapStraight: z.boolean().default(true).describe('Whether 3-4-5-6-1 is a straight.'),
  fiveCountsAsFour: z
    .boolean()
    .default(true)
    .describe('Whether five alike may be banked as four of a kind.'),
  straightPoints: pointsFor('a straight', 20),
  fullHousePoints: pointsFor('a full house', 30),
  fourOfAKindPoints: pointsFor('four of a kind', 40),
  whameePoints: pointsFor('five alike', 60),
  firstRollBonus: wholeNumber(0, 100)
    .default(10)
    .describe("Extra points for a combination banked from the turn's first roll."),
});

const box = (dice: string): z.ZodNullable<z.ZodInt> =>
  z.int().nullable().describe(`Points for ${dice}: null while open, 0 if scratched.`);

const card = z
  .object({
    ONES: box('the 1s'),
    TWOS: box('the 2s'),
    THREES: box('the 3s'),
    FOURS: box('the 4s'),
    FIVES: box('the 5s'),
    SIXES: box('the 6s'),
    STRAIGHT: box('a straight'),
    FULL_HOUSE: box('a full house'),
    FOUR_OF_A_KIND: box('four of a kind'),
    WHAMEE: box('five alike'),
  })
  .meta({ id: 'WhameeCard', description: "A seat's score card, with a field for each category." });

const category = card.keyof().meta({ id: 'WhameeCategory', description: 'A box on the card.' });

const state = z.object({
  phase: z
    .enum(['OPEN', 'CHOOSE', 'ROLL_OR_BANK', 'BANK'])
    .meta({ id: 'WhameePhase', description: 'How far a turn has come.' })
    .describe(
      "`OPEN` before a turn's first roll, `CHOOSE` after a roll, `ROLL_OR_BANK` after a keep, " +
        '`BANK` after the last re-roll.',
    ),
  dice: facesShape.describe("The five dice showing; empty before the turn's first roll."),
  kept: facesShape.describe('Those of `dice` that are kept for the next roll.'),
  rollsLeft: z.int().describe('How many more rolls this turn may take.'),
  cards: z.array(card).describe('By seat.'),
});

const event = z.discriminatedUnion('type', [
  eventShape('kept', 'Dice were kept for the next roll.', {}),
  eventShape('banked', 'The dice were scored in a category.', {
    category: category.describe('The category used.'),
    points: z.int().describe('The points scored, bonus included.'),
    bonus: z.int().describe('How many of them are the first-roll bonus.'),
  }),
  eventShape('scratched', 'A category was given up for 0.', {
    category: category.describe('The category given up.'),
  }),
  eventShape('wonInstantly', "Five alike on the turn's first roll won the match.", {}),
]);

const moves = {
  roll: z.strictObject({}).describe('Roll the dice that were not just kept.'),
  keep: z
    .strictObject({ dice: facesShape.describe('One to four of the faces showing, in any order.') })
    .describe('Keep dice out of the next roll.'),
  bank: z
    .strictObject({
      category: category.describe('An open category.'),
      scratch: z.boolean().default(false).describe('Give the category up for 0.'),
    })
    .describe('Score the five dice showing and end the turn.'),
};

export const CATEGORIES = category.options;
export const whameeShapes = { options, state, event, moves } satisfies GameShapes;
export type WhameeShapes = typeof whameeShapes;
export type WhameeOptions = z.output<typeof options>;
export type WhameeCategory = z.output<typeof category>;
export type WhameeCard = z.output<typeof card>;
export type WhameePosition = Position<WhameeShapes>;
export type WhameeStep = Step<WhameeShapes>;
