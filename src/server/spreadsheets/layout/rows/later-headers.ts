// Headers that come again below the first.
import { cellIn, isEmpty, memoized, plainText, type Row } from '../../formats/cells.js';
import { isSectionTitle } from '../../words/cell-words.js';
import { plainRoundOf } from '../../words/headings.js';
import { isTotalName } from '../../words/non-players.js';
import type { RoundName } from '../../words/rounds.js';
import type { HeadedSheet } from '../laid-out-sheet.js';
import { OF_ROUNDS } from '../roles.js';
import { resultColumnOf } from '../slots.js';

/** The round of each of the sheet's slots, as one header names them. */
export type SlotRounds = readonly (RoundName | undefined)[];

/** With a row for each player: the rows that head the scores of further rounds. */
export function laterHeadersIn(sheet: HeadedSheet): Map<number, SlotRounds> {
  const { shape, slots, rows, headings, headerRow, roles } = sheet;
  const headers = new Map<number, SlotRounds>();
  if (shape !== 'PLAYER_ROWS') return headers;
  const player = roles.indexOf('PLAYER');
  const [firstResult] = slots.map(resultColumnOf);
  const firstRounds = slots.map(({ round }) => round);
  const repeatsHeader = repeatedHeaderTest(sheet);
  for (const [index, cells] of rows.entries()) {
    const isScores =
      /^\d+$/.test(String(cellIn(cells, firstResult))) && cells[player] !== headings[player];
    if (index <= headerRow || isScores) continue;
    if (plainText(cells[player]) !== plainText(headings[player])) continue;
    const rounds = roundsHeadedBy(cells, sheet);
    if (rounds) headers.set(index + 1, rounds);
    else if (repeatsHeader(cells)) headers.set(index + 1, firstRounds);
  }
  return headers;
}

/** Anything but the same columns again would be read askew, and is left to show as bad rows. */
function roundsHeadedBy(cells: Row, { roles, slots }: HeadedSheet): SlotRounds | undefined {
  const headings = slots.map((slot) => cellIn(cells, resultColumnOf(slot)));
  const rounds = headings.map(plainRoundOf);
  const fitsTheSlots = headings.every(
    (cell, nth) => rounds[nth] ?? (isEmpty(cell) || isTotalName(cell)),
  );
  const hasStrayRound = cells.some(
    (cell, column) => plainRoundOf(cell) && !OF_ROUNDS.includes(roles[column] ?? 'IGNORED'),
  );
  return rounds.some(Boolean) && fitsTheSlots && !hasStrayRound ? rounds : undefined;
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
  // Titles such as "Table 1" and "Table 2" come again with it.
  const hasTitles = (rows[headerRow - 2] ?? []).filter(isSectionTitle).length > 1;
  const header = rows.slice(Math.max(0, headerRow - (hasTitles ? 2 : headerHeight)), headerRow);
  return (cells) =>
    header.some(
      (headings) =>
        compared.every((column) => plain(cells[column] ?? '') === plain(headings[column] ?? '')) &&
        compared.some((column) => !isEmpty(cells[column])),
    );
}
