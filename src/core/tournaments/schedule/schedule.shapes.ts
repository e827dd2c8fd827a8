import { z } from 'zod';

const holdReasonShape = z.enum(['CLASH', 'NO_RESULT', 'DISPUTE', 'TIE', 'CANNOT_SEAT']).meta({
  id: 'HoldReason',
  description:
    "`CLASH`: a table's cards differ. `NO_RESULT`: time is up at a table without a card, or its " +
    'match is void. `DISPUTE`: one awaits its ruling. `TIE`: for going on, with no roll-off. ' +
    '`CANNOT_SEAT`: too few are there, or a limit is reached.',
});

const holdShape = z
  .object({
    reason: holdReasonShape,
    detail: z.string().describe('What holds it and what lifts that, in plain sentences.'),
    tableIds: z.array(z.guid()).describe('The tables that it is about.'),
    entrantIds: z.array(z.guid()).describe('With `TIE`, those who are level.'),
  })
  .meta({ id: 'Hold', description: 'Why the next round does not seat itself.' });
export type Hold = z.infer<typeof holdShape>;

export const scheduleShape = z
  .object({
    isCheckInOpen: z.boolean().describe('Whether entrants can check in now.'),
    roundEndsAt: z.iso
      .datetime()
      .nullable()
      .describe('The time limit of the round in play; null between rounds.'),
    isTimeUp: z.boolean().describe('Whether that time has passed.'),
    nextRoundAt: z.iso
      .datetime()
      .nullable()
      .describe('When the next round seats itself, unless it is held; null until that is known.'),
    hold: holdShape.nullable().describe('What holds the next round.'),
  })
  .meta({ id: 'Schedule', description: 'Where an event stands in time.' });
export type ScheduleView = z.infer<typeof scheduleShape>;

/** As it is stored. Times follow from these and the settings, so a new setting moves them. */
export interface Schedule extends Pick<ScheduleView, 'isCheckInOpen' | 'isTimeUp' | 'hold'> {
  /** When the latest round's time began to run. */
  readonly roundStartedAt: string | null;
  /** When its last result came in, if another round is to follow by itself. */
  readonly breakStartedAt: string | null;
  /** After an outage, nobody loses a place, a seat or the right to contest a card before this. */
  readonly graceEndsAt: string | null;
}

export const NO_SCHEDULE: Schedule = {
  isCheckInOpen: false,
  isTimeUp: false,
  hold: null,
  roundStartedAt: null,
  breakStartedAt: null,
  graceEndsAt: null,
};
