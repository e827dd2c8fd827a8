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
  if (columns.hasTable) return HEADER_FIT.sure;
  if (!hasRole(columns, 'TABLE')) columns.assign('OPPONENT', opponentsIn(columns));
  return isGrouped ? HEADER_FIT.likely : HEADER_FIT.oneTable;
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
