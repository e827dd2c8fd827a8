// Headers that come again below the first.
import { type Cell, isEmpty, memoized, plainText, type Row } from '../../formats/cells.js';
import { headingOf } from '../../words/headings.js';
import { isTotalName } from '../../words/non-players.js';
import { isPlainlyRound, type RoundName } from '../../words/rounds.js';
import type { Grid } from '../grid.js';
import type { HeadedSheet } from '../laid-out-sheet.js';
import { OF_ROUNDS } from '../roles.js';

/** The round of each of the grid's slots, as one header names them. */
export type SlotRounds = readonly (RoundName | undefined)[];

/** With a row for each player: the rows that head the scores of further rounds. */
export function laterHeadersIn(sheet: HeadedSheet, grid: Grid): Map<number, SlotRounds> {
  const { rows, headings, headerRow, roles } = sheet;
  const headers = new Map<number, SlotRounds>();
  if (grid.shape !== 'WIDE') return headers;
  const player = roles.indexOf('PLAYER');
  const columns = grid.slots.map(({ score, place }) => score ?? place ?? -1);
  const firstRounds = grid.slots.map(({ round }) => round);
  const repeatsHeader = repeatedHeaderTest(sheet);
  const roundIn = (cell: Cell): RoundName | undefined => {
    const { round } = headingOf(cell);
    return isPlainlyRound(round) ? round : undefined;
  };
  for (const [index, cells] of rows.entries()) {
    const isScores =
      /^\d+$/.test(String(cells[columns[0] ?? -1])) && cells[player] !== headings[player];
    if (index <= headerRow || isScores) continue;
    if (plainText(cells[player]) !== plainText(headings[player])) continue;
    const named = cells.map(roundIn);
    const rounds = columns.map((column) => named[column]);
    // Anything but the same columns again would be read askew, and is left to show as bad rows.
    const fits =
      rounds.some(Boolean) &&
      columns.every(
        (column) => named[column] ?? (isEmpty(cells[column]) || isTotalName(cells[column] ?? '')),
      ) &&
      named.every((round, column) => !round || OF_ROUNDS.includes(roles[column] ?? 'IGNORED'));
    if (fits) headers.set(index + 1, rounds);
    else if (repeatsHeader(cells)) headers.set(index + 1, firstRounds);
  }
  return headers;
}

/** Printed sheets repeat the header above each round or page. */
export function repeatedHeaderTest({
  rows,
  headerRow,
  headerHeight,
  roles,
}: HeadedSheet): (cells: Row) => boolean {
  const plain = memoized(plainText);
  const read = roles.flatMap((role, column) => (role === 'IGNORED' ? [] : column));
  const compared = [...new Set([roles.indexOf('PLAYER'), ...read.slice(-2)])].filter(
    (column) => column >= 0,
  );
  const header = rows.slice(Math.max(0, headerRow - headerHeight), headerRow);
  return (cells) =>
    header.some(
      (headings) =>
        compared.every((column) => plain(cells[column] ?? '') === plain(headings[column] ?? '')) &&
        compared.some((column) => !isEmpty(cells[column])),
    );
}
