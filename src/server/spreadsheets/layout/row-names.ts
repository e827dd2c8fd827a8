// Whom a row is about.
import { groupBy } from '../../../core/tournaments/collections.js';
import { type Cell, isEmpty, type Row } from '../formats/cells.js';
import type { Grid } from './grid.js';

/** The name in a row, or else its first cell. A row of totals is known by this. */
export function subjectOf({ slots: [slot] }: Grid, cells: Row): Cell {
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
