import type { Role, SheetLayout } from '../../../core/tournaments/layout.shapes.js';
import { cellIn, plainText, type Row, type Sheet } from '../formats/cells.js';
import { EXPORT_HEADER } from '../results-file.js';
import { mayBeStandings } from '../words/cell-words.js';
import { isPlainlyRound, type RoundName, roundNameOf, roundOfSheet } from '../words/rounds.js';
import type { Grid } from './grid.js';
import type { Header } from './guess-header.js';
import { hasRole } from './roles.js';
import type { RowKinds } from './rows/row-kinds.js';

/** A sheet, once its header is found and each column has a role. */
export interface HeadedSheet extends Sheet, Header, Grid {}

/** A sheet with its layout worked out: all that the reader goes by. */
export interface LaidOutSheet extends HeadedSheet, RowKinds {
  /** What the caller said of it. Only the rest was guessed, and may be doubted. */
  readonly given: SheetLayout;
  /** The round that the whole sheet is. */
  readonly round: string | undefined;
}

export function layoutOf(sheet: LaidOutSheet): SheetLayout {
  const { name, headerRow, headerHeight, round, roles, given } = sheet;
  return {
    ...(name !== '' && { name }),
    headerRow,
    ...(headerHeight > 1 && { headerHeight }),
    ...(round !== undefined && { round }),
    columns: [...roles],
    skipRows: given.skipRows ?? [],
    ...(sheet.shape === 'PLAYER_COLUMNS' &&
      !keepsEveryRow(given) && { keepRows: given.keepRows ?? [] }),
  };
}

/**
 * `skipRows: []` alone says that every row is a game. So `layoutOf` adds `keepRows`, or a layout that
 * is sent again would let next week's row of sums count unasked.
 */
export function keepsEveryRow({ skipRows, keepRows }: SheetLayout): boolean {
  return skipRows?.length === 0 && keepRows === undefined;
}

export function bodyOf({ rows, headerRow }: HeadedSheet): readonly Row[] {
  return rows.slice(headerRow);
}

/** The columns that were guessed to have one of these roles. */
export function guessedAs(
  { roles, given, standingsColumns }: LaidOutSheet,
  ...wanted: Role[]
): number[] {
  return roles.flatMap((role, column) =>
    wanted.includes(role) && !given.columns?.[column] && !standingsColumns.includes(column)
      ? column
      : [],
  );
}

/** The rounds that a sheet names itself, in the order of first mention. */
export function roundsIn(sheet: LaidOutSheet): RoundName[] {
  const { slots, roundColumn, roundTitles, laterHeaders } = sheet;
  const inColumn =
    roundColumn === undefined ? [] : bodyOf(sheet).map((cells) => cellIn(cells, roundColumn));
  const cells = new Set([...roundTitles.values(), ...inColumn]);
  // The header may be repeated.
  cells.delete(cellIn(sheet.headings, roundColumn));
  const headed = [slots.map(({ round }) => round), ...laterHeaders.values()].flat();
  return [...headed, ...[...cells].map(roundNameOf)].filter((round) => round !== undefined);
}

/** Whether a Round column, or titles above the rows, give each row a round. */
export function hasRowRounds({ roles, roundTitles }: LaidOutSheet): boolean {
  return roles.includes('ROUND') || roundTitles.size > 0;
}

/** Whether its columns say who sat together. */
export function isSeated(sheet: LaidOutSheet): boolean {
  return sheet.shape === 'TABLE_ROWS' || hasRole(sheet, 'TABLE', 'ROUND_TABLE', 'OPPONENT');
}

/** "Week 2", "6 Jan" or "Final". */
export function isNamedAsRound({ name }: LaidOutSheet): boolean {
  return isPlainlyRound(roundNameOf(roundOfSheet(name)));
}

/** "Week 2" or "6 Jan", and not "Final". */
export function isNamedAsWeek(sheet: LaidOutSheet): boolean {
  const kind = roundNameOf(roundOfSheet(sheet.name))?.kind;
  return isNamedAsRound(sheet) && (kind === 'number' || kind === 'date');
}

export function isNamedResults({ name }: LaidOutSheet): boolean {
  return plainText(name) === 'results';
}

export function isNamedAsStandings({ name }: LaidOutSheet): boolean {
  return mayBeStandings(name);
}

export function hasExportHeader({ headerRow, headings }: LaidOutSheet): boolean {
  return headerRow === 1 && EXPORT_HEADER.every((heading, column) => headings[column] === heading);
}
