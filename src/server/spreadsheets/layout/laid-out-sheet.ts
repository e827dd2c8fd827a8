import { groupBy } from '../../../core/tournaments/collections.js';
import type { Role, SheetLayout } from '../../../core/tournaments/layout.shapes.js';
import { type Cell, isEmpty, memoized, plainText, type Row, type Sheet } from '../formats/cells.js';
import { isSummary } from '../words/cell-words.js';
import { headingOf } from '../words/headings.js';
import { isPlainlyRound, type RoundName, roundNameOf } from '../words/rounds.js';
import type { Grid } from './grid.js';
import type { Header } from './guess-header.js';

/** A sheet with its layout worked out. */
export interface Part extends Header {
  readonly sheet: Sheet;
  /** What the caller said of it. Only the rest was guessed, and may be doubted. */
  readonly given: SheetLayout;
  /** Or why its columns cannot be read together. */
  readonly grid: Grid | string;
  /** The round that the whole sheet is. */
  readonly round: string | undefined;
}

export function layoutOf({
  sheet,
  headerRow,
  headerHeight,
  round,
  roles,
  given,
}: Part): SheetLayout {
  return {
    ...(sheet.name !== '' && { name: sheet.name }),
    headerRow,
    ...(headerHeight > 1 && { headerHeight }),
    ...(round !== undefined && { round }),
    columns: [...roles],
    skipRows: given.skipRows ?? [],
  };
}

export function bodyOf({ sheet, headerRow }: Pick<Part, 'sheet' | 'headerRow'>): readonly Row[] {
  return sheet.rows.slice(headerRow);
}

/** The columns that were guessed to have one of these roles. */
export function guessedAs({ roles, given, beside }: Part, ...wanted: Role[]): number[] {
  return roles.flatMap((role, column) =>
    wanted.includes(role) && !given.columns?.[column] && !beside.includes(column) ? column : [],
  );
}

/** The name in a row, or else its first cell. A row of totals is known by this. */
export function labelOf({ slots: [slot] }: Grid, cells: Row): Cell {
  const name = slot && typeof slot.name !== 'string' ? nameIn(slot.name, cells) : '';
  return isEmpty(name) ? (cells.find((cell) => !isEmpty(cell)) ?? '') : name;
}

/** Where rounds stand side by side with their own names: each one's names, and all its columns. */
export function listsOf({ shape, slots }: Grid): { name: readonly number[]; columns: number[] }[] {
  const lists = [...groupBy(shape === 'WIDE' ? slots : [], ({ name }) => name)];
  return lists.flatMap(([name, own]) => {
    if (lists.length < 2 || typeof name === 'string') return [];
    const figures = own.flatMap(({ score = -1, place = -1, table = -1 }) => [score, place, table]);
    return { name, columns: [...name, ...figures] };
  });
}

export function nameIn(columns: readonly number[], cells: Row): string {
  const [first = -1, second] = columns;
  return second === undefined
    ? String(cells[first] ?? '')
    : `${cells[first] ?? ''} ${cells[second] ?? ''}`;
}

/** The one thing that a row says, if it says only one. */
export function titleIn(cells: Row): Cell | undefined {
  const first = cells.findIndex((cell) => !isEmpty(cell));
  return first === cells.findLastIndex((cell) => !isEmpty(cell)) ? cells[first] : undefined;
}

