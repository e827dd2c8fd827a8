import { z } from 'zod';
import { layoutShape, sheetPreviewShape } from '../../core/tournaments/layout.shapes.js';
import { standingShape } from '../../core/tournaments/standings/standing.shapes.js';
import { changesShape } from '../tournaments/api/history.shapes.js';
import { warningsShape } from '../tournaments/api/tournament.shapes.js';
import type { Shape } from './results-file.js';

export const STANDINGS_PREVIEWED = 200;

export const SHAPES_IN_API = {
  SEAT_ROWS: 'LONG',
  PLAYER_ROWS: 'WIDE',
  TABLE_ROWS: 'TABLE_ROWS',
  PLAYER_COLUMNS: 'PLAYER_COLUMNS',
  ROSTER: 'ROSTER',
} as const satisfies Record<Shape, string>;

export const importReportShape = z
  .object({
    dryRun: z.boolean().describe('If true, nothing was stored: this is what would happen.'),
    shape: z
      .enum(Object.values(SHAPES_IN_API))
      .describe(
        'A row for each seat (`LONG`), player (`WIDE`) or table (`TABLE_ROWS`); a column for each ' +
          'player (`PLAYER_COLUMNS`); or only names (`ROSTER`).',
      ),
    layout: layoutShape.describe('How the file was read.'),
    versionBefore: z
      .int()
      .describe("The tournament's version that it met. Send a dry run's as `expectedVersion`."),
    rounds: z.int().describe('How many rounds the file changed or added.'),
    tablesAdded: z.int().describe('Tables that are new, or had no result and now have one.'),
    tablesReplaced: z.int().describe('Tables whose result or seating the file replaced.'),
    newEntrants: z.array(z.string()).describe('The names that it entered. Look here for typos.'),
    notes: z.array(z.string()).describe('How the file was understood, and what was ignored.'),
    warnings: warningsShape,
    changes: changesShape,
    sheets: z.array(sheetPreviewShape).optional().describe("With `preview`: the file's sheets."),
    standings: z
      .array(standingShape)
      .optional()
      .describe(`With \`preview\`: the first ${STANDINGS_PREVIEWED} of the standings that follow.`),
  })
  .meta({ id: 'ImportReport', description: 'What an import did.' });
export type ImportReport = z.infer<typeof importReportShape>;

export const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  json: 'application/json; charset=utf-8',
};
