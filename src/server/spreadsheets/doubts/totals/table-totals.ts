// A name that has the sum, the highest or the like of all the other scores at its table.
import { groupBy } from '../../../../core/tournaments/collections.js';
import { memoized } from '../../formats/cells.js';
import { type FileSeat, type FileTable, isTelling } from '../../results-file.js';
import { isLabel, isSummary, mayBeLabel, mayBeSummary } from '../../words/cell-words.js';
import { followsAPattern } from './chance.js';
import { sum } from './formulas.js';
import type { Suspect } from './score-lists.js';

type Summary = (scores: readonly number[]) => number;

export const SUMMARIES: Record<string, Summary> = {
  sum,
  highest: (scores) => scores.reduce((a, b) => Math.max(a, b)),
  lowest: (scores) => scores.reduce((a, b) => Math.min(a, b)),
  average: (scores) => Math.round(sum(scores) / scores.length),
  count: (scores) => scores.length,
  median: (scores) => {
    const sorted = scores.toSorted((a, b) => a - b);
    const middle = (sorted.length - 1) / 2;
    return Math.round(((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2);
  },
};
/** How far a total may be out, if it was added up by hand or before a score was corrected. */
const SLIP = 0.05;

/** What a summary may be of. The last leaves out other rows that are named like one. */
const GROUPS = ["the others' scores", 'the scores above it', "the players' scores"];

interface Sitting {
  readonly seat: FileSeat;
  readonly table: FileTable;
}

/** `isTrusted` says that the file has an export's headings. */
export function tableTotals(
  tables: readonly FileTable[],
  isTrusted: boolean,
  isSettled: (name: string) => boolean,
): Suspect[] {
  const isHinted = memoized((name) => mayBeSummary(String(name)));
  // Totals stand above or below the players, unless their name gives them away.
  const inTheMiddle = new Set<string>();
  for (const { seats } of tables) for (const { name } of seats.slice(1, -1)) inTheMiddle.add(name);
  const sittings: Sitting[] = [];
  for (const table of tables) {
    for (const seat of table.seats) {
      if (!inTheMiddle.has(seat.name) || isHinted(seat.name)) sittings.push({ seat, table });
    }
  }

  // From the foot up, since the row of best scores is as high as the best player's.
  const players = [...groupBy(sittings, ({ seat }) => seat.name)].reverse();
  players.sort(([a], [b]) => Number(isHinted(b)) - Number(isHinted(a)));
  const found = players.flatMap(([name, own]) => {
    const isSeatedAsUsual = isTrusted && (own.length < tables.length || !sitsTwiceInARound(own));
    // Under an export's headings, only a "Sum" that really is one is doubted wherever it sits.
    if (isSeatedAsUsual && !(isSummary(name) && own.some(({ seat }) => isTelling(seat)))) return [];
    const kind = summaryKind(own, isHinted);
    if (!kind || isSettled(name) || (isSeatedAsUsual && !kind.startsWith('the sum'))) return [];
    const hasZero = own.some(
      ({ seat, table }) => seat.score === 0 && table.seats.some(({ score }) => score),
    );
    return { name, kind, hasZero };
  });
  // Any but a sum may only mirror the first, and is looked at again without it.
  return found
    .filter(({ kind }, nth) => nth === 0 || kind.startsWith('the sum of the'))
    .map(({ name, kind, hasZero }) => ({
      name,
      reason: hasZero ? `has either 0 or ${kind}` : `always has ${kind}`,
    }));
}

/** Max and George Best, with players above and below them, are players too. */
function isNamedAsSummary(own: readonly Sitting[], isHinted: (name: string) => boolean): boolean {
  const name = own[0]?.seat.name ?? '';
  const isPlayer = (seat: FileSeat): boolean => !mayBeLabel(seat.name);
  const isAmongPlayers = ({ seat, table: { seats } }: Sitting): boolean =>
    seats.slice(0, seats.indexOf(seat)).some(isPlayer) &&
    seats.slice(seats.indexOf(seat) + 1).some(isPlayer);
  return isHinted(name) && (isLabel(name) || !own.some(isAmongPlayers));
}

/** Small scores often fit by chance, and on a scale of points the winner has one for each opponent. */
function isHeadCount(own: readonly Sitting[]): boolean {
  const othersAt = ({ table }: Sitting): number =>
    table.seats.filter(({ score }) => score !== null).length - 1;
  const isBeaten = ({ seat, table }: Sitting): boolean =>
    table.seats.some(({ score }) => (score ?? 0) > (seat.score ?? 0));
  return (
    own.length > 2 &&
    own.every((each) => othersAt(each) > 3 && each.seat.score === othersAt(each)) &&
    own.some(isBeaten)
  );
}

function sitsTwiceInARound(own: readonly Sitting[]): boolean {
  return new Set(own.map(({ table }) => table.round)).size < own.length;
}

/** Such as "the sum of the others' scores". */
function summaryKind(
  own: readonly Sitting[],
  isHinted: (name: string) => boolean,
): string | undefined {
  const telling = own.filter(({ seat }) => seat.score);
  const isNamedSo = isNamedAsSummary(telling, isHinted);
  const isLarge = telling.some(({ table }) => table.seats.some(isTelling));
  if (!telling.some(({ table }) => table.seats.length > 2)) return undefined;
  if (!isNamedSo && (telling.length < 2 || !isLarge))
    return isHeadCount(telling) ? `the count of ${GROUPS[0]}` : undefined;

  const known = new Map<FileSeat, number[][]>();
  /** In the order of `GROUPS`. */
  const groupsOf = (seat: FileSeat, seats: readonly FileSeat[]): number[][] => {
    const scoresOf = (some: readonly FileSeat[]): number[] =>
      some.filter((other) => other !== seat && other.score !== null).map(({ score }) => score ?? 0);
    const groups =
      known.get(seat) ??
      [seats, seats.slice(0, seats.indexOf(seat)), seats.filter(({ name }) => !isHinted(name))].map(
        scoresOf,
      );
    known.set(seat, groups);
    return groups;
  };
  /** The group of which it has this summary at every table. */
  const groupWith = (summary: Summary, fewest: number, slip = 0): string | undefined =>
    GROUPS.find((_, nth) =>
      telling.every(({ seat, table: { seats } }) => {
        const [score, scores = []] = [seat.score ?? 0, groupsOf(seat, seats)[nth]];
        return (
          scores.length >= fewest && Math.abs(summary(scores) - score) <= Math.abs(score * slip)
        );
      }),
    );
  // Two of three players may well tie for last, and one may be half way between the others.
  const [kind] = Object.entries(SUMMARIES).flatMap(([name, summary]) => {
    const group = groupWith(
      summary,
      isNamedSo || ['sum', 'highest', 'count'].includes(name) ? 2 : 3,
    );
    return group ? `the ${name} of ${group}` : [];
  });
  // Where many have the best or the worst score, one more who has it is no surprise.
  const isCommon = telling.some(
    ({ seat, table }) => table.seats.filter(({ score }) => score === seat.score).length > 2,
  );
  if (kind && (isNamedSo || !isCommon || telling.length > 3)) return kind;
  const isPatterned = (): boolean =>
    followsAPattern(telling.map(({ table }) => table.seats.map(({ score }) => score ?? 0)));
  const nearly = groupWith(sum, 3, SLIP);
  if (nearly && (isNamedSo || !isPatterned())) return `about the sum of ${nearly}`;
  const isSumOfTheFirst = ({ seat, table }: Sitting): boolean => {
    let total = 0;
    return table.seats.some(
      (other, nth) => other !== seat && (total += other.score ?? 0) === seat.score && nth > 0,
    );
  };
  // A formula that misses the newest rows.
  return telling.every((each) => isSummary(each.seat.name) && isSumOfTheFirst(each))
    ? `the sum of some of ${GROUPS[0]}`
    : undefined;
}
