// Rows among the results that are something else.
import { groupBy } from '../../../core/tournaments/collections.js';
import { type Cell, cellAt, filledCells, plainText, rowAt, titleIn } from '../formats/cells.js';
import type { Reading } from '../reading/read-sheets.js';
import { listed, quoted } from '../wording.js';
import { isResult } from '../words/cell-words.js';
import { isDate } from '../words/dates.js';
import { withRowsSkipped } from './answers.js';
import { ask, type Attempt, type Question } from './question.js';
import { firstBadRows, standingsIn } from './standings-rows.js';

/** Standings below the results, which show as bad rows. One answer is for every sheet. */
export function doubtStandingsBelow(attempt: Attempt): Question | undefined {
  const found = new Map(attempt.readings.map((reading) => [reading.sheet, standingsIn(reading)]));
  const rows = [...found.values()].find(({ length }) => length > 0) ?? [];
  const [first] = rows;
  if (first === undefined) return undefined;
  const isScattered = rows.length > 1 && rows.every((row, nth) => rows[nth + 1] !== row + 1);
  const question = isScattered
    ? `Rows ${listed(rows)} seem to hold totals and not results. Leave them out?`
    : `From row ${first}, the sheet seems to hold standings and not results. Leave them out?`;
  return ask(question, { 'Yes, leave them out': withRowsSkipped(attempt, found) }, first);
}

/** A row of dates or of winners' names, under the headings of scores. */
export function doubtWordRows(attempt: Attempt, { sheet, faults }: Reading): Question | undefined {
  if (sheet.shape !== 'PLAYER_ROWS' && sheet.shape !== 'PLAYER_COLUMNS') return undefined;
  const isWords = (cell: Cell): boolean =>
    !isResult(cell) && (/^\p{L}{2}/u.test(plainText(cell)) || isDate(plainText(cell)));
  const rows = [...firstBadRows(faults)].filter((row) => {
    const cells = filledCells(sheet.slots.map(({ score }) => cellAt(sheet, row, score)));
    return row > sheet.headerRow && cells.length > 1 && cells.every(isWords);
  });
  if (rows.length === 0) return undefined;
  const [which, it] =
    rows.length > 1 ? [`Rows ${listed(rows)} have`, 'them'] : [`Row ${rows[0]} has`, 'it'];
  return ask(
    `${which} words or dates in place of scores. Leave ${it} out? If not, mend ${it} in the file.`,
    { [`Yes, leave ${it} out`]: withRowsSkipped(attempt, new Map([[sheet, rows]])) },
    rows[0],
  );
}

/** Words below a gap, where a name would stand. One answer is for every sheet. */
export function doubtRemarks(attempt: Attempt): Question | undefined {
  const { given, readings } = attempt;
  const lines = readings.flatMap(({ sheet, skipped }) =>
    sheet.remarks.doubtful
      .filter((row) => !skipped.has(row))
      .map((row) => ({ sheet, row, text: String(titleIn(rowAt(sheet, row))).trim() })),
  );
  const [first] = lines;
  if (!first) return undefined;
  // A heading may stand above a team with an odd name, so each text has its own question.
  const same = lines.filter(({ text }) => text === first.text);
  const bySheet = [...groupBy(same, ({ sheet }) => sheet)];
  const rows = new Map(bySheet.map(([sheet, found]) => [sheet, found.map(({ row }) => row)]));
  return ask(
    `${quoted(first.text)} stands below an empty row, and has no score. Is that a player?`,
    {
      'No, leave it out': withRowsSkipped(attempt, rows),
      'Yes, a player': { ...given, keepNames: [...(given.keepNames ?? []), first.text] },
    },
    first.row,
  );
}
