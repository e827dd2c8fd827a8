// Divisions or tables that stand one below another, parted by empty rows or by titles.
import type { Layout } from '../../../../core/tournaments/layout.shapes.js';
import { nameKey } from '../../../../core/tournaments/names.js';
import { type Cell, isEmpty, isGap, type Row, titleIn } from '../../formats/cells.js';
import { isSectionTitle, isTableTitle } from '../../words/cell-words.js';
import type { HeadedSheet } from '../laid-out-sheet.js';
import { repeatedHeaderTest } from './later-headers.js';
import type { RowKinds } from './row-kinds.js';

export interface Blocks {
  /** Each row's block, by the row's number. */
  readonly ofRow: readonly number[];
  /** The rows that head a block, and are no player's. */
  readonly titles: ReadonlySet<number>;
}

export function blocksIn(
  sheet: HeadedSheet & Pick<RowKinds, 'roundTitles' | 'laterHeaders'>,
  { blocks, keepNames = [] }: Layout,
): Blocks {
  const { shape, rows, roundTitles, laterHeaders } = sheet;
  const ofRow = [0];
  const titles = new Set<number>();
  if (shape === 'TABLE_ROWS' || shape === 'PLAYER_COLUMNS') return { ofRow, titles };
  const kept = new Set(keepNames.map(nameKey));

  const repeatsHeader = repeatedHeaderTest(sheet);

  const isTitle = (title: Cell, index: number): boolean => {
    const [above = [], own = [], below = []] = [rows[index - 1], rows[index], rows[index + 1]];
    if (roundTitles.has(index + 1) || kept.has(nameKey(String(title)))) return false;
    if (namesRowsBelow(sheet, title, own.indexOf(title), below)) return false;
    if (isSectionTitle(title)) return true;
    // Any other word may be a player who has no score yet.
    const isSetOff = index === sheet.headerRow || isGap(above);
    if (shape === 'ROSTER' || !isSetOff || isGap(below)) return false;
    return blocks === 'SEPARATE' || repeatsHeader(below) || laterHeaders.has(index + 2);
  };

  let block = 0;
  for (const [index, cells] of rows.entries()) {
    const title = index < sheet.headerRow ? undefined : titleIn(cells);
    if (title !== undefined && isTitle(title, index)) titles.add(index + 1);
    if (titles.has(index + 1) || isGap(cells)) block += 1;
    ofRow.push(block);
  }
  return { ofRow, titles };
}

/** Whether it is the round or the table of the rows below it. */
function namesRowsBelow(
  { shape, roundColumn, tableColumns }: HeadedSheet,
  title: Cell,
  column: number,
  below: Row,
): boolean {
  if ([roundColumn, ...tableColumns].includes(column) && isEmpty(below[column])) return true;
  return shape === 'SEAT_ROWS' && tableColumns.length === 0 && isTableTitle(title);
}
