import { z } from 'zod';

export const warningShape = z
  .object({
    code: z
      .enum([
        'UNLIKELY_SCORE',
        'MISSING_SCORE',
        'NOBODY_FIRST',
        'NO_POINTS_FOR_SIZE',
        'TIE_FOR_GOING_ON',
        'FIXTURES_LEFT',
        'TABLE_SIZE_IGNORED',
        'TABLE_REPLACED',
        'COUNTED_TWICE',
        'PUTS_OUT',
        'DECIDES_WINNER',
        'NO_TIME_LIMIT',
        'TABLE_KEPT',
        'LAYOUT_OUTDATED',
      ])
      .meta({ id: 'WarningCode', description: 'The kind of doubt. More may be added.' }),
    detail: z.string().describe('What is in doubt and what was done, in a sentence or two.'),
    entrantIds: z
      .array(z.guid())
      .describe('Whom it is about. In a tie, those who go on come first.'),
    tableSize: z.int().nullable().describe('With `NO_POINTS_FOR_SIZE`, the size that has none.'),
  })
  .meta({
    id: 'Warning',
    description: 'Something that was accepted, and may not be what was meant.',
  });
export type Warning = z.infer<typeof warningShape>;

export function warning(
  code: Warning['code'],
  detail: string,
  more: Partial<Warning> = {},
): Warning {
  return { code, detail, entrantIds: [], tableSize: null, ...more };
}
