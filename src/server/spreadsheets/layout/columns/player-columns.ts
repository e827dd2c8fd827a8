import type { Cell } from '../../formats/cells.js';
import { isResult } from '../../words/cell-words.js';
import { isAside } from '../../words/headings.js';
import { isTotalName } from '../../words/non-players.js';
import { isPlainlyRound, roundNameOf } from '../../words/rounds.js';
import { HEADER_FIT, type HeaderFit } from '../fit.js';
import type { HeaderColumns } from './header-columns.js';
import { assignRoundAndTable } from './round-and-table.js';

/** Game, Ada, Bo, Cy. */
export function asPlayerColumns(columns: HeaderColumns): HeaderFit {
  assignRoundAndTable(columns);
  columns.assign('SCORE', columns.about('score'));
  columns.assign('PLACE', columns.about('place'));
  const isRound = (cell: Cell): boolean => isPlainlyRound(roundNameOf(cell));
  if (columns.has('score')) return HEADER_FIT.none;
  const players = columns.all.filter((column) => {
    const isName = /\p{L}/u.test(column.text) && !isAside(column) && !isTotalName(column.text);
    if (!isName || !columns.isFree(column)) return false;
    const values = columns.values(column);
    return values.length === 0 || values.some(isResult);
  });
  if (players.filter((each) => columns.holdsResults(each)).length < 2) return HEADER_FIT.none;
  const label =
    columns.all.find((column) => !columns.isFree(column)) ??
    columns.all.find((column) => columns.mostly(column, isRound)) ??
    columns.about('date')[0];
  if (!label) return HEADER_FIT.none;
  if (!columns.roles.includes('ROUND')) columns.assign('ROUND', [label]);
  for (const player of players) {
    const isPlace = player.figure === 'place' || columns.holdsPlaces(player);
    columns.assign(isPlace ? 'PLAYER_PLACE' : 'PLAYER_SCORE', [player]);
  }
  return HEADER_FIT.likely;
}
