// A file's scores, arranged to show the rows that are worked out from others.
import { groupBy } from '../../../../../core/tournaments/collections.js';
import type { FileSeat, FileTable } from '../../../results-file.js';
import { type Coincidence, coincidenceOf } from './chance.js';

/** A name that may be no player's. */
export interface Suspect {
  readonly name: string;
  /** Follows the name in a question: "always has the sum of the others' scores". */
  readonly reason: string;
  /** Its figures do not show it, so it may be a player where the other suspects are not. */
  readonly isUnproved?: boolean;
}

export type NameTest = (name: string) => boolean;

export interface Scored extends FileSeat {
  readonly score: number;
}
export type List = readonly Scored[];

export interface ScoreLists {
  /** Each round's scores as the sheet has them, or each table's where all sit at several. */
  readonly lists: readonly List[];
  readonly coincidence: Coincidence;
}

export function scoreListsOf(tables: readonly FileTable[]): ScoreLists {
  const lists = [...groupBy(tables, ({ round }) => round).values()]
    .flatMap((own) => (seatsAgain(own) ? own.map((table) => [table]) : [own]))
    .map((own) => own.flatMap(({ seats }) => seats.filter(isScored)).sort((a, b) => a.row - b.row))
    .filter(({ length }) => length > 2);
  return { lists, coincidence: coincidenceOf(lists.map(scoresOf)) };
}

export function scoresOf(list: List): number[] {
  return list.map(({ score }) => score);
}

function isScored(seat: FileSeat): seat is Scored {
  return seat.score !== null;
}

function seatsAgain([first, second]: readonly FileTable[]): boolean {
  const names = new Set(first?.seats.map(({ name }) => name));
  return (second?.seats.filter(({ name }) => names.has(name)).length ?? 0) > 1;
}
