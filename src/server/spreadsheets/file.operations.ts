import { z } from 'zod';
import { wholeNumber } from '../../core/kit/shapes.js';
import { layoutShape } from '../../core/tournaments/layout.shapes.js';
import { tournamentExportShape } from '../../core/tournaments/tournament-export.shapes.js';
import { ANYONE } from '../api/caller.js';
import { mutation, query } from '../api/operation.js';
import { MAX_SEQ } from '../matches/match.inputs.js';
import { ORGANISERS, tournamentId } from '../tournaments/api/tournament.inputs.js';
import { MAX_FILE_BYTES, megabytes } from './file-limits.js';
import { importReportShape, MEDIA_TYPES } from './file.shapes.js';

export const tournamentImport = mutation({
  name: 'tournamentImport',
  route: 'POST /v1/tournaments/{tournamentId}/import',
  summary:
    `Import results, whole or not at all. The body is a CSV or .xlsx file of up to ` +
    `${megabytes(MAX_FILE_BYTES)}, whatever its \`Content-Type\`.`,
  callers: ORGANISERS,
  upload: { maxBytes: MAX_FILE_BYTES },
  input: z.strictObject({
    tournamentId,
    dryRun: z.boolean().default(false).describe('Check the file and answer, but store nothing.'),
    layout: layoutShape.optional().describe('How to read the file, as JSON. The rest is guessed.'),
    preview: z
      .boolean()
      .optional()
      .describe('Also answer with the top of each sheet, and the standings.'),
    expectedVersion: wholeNumber(0, MAX_SEQ)
      .optional()
      .describe("Refuse, as `STALE_SEQ`, unless this is the tournament's `version`."),
  }),
  output: importReportShape,
});

export const tournamentExport = query({
  name: 'tournamentExport',
  route: 'GET /v1/tournaments/{tournamentId}/export',
  summary: 'Download the results, as a spreadsheet that imports again or as JSON to verify.',
  callers: ANYONE,
  downloads: [MEDIA_TYPES.csv, MEDIA_TYPES.xlsx],
  input: z.strictObject({
    tournamentId,
    format: z
      .enum(['csv', 'xlsx', 'json'])
      .default('json')
      .describe("`xlsx` also has the standings, and `json` also every match's export."),
  }),
  output: tournamentExportShape,
});
