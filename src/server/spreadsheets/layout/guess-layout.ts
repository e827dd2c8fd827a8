// Fills in whatever a given layout leaves open, once the file is split into cells.
import type { Layout, SheetLayout } from '../../../core/tournaments/layout.shapes.js';
import { nameKey } from '../../../core/tournaments/names.js';
import { type FileRefusal, isRefusal, unreadable } from '../file-refusal.js';
import { type Cell, cellIn, hasCells, isEmpty, type Sheet } from '../formats/cells.js';
import type { OpenFile } from '../formats/open-file.js';
import { shown } from '../wording.js';
import { isTotalName } from '../words/non-players.js';
import { isUnreadRival, likeliestSheets, namedSheets, withSheetRounds } from './choose-sheets.js';
import { guessDateOrder } from './date-order.js';
import { HEADER_FIT } from './fit.js';
import { guessSheet } from './guess-sheet.js';
import { bodyOf, type LaidOutSheet, layoutOf } from './laid-out-sheet.js';
import { nameIn, sideListsOf, subjectOf } from './row-names.js';
import { timesPartTables } from './times.js';

export interface Guess {
  readonly layout: Layout;
  /** Those to read. */
  readonly sheets: readonly LaidOutSheet[];
  /** The other sheets that have names and scores, or may have. */
  readonly leftOut: readonly LaidOutSheet[];
}

export function guessLayout(file: OpenFile, given: Layout): Guess | FileRefusal {
  const { sheets: opened, ...text } = file;
  const forAll = given.sheets?.find(({ name }) => name === undefined) ?? {};
  const all = opened
    .filter(hasCells)
    .map((sheet) => guessSheet(sheet, given.sheets?.find(naming(sheet)) ?? forAll, given));
  if (all.length === 0) return unreadable('The file is empty.');

  const chosen = namedSheets(all, given) ?? likeliestSheets(all);
  if (isRefusal(chosen)) return chosen;
  const sheets = withSheetRounds(chosen);
  const leftOut = all.filter(
    (sheet) =>
      !chosen.includes(sheet) && (sheet.fit >= HEADER_FIT.oneTable || isUnreadRival(sheet, chosen)),
  );
  const skipNames = given.skipNames ?? [];
  const dateOrder = given.dateOrder ?? guessDateOrder(sheets);
  const times = given.times ?? (timesPartTables(sheets) === 'surely' ? 'TABLES' : undefined);
  const layout = {
    ...given,
    ...text,
    sheets: sheets.map(layoutOf),
    skipNames: [...skipNames, ...totalNames(sheets, [...skipNames, ...(given.keepNames ?? [])])],
    ...(dateOrder && { dateOrder }),
    ...(times && { times }),
  };
  return { layout, sheets, leftOut };
}

function naming(sheet: Sheet): (layout: SheetLayout) => boolean {
  return ({ name }) => name === sheet.name;
}

/** "Total" and the like, less those that the caller has settled. */
function totalNames(sheets: readonly LaidOutSheet[], settled: readonly string[]): string[] {
  const labels = new Set(sheets.flatMap(rowLabelsIn));
  const settledKeys = new Set(settled.map(nameKey));
  return [...new Set([...labels].filter(isTotalName).map(shown))].filter(
    (label) => !settledKeys.has(nameKey(label)),
  );
}

/** A name that is given a table may be a player's, whatever it says, and is left to doubt. */
function rowLabelsIn(sheet: LaidOutSheet): Cell[] {
  if (sheet.shape === 'UNKNOWN') return [];
  const [table] = sheet.shape === 'SEAT_ROWS' ? sheet.tableColumns : [];
  const player = sheet.roles.indexOf('PLAYER');
  const sideLists = sideListsOf(sheet);
  const labels = new Set<Cell>();
  for (const cells of bodyOf(sheet)) {
    for (const { nameColumns } of sideLists) labels.add(nameIn(cells, nameColumns));
    const isSeated = !isEmpty(cellIn(cells, table)) && !isEmpty(cells[player]);
    if (!isSeated) labels.add(subjectOf(sheet, cells));
  }
  return [...labels];
}
