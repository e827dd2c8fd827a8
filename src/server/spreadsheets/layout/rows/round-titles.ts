import { type Cell, cellAt, isEmpty, isGap, plainText, titleIn } from '../../formats/cells.js';
import { isGameHeading } from '../../words/headings.js';
import { isPlainlyRound, roundNameOf, roundOfSheet, weeksIn } from '../../words/rounds.js';
import type { HeadedSheet } from '../laid-out-sheet.js';
import { sideListsOf } from '../row-names.js';
import { repeatedHeaderTest } from './later-headers.js';

/** A row, counted from 1, and what it says. */
type Title = [row: number, title: Cell];

/** Rows such as "Round 2", "Semi-final" or a date, which head the rows below them. */
export function roundTitlesIn(sheet: HeadedSheet): Map<number, Cell> {
  const { shape, slots, headerRow } = sheet;
  if (shape === 'ROSTER') return new Map();
  const titles = titlesIn(sheet);
  if (shape === 'PLAYER_ROWS' && !areTablesSideBySide(sheet)) {
    const hasGames = slots.every(({ round }) => round && isGameHeading(round.text));
    return new Map(hasGames ? weekInHeadline(sheet, titles) : []);
  }
  const isBelowHeader = ([row]: Title): boolean => row > headerRow;
  const plain = titles.filter((title) => isOnlyARound(sheet, title));
  const stacked = weeksAboveHeaders(sheet, titles);
  if (stacked.some(isBelowHeader)) return new Map([...plain, ...stacked].sort(([a], [b]) => a - b));
  if (plain.some(isBelowHeader)) return new Map(plain);
  // A lone date above the header is only the day of the event.
  const numbered = plain.filter(([, title]) => isNumbered(title));
  return new Map(numbered.length > 0 ? numbered : weekInHeadline(sheet, titles));
}

function titlesIn({ rows, headerRow }: HeadedSheet): Title[] {
  const titles: Title[] = [];
  for (const [index, cells] of rows.entries()) {
    const title = titleIn(cells);
    if (title !== undefined && index + 1 !== headerRow) titles.push([index + 1, title]);
  }
  return titles;
}

function isNumbered(title: Cell): boolean {
  return /^(?:round|week) \d/.test(plainText(title)) && roundNameOf(title)?.kind === 'number';
}

function isOnlyARound(sheet: HeadedSheet, [row, title]: Title): boolean {
  const [table] = sheet.tableColumns;
  // Alone in the Table column, "Game 2" or "Final" is the table of the rows below it.
  const isTable = cellAt(sheet, row, table) === title && isEmpty(cellAt(sheet, row + 1, table));
  const isNamed = sheet.roundColumn === undefined && !isTable && isPlainlyRound(roundNameOf(title));
  return isNamed || isNumbered(title);
}

/** "Week 1 results" and "Week 2 results", each with the header below it. */
function weeksAboveHeaders(sheet: HeadedSheet, titles: readonly Title[]): Title[] {
  const repeatsHeader = repeatedHeaderTest(sheet);
  const isAboveHeader = ([row]: Title): boolean =>
    repeatsHeader(sheet.rows.slice(row, row + 2).find((cells) => !isGap(cells)) ?? []);
  return titles
    .filter((title) => isAboveHeader(title) && !isOnlyARound(sheet, title))
    .flatMap((title) => soleWeekIn(sheet, [title]));
}

/** "Red Lion league - Week 2" above a sheet that has no other round. */
function weekInHeadline(sheet: HeadedSheet, titles: readonly Title[]): Title[] {
  if (isPlainlyRound(roundNameOf(roundOfSheet(sheet.name)))) return [];
  return soleWeekIn(
    sheet,
    titles.filter(([row]) => row < sheet.headerRow),
  );
}

/** None if they name several, or if a column gives the round. */
function soleWeekIn({ roundColumn }: HeadedSheet, titles: readonly Title[]): Title[] {
  const weeks = titles.flatMap(([row, title]) => weeksIn(title).map((week): Title => [row, week]));
  return roundColumn === undefined && weeks.length === 1 ? weeks : [];
}

/** Lists whose headings name no round. */
function areTablesSideBySide(sheet: HeadedSheet): boolean {
  return sideListsOf(sheet).length > 0 && !sheet.slots.some(({ round }) => isPlainlyRound(round));
}
