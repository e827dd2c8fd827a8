import { z } from 'zod';
import type { GameShapes, Position, Step } from '../../core/kit/game.js';
import { potEvents, potFields } from '../../core/kit/pot.js';
import { eventShape, facesShape, seatShape, wholeNumber } from '../../core/kit/shapes.js';

const anteShape = wholeNumber(1, 100);

const options = z.strictObject({
  ante: anteShape
    .default(1)
    .describe('The chips that each seat pays a round; with `starterSetsAnte`, the most.'),
  starterSetsAnte: z
    .boolean()
    .default(false)
    .describe('Whether each round opens with its starter naming the ante.'),
  pots: wholeNumber(1, 100).default(1).describe('The match ends when this many have been won.'),
  missPaysAnte: z
    .boolean()
    .default(false)
    .describe("Whether a turn that ends without cargo costs the round's ante again."),
  cargoReroll: z
    .enum(['BOTH', 'EITHER'])
    .meta({
      id: 'ShipCaptainCrewCargoReroll',
      description: '`BOTH` dice are rolled again together. `EITHER` lets the player keep one.',
    })
    .default('BOTH')
    .describe('Which cargo dice may be rolled again.'),
});

const turn = z
  .object({
    seat: seatShape.describe('Whose turn it was.'),
    setAside: facesShape.describe('As much of 6, 5, 4 as it found.'),
    dice: facesShape.describe('The other dice, as they lay at the end.'),
    cargo: z.int().nullable().describe('Its cargo; null without ship, captain and crew.'),
  })
  .meta({ id: 'ShipCaptainCrewTurn', description: 'A turn that is over.' });

const state = z.object({
  phase: z
    .enum(['ANTE', 'ROLL', 'ROLL_OR_BANK'])
    .meta({ id: 'ShipCaptainCrewPhase', description: 'How far a turn has come.' })
    .describe('`ANTE` until the starter names it, `ROLL` without cargo, `ROLL_OR_BANK` with it.'),
  setAside: facesShape.describe('The ship (6), captain (5) and crew (4) found so far this turn.'),
  dice: facesShape.describe("The other dice showing; empty before the turn's first roll."),
  kept: facesShape.describe('The one of `dice` that is kept for the next roll, if any.'),
  cargo: z.int().nullable().describe('What a bank would set; null before there is cargo.'),
  rollsLeft: z.int().describe('How many more rolls this turn may take.'),
  round: z.int().describe("The round's number, from 1."),
  starter: seatShape.describe('The seat that starts this round, or the next one if it has left.'),
  ante: z.int().nullable().describe("This round's ante; null until the starter names it."),
  turns: z.array(turn).describe("This round's finished turns, in order."),
  lastRound: z
    .object({
      turns: z.array(turn).describe('Its turns, in order.'),
      winner: seatShape.nullable().describe('The seat that took the pot; null if the pot stayed.'),
    })
    .meta({ id: 'ShipCaptainCrewRound', description: 'A round that has ended.' })
    .nullable()
    .describe('The latest round to have ended; null during the first.'),
  potsWon: z.int().describe('How many pots have been won so far.'),
  ...potFields,
});

const event = z.discriminatedUnion('type', [
  eventShape('anted', 'A round began: every seat still playing paid its ante.', {
    chips: z.int().describe('What each paid.'),
  }),
  eventShape('setAside', 'The roll had the ship, captain or crew that was needed next.', {
    dice: facesShape.describe('The faces set aside from this roll.'),
  }),
  eventShape('kept', 'One cargo die was kept.', {}),
  eventShape('banked', 'The turn ended with cargo, by choice or after its third roll.', {
    cargo: z.int().describe('The cargo, 2 to 12.'),
  }),
  eventShape('missed', 'The turn ended without ship, captain and crew.', {}),
  eventShape('potStayed', 'The round ended with no one highest cargo.', {
    tied: z.array(seatShape).describe('The seats that tied; empty if nobody had cargo.'),
  }),
  ...potEvents,
]);

const moves = {
  ante: z
    .strictObject({ chips: anteShape.describe('From 1 to the option `ante`.') })
    .describe("With `starterSetsAnte`: name the round's ante, which every seat then pays."),
  roll: z
    .strictObject({})
    .describe('Roll the dice that are neither set aside nor kept, giving up any cargo.'),
  keep: z
    .strictObject({ dice: facesShape.describe('The face of the one cargo die to keep.') })
    .describe('With `cargoReroll` `EITHER`: keep one cargo die, to roll the other alone.'),
  bank: z.strictObject({}).describe('Stand on your cargo and end the turn.'),
};

export const shipCaptainCrewShapes = { options, state, event, moves } satisfies GameShapes;
export type ShipCaptainCrewShapes = typeof shipCaptainCrewShapes;
export type ShipCaptainCrewOptions = z.output<typeof options>;
export type ShipCaptainCrewPosition = Position<ShipCaptainCrewShapes>;
export type ShipCaptainCrewStep = Step<ShipCaptainCrewShapes>;
