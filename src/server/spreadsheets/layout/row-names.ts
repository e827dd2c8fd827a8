// Whom a row is about.
import { groupBy } from '../../../core/tournaments/collections.js';
import { type Cell, cellIn, isEmpty, type Row } from '../formats/cells.js';
import type { Grid } from './grid.js';
import { figureColumnsOf } from './slots.js';

/** One of several lists of players that stand side by side, each with its own rounds. */
export interface SideList {
  readonly nameColumns: readonly number[];
  /** All of its columns. */
  readonly columns: readonly number[];
}

/** The name in a row, or else its first cell. A row of totals is known by this. */
export function subjectOf({ slots: [slot] }: Grid, cells: Row): Cell {
  const name = nameIn(cells, slot?.nameColumns ?? []);
  return isEmpty(name) ? (cells.find((cell) => !isEmpty(cell)) ?? '') : name;
}

export function sideListsOf({ shape, slots }: Grid): SideList[] {
  const lists = [...groupBy(slots, ({ nameColumns }) => nameColumns)];
  if (shape !== 'PLAYER_ROWS' || lists.length < 2) return [];
  return lists.map(([nameColumns, rounds]) => ({
    nameColumns,
    columns: [...nameColumns, ...rounds.flatMap(figureColumnsOf)],
  }));
}

export function nameIn(cells: Row, [first, surname]: readonly number[]): string {
  const name = String(cellIn(cells, first));
  return surname === undefined ? name : `${name} ${cellIn(cells, surname)}`;
}
