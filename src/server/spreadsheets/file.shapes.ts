import { z } from 'zod';
import { changesShape } from '../tournaments/api/history.shapes.js';
import { warningsShape } from '../tournaments/api/tournament.shapes.js';

export const importReportShape = z
  .object({
    dryRun: z.boolean().describe('If true, nothing was stored: this is what would happen.'),
    shape: z
      .enum(['LONG', 'WIDE'])
      .describe('`LONG`: a row for each seat. `WIDE`: for each player.'),
    rounds: z.int().describe('How many rounds the file changed or added.'),
    tablesAdded: z.int().describe('Tables that are new, or had no result and now have one.'),
    tablesReplaced: z.int().describe('Tables whose result or seating the file replaced.'),
    newEntrants: z.array(z.string()).describe('The names that it entered. Look here for typos.'),
    notes: z.array(z.string()).describe('How the file was understood, and what was ignored.'),
    changes: changesShape,
    warnings: warningsShape,
  })
  .meta({ id: 'ImportReport', description: 'What an import did.' });
export type ImportReport = z.infer<typeof importReportShape>;

export const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  json: 'application/json; charset=utf-8',
};
