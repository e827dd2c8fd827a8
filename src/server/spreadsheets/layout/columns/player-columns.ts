import type { Row } from '../../formats/cells.js';
import { isResult } from '../../words/cell-words.js';
import { isAside } from '../../words/headings.js';
import { HINTS } from '../../words/hints.js';
import { isTotalName } from '../../words/non-players.js';
import { HEADER_FIT, type HeaderFit } from '../fit.js';
import { type Column, HeaderColumns } from './header-columns.js';
import { assignRoundAndTable, assignRowLabel } from './round-and-table.js';

/** Game, Ada, Bo, Cy. It is tried where no column holds names. */
export function asPlayerColumns(columns: HeaderColumns): HeaderFit {
  assignRoundAndTable(columns);
  columns.assign('SCORE', columns.about('score'));
  columns.assign('PLACE', columns.about('place'));
  if (columns.has('score')) return HEADER_FIT.none;
  const players = columns.all.filter((column) => mayBePlayer(columns, column));
  const withResults = players.filter((player) => columns.holdsResults(player));
  if (withResults.length < 2 || hasSeatRows(columns, withResults)) return HEADER_FIT.none;
  if (!assignRowLabel(columns)) return HEADER_FIT.none;
  for (const player of players) {
    const isPlace = player.figure === 'place' || columns.holdsPlaces(player);
    columns.assign(isPlace ? 'PLAYER_PLACE' : 'PLAYER_SCORE', [player]);
  }
  return HEADER_FIT.likely;
}

/** In an unknown language: a column of names, and beside the one score only numbers of rounds or tables. */
function hasSeatRows(columns: HeaderColumns, numbers: readonly Column[]): boolean {
  const comesInRuns = (values: Row): boolean =>
    values.every((cell, nth) => cell === values[nth - 1] || cell === values[nth + 1]);
  const scores = numbers.filter((column) => !comesInRuns(columns.values(column)));
  const holdsNames = (column: Column): boolean => !isAside(column) && columns.holdsNames(column);
  return scores.length === 1 && columns.all.some(holdsNames);
}

/** A name, above some results or above nothing yet. */
function mayBePlayer(columns: HeaderColumns, column: Column): boolean {
  const isName = /\p{L}/u.test(column.text) && !isAside(column) && !isTotalName(column.text);
  if (!isName || HINTS.length.test(column.text) || !columns.isFree(column)) return false;
  const values = columns.values(column);
  return values.length === 0 || values.some(isResult);
}