/** Rows that say only "Round 2", "Semi-final" or a date, and so head the rows below them. */
export function roundTitles({ sheet, headerRow }: Part, grid: Grid): Map<number, Cell> {
  const titles = new Map<number, Cell>();
  if (grid.shape === 'WIDE' || grid.shape === 'ROSTER') return titles;
  const [table = -1] = grid.tables;
  const isNumbered = (title: Cell): boolean =>
    /^(?:round|week) \d/.test(plainText(title)) && roundNameOf(title)?.kind === 'number';
  for (const [index, cells] of sheet.rows.entries()) {
    const title = index + 1 === headerRow ? undefined : titleIn(cells);
    if (title === undefined) continue;
    // Alone in the Table column, "Game 2" or "Final" is the table of the rows below it.
    const isTable = cells[table] === title && isEmpty(sheet.rows[index + 1]?.[table]);
    const isNamed = grid.round === undefined && !isTable && isPlainlyRound(roundNameOf(title));
    if (isNamed || isNumbered(title)) titles.set(index + 1, title);
  }
  // A lone date above the header is only the day of the event.
  const headsBlocks = [...titles.keys()].some((row) => row > headerRow);
  return headsBlocks ? titles : new Map([...titles].filter(([, title]) => isNumbered(title)));
}

/** With a row for each player: the headers below the first, each with the round of every slot. */
export function laterHeaders(part: Part, grid: Grid): Map<number, (RoundName | undefined)[]> {
  const { sheet, headings, headerRow, roles } = part;
  const headers = new Map<number, (RoundName | undefined)[]>();
  if (grid.shape !== 'WIDE') return headers;
  const player = roles.indexOf('PLAYER');
  const columns = grid.slots.map(({ score, place }) => score ?? place ?? -1);
  const repeatsHeader = repetitionOf(part);
  const roundIn = (cell: Cell): RoundName | undefined => {
    const { round } = headingOf(cell);
    return isPlainlyRound(round) ? round : undefined;
  };
  for (const [index, cells] of sheet.rows.entries()) {
    const isScores =
      /^\d+$/.test(String(cells[columns[0] ?? -1])) && cells[player] !== headings[player];
    if (index <= headerRow || isScores) continue;
    if (plainText(cells[player]) !== plainText(headings[player])) continue;
    const named = cells.map(roundIn);
    // Anything but the same columns again would be read askew, and is left to show as bad rows.
    const fits =
      columns.some((column) => named[column]) &&
      columns.every(
        (column) => named[column] ?? (isEmpty(cells[column]) || isSummary(cells[column] ?? '')),
      ) &&
      named.every((round, column) => !round || roles[column]?.startsWith('ROUND_'));
    if (fits)
      headers.set(
        index + 1,
        columns.map((column) => named[column]),
      );
    else if (repeatsHeader(cells))
      headers.set(
        index + 1,
        grid.slots.map(({ round }) => round),
      );
  }
  return headers;
}

/** The rounds that a sheet names itself, in the order of first mention. */
export function roundsIn(part: Part): RoundName[] {
  const { grid } = part;
  if (typeof grid === 'string') return [];
  const { round: column } = grid;
  const inColumn = column === undefined ? [] : bodyOf(part).map((cells) => cells[column] ?? '');
  const cells = new Set([...roundTitles(part, grid).values(), ...inColumn]);
  cells.delete(part.headings[column ?? -1] ?? '');
  const headed = [
    grid.slots.map(({ round }) => round),
    ...laterHeaders(part, grid).values(),
  ].flat();
  return [...headed, ...[...cells].map(roundNameOf)].filter((round) => round !== undefined);
}

/** Printed sheets repeat the header above each round or page. */
export function repetitionOf({
  sheet,
  headerRow,
  headerHeight,
  roles,
}: Part): (cells: Row) => boolean {
  const plain = memoized(plainText);
  const read = roles.flatMap((role, column) => (role === 'IGNORED' ? [] : column));
  const telling = [...new Set([roles.indexOf('PLAYER'), ...read.slice(-2)])].filter(
    (column) => column >= 0,
  );
  const header = sheet.rows.slice(Math.max(0, headerRow - headerHeight), headerRow);
  return (cells) =>
    header.some(
      (headings) =>
        telling.every((column) => plain(cells[column] ?? '') === plain(headings[column] ?? '')) &&
        telling.some((column) => !isEmpty(cells[column])),
    );
}
