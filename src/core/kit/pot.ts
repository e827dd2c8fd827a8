// Playing for a pot. Chips are net balances, so they and the pot always add up to 0.
import { z } from 'zod';
import { eventShape, seatShape } from './shapes.js';

/** Spread these into the state of a game that has a pot. */
export const potFields = {
  chips: z.array(z.int()).describe('Chips won less chips paid, by seat.'),
  pot: z.int().describe('The chips in the pot.'),
  paidIn: z.array(z.int()).describe('What each seat has paid into the present pot.'),
};

export const potEvents = [
  eventShape('missPaid', 'The seat paid into the pot for its miss.', {
    chips: z.int().describe('The chips paid.'),
  }),
  eventShape('potWon', 'A seat took the pot.', {
    seat: seatShape.describe('The seat that took it.'),
    chips: z.int().describe('The chips in it.'),
  }),
  eventShape('potReturned', 'The roll limit was met, and the pot went back to those who paid.', {
    chips: z.int().describe('The chips in it.'),
  }),
] as const;

/** Spread these into the words for such a game's events. */
export const potWords = {
  missPaid: 'paid {chips:chip/chips}',
  potWon: '{seat:seat} took the pot of {chips}',
  potReturned: 'pot returned',
};

export type Stakes = z.output<z.ZodObject<typeof potFields>>;

export function emptyPot(chips: readonly number[]): Stakes {
  return { chips: [...chips], pot: 0, paidIn: chips.map(() => 0) };
}

/** Each of `seats` pays `amount`. */
export function payIn(stakes: Stakes, seats: readonly number[], amount: number): Stakes {
  const owed = (seat: number): number => (seats.includes(seat) ? amount : 0);
  return {
    chips: stakes.chips.map((chips, seat) => chips - owed(seat)),
    pot: stakes.pot + amount * seats.length,
    paidIn: stakes.paidIn.map((paid, seat) => paid + owed(seat)),
  };
}

export function awardPot({ chips, pot }: Stakes, winner: number): Stakes {
  return emptyPot(chips.map((balance, seat) => (seat === winner ? balance + pot : balance)));
}

export function returnPot({ chips, paidIn }: Stakes): Stakes {
  return emptyPot(chips.map((balance, seat) => balance + (paidIn[seat] ?? 0)));
}

/** The event that goes with `returnPot`, unless there is nothing to return. */
export function potReturned({ pot }: Stakes): { type: 'potReturned'; chips: number }[] {
  return pot > 0 ? [{ type: 'potReturned', chips: pot }] : [];
}
