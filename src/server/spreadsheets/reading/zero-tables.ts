// Games that are filled in with 0 until they are played.
import { groupBy } from '../../../core/tournaments/collections.js';
import { MAX_ROUNDS } from '../../../core/tournaments/limits.js';
import { isLargeScore } from '../numbers.js';
import { type FileContents, type FileRound, type FileTable, seatsAt } from '../results-file.js';
import { entrantRow } from './entries.js';

/** Where more of the scores than this are small, a table of zeros may be an ordinary draw. */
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

/** The tables of those rounds, and other tables of zeros that are no likely draw. */
export function unplayedTables(
  tables: readonly FileTable[],
  namedRounds: readonly string[],
): FileTable[] {
  const zeros = tables.filter(isZero);
  if (zeros.length === 0 || !mayDrawAtZero(tables)) return zeros;
  const inTurn = tables.toSorted((a, b) => turnOf(a, namedRounds) - turnOf(b, namedRounds));
  const last = new Set([...afterAllPlay(tables), ...afterAllPlay(inTurn)]);
  const rounds = new Set(zeroRounds(tables));
  return zeros.filter((table) => last.has(table) || rounds.has(table.round));
}

/** Not where the other tables' scores are mostly large, nor where everyone there scores something. */
function mayDrawAtZero(tables: readonly FileTable[]): boolean {
  const scores = seatsAt(tables.filter((table) => !isZero(table))).flatMap(
    ({ score }) => score ?? [],
  );
  const small = scores.filter((score) => !isLargeScore(score));
  const isEveryoneScoring = scores.length > 5 && scores.every((score) => score > 2);
  return small.length >= scores.length * MOST_SMALL_SCORES && !isEveryoneScoring;
}

/** Numbered rounds come first, then named ones, then a final that has neither. */
function turnOf({ round }: FileTable, namedRounds: readonly string[]): number {
  if (round.name) return MAX_ROUNDS + 1 + namedRounds.indexOf(round.name);
  return round.number ?? (round.isFinal ? Number.MAX_SAFE_INTEGER : 0);
}

function afterAllPlay(tables: readonly FileTable[]): FileTable[] {
  const isPlayed = ({ seats }: FileTable): boolean =>
    seats.some(({ score, place }) => score || place);
  return tables.slice(tables.findLastIndex(isPlayed) + 1);
}

/** Those who are listed in such a game are entrants still. */
export function withoutUnplayed(
  { tables, entrantRows }: FileContents,
  unplayed: ReadonlySet<FileTable>,
): FileContents {
  const rounds = new Set<FileRound | undefined>(zeroRounds(tables));
  const listed = [
    ...tables.flatMap((table) => (unplayed.has(table) ? table.seats : [])),
    ...entrantRows.filter(({ round }) => rounds.has(round)),
  ];
  return {
    tables: tables.filter((table) => !unplayed.has(table)),
    entrantRows: [
      ...entrantRows.filter(({ round }) => !rounds.has(round)),
      ...listed.map((named) => entrantRow(named, 'entered')),
    ],
  };
}
