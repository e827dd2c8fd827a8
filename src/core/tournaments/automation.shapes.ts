// The settings by which an event runs itself. No standings depend on them, so no export holds them.
import { z } from 'zod';
import { MIN_SEATS, wholeNumber } from '../kit/shapes.js';
import { MAX_ENTRANTS, MAX_SCHEDULE_SECONDS } from './limits.js';

const registrationShape = z.enum(['CLOSED', 'OPEN', 'APPROVAL']).meta({
  id: 'Registration',
  description:
    "Who enters people. `CLOSED`: the organiser. `OPEN`: also whoever knows the tournament's id, " +
    'until round 1 is seated. `APPROVAL`: the same, but the organiser approves each.',
});

const startShape = z.iso
  .datetime({ offset: true, error: 'must be a time with its zone, such as 2030-01-31T19:30:00Z' })
  .refine((time) => time.startsWith('2'), 'must be in a year from 2000 to 2999');

export const automationShape = z.object({
  registration: registrationShape,
  maxEntrants: wholeNumber(MIN_SEATS, MAX_ENTRANTS)
    .nullable()
    .describe('Whoever signs up past so many goes on the waiting list.'),
  checkIn: z.boolean().describe('Whether round 1 seats only those who have checked in.'),
  checkInSeconds: wholeNumber(1, MAX_SCHEDULE_SECONDS)
    .nullable()
    .describe('Check-in opens so long before `startsAt`. Without both, it is open at once.'),
  selfReport: z.boolean().describe('Whether people at a table with physical dice send its card.'),
  startsAt: startShape.nullable().describe('When round 1 seats itself.'),
  autoAdvance: z.boolean().describe('Whether the next round seats itself once all results are in.'),
  breakSeconds: wholeNumber(0, MAX_SCHEDULE_SECONDS).describe(
    "With `autoAdvance`, the time from a round's last result to the next round.",
  ),
  roundSeconds: wholeNumber(1, MAX_SCHEDULE_SECONDS)
    .nullable()
    .describe(
      "A round's time limit, after which a card that nobody contests counts, and whoever has not come to an online table forfeits.",
    ),
  finalists: wholeNumber(MIN_SEATS, MAX_ENTRANTS)
    .nullable()
    .describe('After the last round, so many of the best play a final.'),
});
export type Automation = z.infer<typeof automationShape>;

export const NO_AUTOMATION: Automation = {
  registration: 'CLOSED',
  maxEntrants: null,
  checkIn: false,
  checkInSeconds: null,
  selfReport: false,
  startsAt: null,
  autoAdvance: false,
  breakSeconds: 0,
  roundSeconds: null,
  finalists: null,
};
