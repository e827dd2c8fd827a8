import { groupBy } from '../../../../core/tournaments/collections.js';
import { most } from '../../numbers.js';
import { namesIn } from '../../words/cell-words.js';
import { HINTS } from '../../words/hints.js';
import { HEADER_FIT, type HeaderFit } from '../fit.js';
import { hasRole } from '../roles.js';
import type { Column, HeaderColumns } from './header-columns.js';

/** Round, Table, Player, Score. Undefined if no column holds results. */
export function asSeatRows(columns: HeaderColumns): HeaderFit | undefined {
  const isGrouped = hasRole(columns, 'ROUND', 'TABLE');
  const [scores, places] = [columns.about('score'), columns.about('place')];
  const pointsFor = isGrouped ? pointsForIn(columns) : [];
  if (scores.length + places.length + pointsFor.length === 0) return undefined;
  columns.assign('PLACE', places);
  columns.assign('REASON', columns.about('reason'));
  for (const score of scores) {
    columns.assign(places.length === 0 && columns.holdsPlaces(score) ? 'PLACE' : 'SCORE', [score]);
  }
  if (!hasRole(columns, 'SCORE')) columns.assign('SCORE', pointsFor);
  if (hasGamesOfManyPairs(columns)) seatByOpponents(columns);
  if (columns.hasTable) return HEADER_FIT.sure;
  if (!hasRole(columns, 'TABLE')) columns.assign('OPPONENT', opponentsIn(columns));
  return isGrouped ? HEADER_FIT.likely : HEADER_FIT.oneTable;
}

/** Each row names one opponent, and yet Game 1 has more than two rows. */
function hasGamesOfManyPairs(columns: HeaderColumns): boolean {
  const [opponent, another] = opponentsIn(columns);
  const [game] = columns.about('game');
  if (!opponent || another || !game || columns.has('table')) return false;
  if (columns.values(opponent).some((names) => namesIn(names).length > 1)) return false;
  const round = columns.roles.indexOf('ROUND');
  const games = groupBy(columns.sample, (cells) => `${cells[round]} ${cells[game.index]}`);
  return most([...games.values()], ({ length }) => length > 2);
}

function seatByOpponents(columns: HeaderColumns): void {
  columns.assign(hasRole(columns, 'ROUND') ? 'IGNORED' : 'ROUND', columns.about('game'));
  columns.assign('OPPONENT', opponentsIn(columns));
}

/** "For" beside "Against" is the player's own score. */
function pointsForIn(columns: HeaderColumns): Column[] {
  const headed = (words: RegExp): Column[] =>
    columns.all.filter((column) => words.test(column.text) && columns.holdsResults(column));
  const scored = headed(HINTS.pointsFor);
  const conceded = headed(HINTS.pointsAgainst);
  return scored.length === 1 && conceded.length > 0 ? scored : [];
}

function opponentsIn(columns: HeaderColumns): Column[] {
  return columns.all.filter(
    (column) =>
      (column.topic === 'opponent' || /^opponent \d$/.test(column.text)) &&
      columns.holdsNames(column),
  );
}
