// Rows below a gap that say one thing, and are no result: "Last updated 3 Feb".
import type { Layout } from '../../../../core/tournaments/layout.shapes.js';
import { nameKey } from '../../../../core/tournaments/names.js';
import { type Cell, filledCells, isGap, titleIn } from '../../formats/cells.js';
import { isResult } from '../../words/cell-words.js';
import { isTotalName } from '../../words/non-players.js';
import { isRemark, mayBeRemark } from '../../words/remarks.js';
import { roundNameOf } from '../../words/rounds.js';
import type { HeadedSheet } from '../laid-out-sheet.js';

export interface Remarks {
  /** The rows at the foot that cannot be a player's, by their words or by their column. */
  readonly footnotes: readonly number[];
  /** Those that may be a remark, or a player who has no score yet. */
  readonly doubtful: readonly number[];
}

export function remarksIn(
  sheet: HeadedSheet,

  { keepNames = [] }: Layout,
): Remarks {
  const { rows, slots } = sheet;
  const kept = new Set(keepNames.map(nameKey));
  const names = new Set(slots.flatMap(({ nameColumns }) => nameColumns));
  const lastResult = rows.findLastIndex(
    (cells) => filledCells(cells).length > 1 && !isTotal(cells),
  );
  const [footnotes, doubtful]: [number[], number[]] = [[], []];
  for (const [index, text] of linesSetOff(sheet)) {
    if (kept.has(nameKey(text))) continue;
    const isName = names.has(rows[index]?.indexOf(text) ?? -1);
    if (index > lastResult && (!isName || isRemark(text))) footnotes.push(index + 1);
    else if (isName && mayBeRemark(text)) doubtful.push(index + 1);
  }
  return { footnotes, doubtful };
}

/** The rows of one cell of words, by index, that follow a gap with only their like or totals between. */
function linesSetOff({ rows, headerRow }: HeadedSheet): [number, string][] {
  const lines: [number, string][] = [];
  let [hasBegun, isSetOff] = [false, false];
  for (const [index, cells] of rows.entries()) {
    if (index < headerRow) continue;
    if (isGap(cells)) isSetOff = hasBegun;
    else if (!isSetOff) hasBegun = true;
    else if (!isTotal(cells)) {
      const title = titleIn(cells);
      isSetOff = title !== undefined;
      if (isWords(title)) lines.push([index, title]);
    }
  }
  return lines;
}

function isTotal(cells: readonly Cell[]): boolean {
  return isTotalName(filledCells(cells)[0] ?? '');
}

function isWords(cell: Cell | undefined): cell is string {
  if (typeof cell !== 'string' || !/\p{L}/u.test(cell) || isResult(cell)) return false;
  return (roundNameOf(cell)?.kind ?? 'other') === 'other';
}
