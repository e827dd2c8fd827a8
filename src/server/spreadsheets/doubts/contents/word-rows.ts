import { type Cell, cellAt, filledCells, plainText } from '../../formats/cells.js';
import type { Reading } from '../../reading/read-sheets.js';
import { listed } from '../../wording.js';
import { isResult } from '../../words/cell-words.js';
import { isDate } from '../../words/dates.js';
import { ask, type Question } from '../question.js';
import { firstBadRows } from './bad-rows.js';

/**
 * A row of dates or of winners' names, under the headings of scores.
 *
 *     Player,Week 1,Week 2
 *     Venue,Crown,Swan
 *     Ada,90,80
 *     Bo,70,20
 */
export function doubtWordRows({ sheet, faults }: Reading): Question | undefined {
  if (sheet.shape !== 'PLAYER_ROWS' && sheet.shape !== 'PLAYER_COLUMNS') return undefined;
  const rows = [...firstBadRows(faults)].filter((row) => {
    const cells = filledCells(sheet.slots.map(({ score }) => cellAt(sheet, row, score)));
    return row > sheet.headerRow && cells.length > 1 && cells.every(isWordsOrDate);
  });
  if (rows.length === 0) return undefined;
  const [which, it] =
    rows.length > 1 ? [`Rows ${listed(rows)} have`, 'them'] : [`Row ${rows[0]} has`, 'it'];
  return ask(
    `${which} words or dates in place of scores. Leave ${it} out? If not, mend ${it} in the file.`,
    { [`Yes, leave ${it} out`]: { ofSheet: (each) => each === sheet && { skipRows: rows } } },
    rows[0],
  );
}

function isWordsOrDate(cell: Cell): boolean {
  return !isResult(cell) && (/^\p{L}{2}/u.test(plainText(cell)) || isDate(plainText(cell)));
}
