import { z } from 'zod';

const stepShape = z
  .enum([
    ...(['AWAIT_APPROVAL', 'WAITING_LIST', 'CHECK_IN', 'WAIT_FOR_START'] as const),
    ...([
      'TAKE_SEAT',
      'PLAY',
      'REPORT',
      'CONFIRM',
      'AWAIT_CONFIRMATION',
      'AWAIT_ORGANISER',
    ] as const),
    ...(['BYE', 'WAIT_FOR_ROUND', 'LEFT_OUT', 'WITHDRAWN', 'OUT', 'WON', 'FINISHED'] as const),
  ])
  .meta({
    id: 'Step',
    description:
      'What an entrant is to do. `CHECK_IN`, `TAKE_SEAT` (join the match), `PLAY`, `REPORT` and ' +
      '`CONFIRM` ask for something. `LEFT_OUT`: it began without them. `FINISHED`: another won.',
  });

export const nextStepShape = z
  .object({
    step: stepShape,
    text: z.string().describe('The same in English, to show as it is. It holds no times.'),
    until: z.iso
      .datetime()
      .nullable()
      .describe('When the wait ends or the time runs out, if known.'),
    matchId: z.guid().nullable().describe('With `TAKE_SEAT` and `PLAY`, the match, if any.'),
    cardId: z.guid().nullable().describe('With `CONFIRM`, the card.'),
  })
  .meta({ id: 'NextStep', description: 'The one thing for an entrant to do next.' });
export type NextStep = z.infer<typeof nextStepShape>;
