// Games that are filled in with 0 until they are played.
import { groupBy } from '../../../core/tournaments/collections.js';
import {
  type FileContents,
  type FileMark,
  type FileRound,
  type FileTable,
  isTelling,
} from '../results-file.js';

/** Where more of the scores than this are small, a table of zeros is an ordinary draw. */
const MOST_SMALL_SCORES = 1 / 3;

function isZero({ seats }: FileTable): boolean {
  return seats.every(({ score, place, forfeit }) => score === 0 && place === null && !forfeit);
}

/** The rounds in which everyone has 0 and nobody has a place. */
export function zeroRounds(tables: readonly FileTable[]): FileRound[] {
  return [...groupBy(tables, ({ round }) => round)].flatMap(([round, own]) =>
    own.every(isZero) ? round : [],
  );
}

/** The tables of those rounds, and any other table of zeros if real scores are far from 0. */
export function unplayedTables(tables: readonly FileTable[]): FileTable[] {
  const zeros = tables.filter(isZero);
  if (zeros.length === 0) return [];
  const scored = tables
    .flatMap((table) => (isZero(table) ? [] : table.seats))
    .filter(({ score }) => score !== null);
  const small = scored.filter((seat) => !isTelling(seat));
  if (small.length < scored.length * MOST_SMALL_SCORES) return zeros;
  const rounds = new Set(zeroRounds(tables));
  return zeros.filter(({ round }) => rounds.has(round));
}

/** Those who are listed in such a game are entrants still. */
export function withoutUnplayed({ tables, marks }: FileContents): FileContents {
  const rounds = new Set<FileRound | undefined>(zeroRounds(tables));
  const unplayed = new Set(unplayedTables(tables));
  const listed = [
    ...[...unplayed].flatMap(({ seats }) => seats),
    ...marks.filter(({ round }) => rounds.has(round)),
  ];
  return {
    tables: tables.filter((table) => !unplayed.has(table)),
    marks: [
      ...marks.filter(({ round }) => !rounds.has(round)),
      ...listed.map(({ row, sheet, name }): FileMark => ({ row, sheet, name, mark: 'entered' })),
    ],
  };
}
