// How a file of results is read. Answers, refusals and the SDK's error all carry these.
import { z } from 'zod';
import { MAX_ROUNDS } from './limits.js';

const roleShape = z
  .enum([
    'IGNORED',
    'ROUND',
    'TABLE',
    'PLAYER',
    'SURNAME',
    'OPPONENT',
    'SCORE',
    'PLACE',
    'REASON',
    'ROUND_TABLE',
    'ROUND_SCORE',
    'ROUND_PLACE',
    'PLAYER_SCORE',
    'PLAYER_PLACE',
    'BOTH_SCORES',
    'WINNER',
  ])
  .meta({
    id: 'ColumnRole',
    description:
      'What a column holds. `ROUND_…` is of the round that its heading names, and `PLAYER_…` of ' +
      'the player that its heading names. `BOTH_SCORES` is a result such as `52-31`. `WINNER` ' +
      "has the name of the table's winner, or a tick in that player's row.",
  });
export type Role = z.infer<typeof roleShape>;

const sheetLayoutShape = z
  .strictObject({
    name: z
      .string()
      .describe("The sheet's name. Without one, this applies to whichever sheets are guessed."),
    headerRow: z.int().min(0).describe('The row of headings, counted from 1. 0 if there is none.'),
    headerHeight: z
      .int()
      .min(1)
      .max(2)
      .describe('2 if the row above `headerRow` groups its headings, such as by round.'),
    round: z.string().max(100).describe('The round that the whole sheet is, such as `Week 2`.'),
    columns: z.array(roleShape.nullable()).describe('From the left. `null` is guessed.'),
    skipRows: z.array(z.int().min(1)).describe('Rows to leave out, counted from 1.'),
    keepRows: z.array(z.int().min(1)).describe('Rows that are games, though they look like sums.'),
  })
  .partial()
  .meta({ id: 'SheetLayout', description: 'How one sheet is read. A CSV file is one sheet.' });
export type SheetLayout = z.infer<typeof sheetLayoutShape>;

const sheetSeenShape = z
  .strictObject({
    name: z.string().optional().describe('A CSV file has none.'),
    headerRow: z.int().min(0).optional().describe('As the layout gave it.'),
    headings: z.array(z.string()).optional().describe('Those that `columns` were for.'),
    emptyColumns: z
      .array(z.int().min(0))
      .optional()
      .describe('Those that were ignored and had nothing in them, counted from 0.'),
    rows: z
      .array(
        z.strictObject({
          row: z.int().min(1).describe('Counted from 1.'),
          digest: z.string().describe('Of its cells.'),
          isCopy: z.boolean().optional().describe('A row with the same cells was read.'),
        }),
      )
      .optional()
      .describe('Those that `skipRows` and `keepRows` were for.'),
  })
  .meta({ id: 'SheetSeen', description: 'What a sheet had when a layout was made for it.' });
export type SheetSeen = z.infer<typeof sheetSeenShape>;

const madeForShape = z
  .strictObject({
    digest: z.string().describe('Of the whole file.'),
    firstRound: z.int().min(1).optional().describe('As the layout gave it.'),
    sheets: z.array(sheetSeenShape).describe('Those that were read, or left out with results.'),
    otherSheets: z.array(z.string()).optional().describe('The names of the rest.'),
  })
  .meta({ id: 'FileSeen', description: 'What a file had when a layout was made for it.' });
export type MadeFor = z.infer<typeof madeForShape>;

export const layoutShape = z
  .strictObject({
    encoding: z.string().max(40).describe('Of a CSV file, such as `utf-8` or `windows-1250`.'),
    delimiter: z
      .string()
      .regex(/^[^"\r\n]$/, 'must be one character, and no quotation mark or line end')
      .describe("What stands between a CSV file's cells."),
    sheets: z.array(sheetLayoutShape).min(1).max(MAX_ROUNDS).describe('The sheets to read.'),
    skipNames: z
      .array(z.string())
      .describe(
        'Rows under these names are not players: `Total`. An empty one stands for scores with no name.',
      ),
    keepNames: z.array(z.string()).describe('These are players, however they look.'),
    markedNames: z
      .array(z.string())
      .describe('These are read without the marks around them: `Ann*` as Ann.'),
    scoreMarks: z.enum(['IGNORE']).describe('Read a score such as `45*` without its mark.'),
    brackets: z
      .enum(['NEGATIVE', 'IGNORE'])
      .describe('Whether a score such as `(30)` is below 0, or is read without its brackets.'),
    blocks: z
      .enum(['SEPARATE', 'TOGETHER'])
      .describe('Whether rows that an empty row or a title parts are of separate tables.'),
    dateOrder: z.enum(['DAY_FIRST', 'MONTH_FIRST']).describe('How to read a date such as 1/6.'),
    times: z
      .enum(['TABLES', 'IGNORE'])
      .describe("Whether the times beside a round's date tell its tables apart."),
    lateScores: z
      .enum(['SAME_ROUND', 'OWN_ROUND'])
      .describe(
        'Whether dates up to three days after another are of its round, as late forms are.',
      ),
    zeroRounds: z
      .enum(['SKIP', 'COUNT'])
      .describe('What to do with a round or a table in which everyone has 0.'),
    finalTables: z
      .enum(['FINAL', 'ORDINARY'])
      .describe('Whether a table named Final, or a round such as Cup Final, is the final.'),
    firstRound: z
      .int()
      .min(1)
      .max(MAX_ROUNDS)
      .describe('The number of the earliest round that has only a date or a name.'),
    madeFor: madeForShape.describe(
      'Rollbook fills this in, so that the layout can follow its columns and rows in a later file.',
    ),
  })
  .partial()
  .meta({ id: 'Layout', description: 'How a file is read. Whatever is left out is guessed.' });
export type Layout = z.infer<typeof layoutShape>;

const doubtShape = z
  .object({
    question: z.string().describe('For the organiser.'),
    choices: z
      .array(
        z.object({
          label: z.string().describe('An answer to the question.'),
          layout: layoutShape.describe('Send the file again with this, to give that answer.'),
        }),
      )
      .describe('The ways to read the file.'),
  })
  .meta({ id: 'ImportDoubt', description: 'A file can be read in more than one way.' });
export type Doubt = z.infer<typeof doubtShape>;

export const sheetPreviewShape = z
  .object({
    name: z.string().describe('Empty for a CSV file.'),
    rowCount: z.int().describe('How many rows the whole sheet has.'),
    headings: z.array(z.string()).describe('One for each column, if the sheet was read.'),
    rows: z
      .array(
        z.object({
          row: z.int().describe('Counted from 1.'),
          cells: z.array(z.string()).describe('From the left. Long ones are cut short.'),
          isSkipped: z.boolean().describe('It was left out, as a title or a total is.'),
        }),
      )
      .describe('The first rows, and later ones that were skipped. None if it was not read.'),
  })
  .meta({ id: 'SheetPreview', description: 'The top of a sheet, as it was read.' });
export type SheetPreview = z.infer<typeof sheetPreviewShape>;

/** What a refusal tells of a file, beside its bad rows. */
export const fileFindingsShape = z
  .object({
    doubt: doubtShape.describe('With `IMPORT_FAILED`: what to settle before the file is read.'),
    layout: layoutShape.describe('With `IMPORT_FAILED`: how the file was read.'),
    sheets: z
      .array(sheetPreviewShape)
      .describe("With `IMPORT_FAILED` and `preview`: the file's sheets."),
  })
  .partial();
export type FileFindings = z.infer<typeof fileFindingsShape>;
