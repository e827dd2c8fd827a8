// Rows among the results that are something else.
import { groupBy } from '../../../core/tournaments/collections.js';
import {
  type Cell,
  filledCells,
  isGap,
  plainText,
  quoted,
  titleIn,
  wholeNumberIn,
} from '../formats/cells.js';
import { FIT } from '../layout/fit.js';
import { headerAt } from '../layout/guess-header.js';
import { repeatedHeaderTest } from '../layout/rows/later-headers.js';
import type { Reading } from '../reading/read-sheets.js';
import { listed } from '../wording.js';
import { isResult } from '../words/cell-words.js';
import { isDate } from '../words/dates.js';
import { HINTS } from '../words/hints.js';
import { ask, type Attempt, type Question, withRowsSkipped } from './question.js';

/** Each is tried as a header, which is slow. */
const MOST_BAD_ROWS = 500;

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

function standingsIn({ sheet, faults }: Reading): number[] {
  const { grid, headerRow, roundTitles } = sheet;
  if (!grid || faults.length === 0) return [];
  const bad = new Set(faults.slice(0, MOST_BAD_ROWS).map(({ row }) => row));
  const repeatsHeader = repeatedHeaderTest(sheet);
  const isHeader = (row: number): boolean => {
    const { fit, headings } = headerAt(sheet.rows, row, 1);
    const isWords = filledCells(headings).every((cell) => wholeNumberIn(cell) === undefined);
    return isWords && (fit === FIT.names || fit === FIT.oneTable);
  };
  const blocks: number[][] = [];
  const seasons: number[] = [];
  let block: number[] | undefined;
  for (const [index, cells] of sheet.rows.entries()) {
    const row = index + 1;
    if (row <= headerRow || sheet.given.skipRows?.includes(row)) continue;
    // A gap may follow their title, and else ends them.
    const isOver = roundTitles.has(row) || ((block?.length ?? 0) > 1 && isGap(cells));
    if (isOver || (repeatsHeader(cells) && block?.length !== 1)) block = undefined;
    else if (block && !isGap(cells)) block.push(row);
    else if (HINTS.standings.test(plainText(titleIn(cells)))) blocks.push((block = [row]));
    else if (bad.has(row) && HINTS.wholeSeason.test(plainText(cells[grid.round ?? -1])))
      seasons.push(row);
    else if (bad.has(row) && isHeader(row)) {
      const isTitled = index > headerRow && titleIn(sheet.rows[index - 1] ?? []) !== undefined;
      blocks.push((block = isTitled ? [row - 1, row] : [row]));
    }
  }
  const tables = blocks.filter((rows) => rows.slice(1).some((row) => bad.has(row)));
  return [...tables.flat(), ...(grid.shape === 'PLAYER_COLUMNS' ? [] : seasons)];
}

/** A row of dates or of winners' names, under the headings of scores. */
export function doubtWordRows(attempt: Attempt, { sheet, faults }: Reading): Question | undefined {
  const { grid } = sheet;
  if (grid?.shape !== 'WIDE' && grid?.shape !== 'PLAYER_COLUMNS') return undefined;
  const isWords = (cell: Cell): boolean =>
    !isResult(cell) && (/^\p{L}{2}/u.test(plainText(cell)) || isDate(plainText(cell)));
  const rows = [...new Set(faults.slice(0, MOST_BAD_ROWS).map(({ row }) => row))].filter((row) => {
    const cells = filledCells(
      grid.slots.map(({ score = -1 }) => sheet.rows[row - 1]?.[score] ?? ''),
    );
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
      .map((row) => ({ sheet, row, text: String(titleIn(sheet.rows[row - 1] ?? [])).trim() })),
  );
  const [first] = lines;
  if (!first) return undefined;
  // A heading may stand above a team with an odd name, so each text has its own question.
  const same = lines.filter(({ text }) => text === first.text);
  const own = new Map(
    [...groupBy(same, ({ sheet }) => sheet)].map(([sheet, some]) => [
      sheet,
      some.map(({ row }) => row),
    ]),
  );
  return ask(
    `${quoted(first.text)} stands below an empty row, and has no score. Is that a player?`,
    {
      'No, leave it out': withRowsSkipped(attempt, own),
      'Yes, a player': { ...given, keepNames: [...(given.keepNames ?? []), first.text] },
    },
    first.row,
  );
}
