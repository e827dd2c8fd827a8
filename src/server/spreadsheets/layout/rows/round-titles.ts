import { type Cell, isEmpty, isGap, plainText, titleIn } from '../../formats/cells.js';
import { isGameHeading } from '../../words/headings.js';
import { isPlainlyRound, roundNameOf, roundOfSheet, weeksIn } from '../../words/rounds.js';
import type { HeadedSheet } from '../laid-out-sheet.js';
import { sideListsOf } from '../row-names.js';
import { repeatedHeaderTest } from './later-headers.js';

/** Rows that say only "Round 2", "Semi-final" or a date, and so head the rows below them. */
export function roundTitlesIn(sheet: HeadedSheet): Map<number, Cell> {
  const { shape, rows, headerRow, roundColumn, tableColumns } = sheet;
  const titles = new Map<number, Cell>();
  if (shape === 'ROSTER') return titles;
  if (shape === 'PLAYER_ROWS' && !areTablesSideBySide(sheet)) {
    const hasGames = sheet.slots.every(({ round }) => round && isGameHeading(round.text));
    return new Map(hasGames ? weekInHeadline(sheet) : []);
  }
  const [table = -1] = tableColumns;
  const isNumbered = (title: Cell): boolean =>
    /^(?:round|week) \d/.test(plainText(title)) && roundNameOf(title)?.kind === 'number';
  const repeatsHeader = repeatedHeaderTest(sheet);
  const isAboveHeader = (index: number): boolean =>
    repeatsHeader(rows.slice(index + 1, index + 3).find((cells) => !isGap(cells)) ?? []);
  const stacked = new Map<number, Cell>();
  for (const [index, cells] of rows.entries()) {
    const title = index + 1 === headerRow ? undefined : titleIn(cells);
    if (title === undefined) continue;
    // Alone in the Table column, "Game 2" or "Final" is the table of the rows below it.
    const isTable = cells[table] === title && isEmpty(rows[index + 1]?.[table]);
    const isNamed = roundColumn === undefined && !isTable && isPlainlyRound(roundNameOf(title));
    if (isNamed || isNumbered(title)) titles.set(index + 1, title);
    else if (roundColumn === undefined && isAboveHeader(index)) {
      const [week, another] = weeksIn(title);
      if (week && !another) stacked.set(index + 1, week);
    }
  }
  // "Week 1 results" and "Week 2 results", each with the header below it.
  if ([...stacked.keys()].some((row) => row > headerRow)) return new Map([...titles, ...stacked]);
  // A lone date above the header is only the day of the event.
  const headsBlocks = [...titles.keys()].some((row) => row > headerRow);
  if (headsBlocks) return titles;
  const numbered = [...titles].filter(([, title]) => isNumbered(title));
  return new Map(numbered.length > 0 ? numbered : weekInHeadline(sheet));
}

/** "Red Lion league - Week 2" above a sheet that has no other round. */
function weekInHeadline({ name, rows, headerRow, roundColumn }: HeadedSheet): [number, Cell][] {
  if (roundColumn !== undefined || isPlainlyRound(roundNameOf(roundOfSheet(name)))) return [];
  const weeks = rows
    .slice(0, Math.max(0, headerRow - 1))
    .flatMap((cells, index) =>
      weeksIn(titleIn(cells) ?? '').map((week): [number, Cell] => [index + 1, week]),
    );
  return weeks.length === 1 ? weeks : [];
}

/** Lists whose headings name no round. */
function areTablesSideBySide(sheet: HeadedSheet): boolean {
  return sideListsOf(sheet).length > 0 && !sheet.slots.some(({ round }) => isPlainlyRound(round));
}
