// How one name's scores follow from the others' at each of its tables.
import { isLargeScore, sum } from '../../numbers.js';
import type { FileSeat, FileTable } from '../../results-file.js';
import { hasNonPlayerWord, isNonPlayerName, isTotalName } from '../../words/non-players.js';
import { followsAPattern } from './chance.js';
import { SUMMARIES, type Summary } from './formulas.js';
import type { NameTest } from './score-lists.js';

/** How far a total may be out, if it was added up by hand or before a score was corrected. */
const SLIP = 0.05;

/** What a summary may be of. The last leaves out other rows that are named like one. */
const GROUPS = ["the others' scores", 'the scores above it', "the players' scores"] as const;
/** Two of three players may well tie for last, and one may be half way between the others. */
const PROVED_BY_TWO = ['sum', 'highest', 'count'];

export interface Sitting {
  readonly seat: FileSeat;
  readonly table: FileTable;
}

export interface TableSummary {
  /** A key of `SUMMARIES`. */
  readonly kind: string;
  readonly group: (typeof GROUPS)[number];
  /** `partial` is a formula that misses the newest rows. */
  readonly fit: 'exact' | 'rough' | 'partial';
}

export function summaryInWords({ kind, group, fit }: TableSummary): string {
  return `${fit === 'rough' ? 'about ' : ''}the ${kind} of ${fit === 'partial' ? 'some of ' : ''}${group}`;
}

/** `isHinted` says whether a name has a word such as Total or Best in it. */
export function summaryOf(all: readonly Sitting[], isHinted: NameTest): TableSummary | undefined {
  const sittings = all.filter(({ seat }) => seat.score);
  if (!sittings.some(({ table }) => table.seats.length > 2)) return undefined;
  const isNamedSo = isNamedAsSummary(sittings, isHinted);
  const isLarge = sittings.some(({ table }) =>
    table.seats.some(({ score }) => isLargeScore(score)),
  );
  if (!isNamedSo && (sittings.length < 2 || !isLarge)) {
    return isHeadCount(sittings) ? { kind: 'count', group: GROUPS[0], fit: 'exact' } : undefined;
  }

  const groupWith = groupFinder(sittings, isHinted);
  // Where many have the best or the worst score, one more who has it is no surprise.
  const isCommon = sittings.some(
    ({ seat, table }) => table.seats.filter(({ score }) => score === seat.score).length > 2,
  );
  if (isNamedSo || !isCommon || sittings.length > 3) {
    for (const [kind, summary] of Object.entries(SUMMARIES)) {
      const group = groupWith(summary, isNamedSo || PROVED_BY_TWO.includes(kind) ? 2 : 3);
      if (group) return { kind, group, fit: 'exact' };
    }
  }
  const group = groupWith(sum, 3, SLIP);
  if (group && (isNamedSo || !isPatterned(sittings))) return { kind: 'sum', group, fit: 'rough' };
  const isPartial = sittings.every((each) => isTotalName(each.seat.name) && isSumOfTheFirst(each));
  return isPartial ? { kind: 'sum', group: GROUPS[0], fit: 'partial' } : undefined;
}

/** Finds the group, of at least `fewest` scores, of which the name has a summary at every table. */
function groupFinder(
  sittings: readonly Sitting[],
  isHinted: NameTest,
): (summary: Summary, fewest: number, slip?: number) => TableSummary['group'] | undefined {
  // Most names fail at their first table, so the later ones' groups are never worked out.
  const known = new Map<FileSeat, number[][]>();
  const groupsAt = ({ seat, table: { seats } }: Sitting): number[][] => {
    const scoresAmong = (some: readonly FileSeat[]): number[] =>
      some.filter((other) => other !== seat && other.score !== null).map(({ score }) => score ?? 0);
    const groups =
      known.get(seat) ??
      [seats, seats.slice(0, seats.indexOf(seat)), seats.filter(({ name }) => !isHinted(name))].map(
        scoresAmong,
      );
    known.set(seat, groups);
    return groups;
  };
  return (summary, fewest, slip = 0) =>
    GROUPS.find((_, nth) =>
      sittings.every((sitting) => {
        const [score, scores = []] = [sitting.seat.score ?? 0, groupsAt(sitting)[nth]];
        return (
          scores.length >= fewest && Math.abs(summary(scores) - score) <= Math.abs(score * slip)
        );
      }),
    );
}

/** Max and George Best, with players above and below them, are players too. */
function isNamedAsSummary(sittings: readonly Sitting[], isHinted: NameTest): boolean {
  const name = sittings[0]?.seat.name ?? '';
  const isPlayer = (seat: FileSeat): boolean => !hasNonPlayerWord(seat.name);
  const isAmongPlayers = ({ seat, table: { seats } }: Sitting): boolean =>
    seats.slice(0, seats.indexOf(seat)).some(isPlayer) &&
    seats.slice(seats.indexOf(seat) + 1).some(isPlayer);
  return isHinted(name) && (isNonPlayerName(name) || !sittings.some(isAmongPlayers));
}

/** Small scores often fit by chance, and on a scale of points the winner has one for each opponent. */
function isHeadCount(sittings: readonly Sitting[]): boolean {
  const othersAt = ({ table }: Sitting): number =>
    table.seats.filter(({ score }) => score !== null).length - 1;
  const isBeaten = ({ seat, table }: Sitting): boolean =>
    table.seats.some(({ score }) => (score ?? 0) > (seat.score ?? 0));
  return (
    sittings.length > 2 &&
    sittings.every((each) => othersAt(each) > 3 && each.seat.score === othersAt(each)) &&
    sittings.some(isBeaten)
  );
}

function isPatterned(sittings: readonly Sitting[]): boolean {
  return followsAPattern(sittings.map(({ table }) => table.seats.map(({ score }) => score ?? 0)));
}

function isSumOfTheFirst({ seat, table }: Sitting): boolean {
  let total = 0;
  return table.seats.some(
    (other, nth) => other !== seat && (total += other.score ?? 0) === seat.score && nth > 0,
  );
}
