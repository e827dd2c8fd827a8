// How one name's scores follow from the others' at each of its tables.
import { isLargeScore } from '../../../numbers.js';
import type { FileSeat, FileTable } from '../../../results-file.js';
import { hasNonPlayerWord, isNonPlayerName, isTotalName } from '../../../words/non-players.js';
import { COUNT, type Formula, HIGHEST, SUM, SUMMARIES } from '../../formulas.js';
import { followsAPattern } from './chance.js';
import type { NameTest } from './score-lists.js';

/** How far a total may be out, if it was added up by hand or before a score was corrected. */
const SLIP = 0.05;
/** Two of three players may well tie for last, and one may be half way between the others. */
const PROVED_BY_TWO = [SUM, HIGHEST, COUNT];

export interface Sitting {
  readonly seat: FileSeat;
  readonly table: FileTable;
}

/** One name, wherever it has a score. */
interface Candidate {
  readonly sittings: readonly Sitting[];
  /** Its own name suggests a total, so that less proof will do. */
  readonly isNamedSo: boolean;
  /** Whether a name has a word such as Total or Best in it. */
  readonly isHinted: NameTest;
}

/** What a summary may be of. */
interface Group {
  readonly words: string;
  readonly seatsAt: (sitting: Sitting, isHinted: NameTest) => readonly FileSeat[];
}

const OTHERS: Group = { words: "the others' scores", seatsAt: ({ table }) => table.seats };
const GROUPS: readonly Group[] = [
  OTHERS,
  {
    words: 'the scores above it',
    seatsAt: ({ seat, table: { seats } }) => seats.slice(0, seats.indexOf(seat)),
  },
  {
    words: "the players' scores",
    seatsAt: ({ table }, isHinted) => table.seats.filter(({ name }) => !isHinted(name)),
  },
];

export interface TableSummary {
  readonly formula: Formula;
  readonly group: Group;
  readonly fit: 'exact' | 'rough' | 'partial';
}

export function summaryInWords({ formula, group, fit }: TableSummary): string {
  return `${fit === 'rough' ? 'about ' : ''}${formula.words} of ${fit === 'partial' ? 'some of ' : ''}${group.words}`;
}

export function summaryOf(all: readonly Sitting[], isHinted: NameTest): TableSummary | undefined {
  const sittings = all.filter(({ seat }) => seat.score);
  if (!sittings.some(({ table }) => table.seats.length > 2)) return undefined;
  const candidate = { sittings, isHinted, isNamedSo: isNamedAsSummary(sittings, isHinted) };
  if (mayFitByChance(candidate)) return asHeadCount(candidate);
  return asExactSummary(candidate) ?? asRoughSum(candidate) ?? asPartialSum(candidate);
}

/** An ordinary name at one table, or among small scores. */
function mayFitByChance({ sittings, isNamedSo }: Candidate): boolean {
  const isLarge = ({ table }: Sitting): boolean =>
    table.seats.some(({ score }) => isLargeScore(score));
  return !isNamedSo && (sittings.length < 2 || !sittings.some(isLarge));
}

/** 120 beside 50, 40 and 30. */
function asExactSummary(candidate: Candidate): TableSummary | undefined {
  const { sittings, isNamedSo } = candidate;
  // Where many have the best or the worst score, one more who has it is no surprise.
  const isCommonScore = sittings.some(
    ({ seat, table }) => table.seats.filter(({ score }) => score === seat.score).length > 2,
  );
  if (isCommonScore && !isNamedSo && sittings.length <= 3) return undefined;
  for (const formula of SUMMARIES) {
    const fewest = isNamedSo || PROVED_BY_TWO.includes(formula) ? 2 : 3;
    const group = groupThatGives(candidate, formula, { fewest, slip: 0 });
    if (group) return { formula, group, fit: 'exact' };
  }
  return undefined;
}

/** 118 beside 50, 40 and 30. */
function asRoughSum(candidate: Candidate): TableSummary | undefined {
  const group = groupThatGives(candidate, SUM, { fewest: 3, slip: SLIP });
  if (!group || (!candidate.isNamedSo && isPatterned(candidate.sittings))) return undefined;
  return { formula: SUM, group, fit: 'rough' };
}

/** "Total" with 90 beside 50, 40 and 30: a formula that misses the newest rows. */
function asPartialSum({ sittings }: Candidate): TableSummary | undefined {
  const fits = sittings.every((each) => isTotalName(each.seat.name) && isSumOfTheFirst(each));
  return fits ? { formula: SUM, group: OTHERS, fit: 'partial' } : undefined;
}

/** 5 beside five players. It must lose somewhere, as a winner may get a point for each opponent. */
function asHeadCount({ sittings }: Candidate): TableSummary | undefined {
  const countsTheOthers = ({ seat, table }: Sitting): boolean => {
    const others = table.seats.filter(({ score }) => score !== null).length - 1;
    return others > 3 && seat.score === others;
  };
  const isBeaten = ({ seat, table }: Sitting): boolean =>
    table.seats.some(({ score }) => (score ?? 0) > (seat.score ?? 0));
  const fits = sittings.length > 2 && sittings.every(countsTheOthers) && sittings.some(isBeaten);
  return fits ? { formula: COUNT, group: OTHERS, fit: 'exact' } : undefined;
}

/** The group, of at least `fewest` scores, of which the name has this formula at every table. */
function groupThatGives(
  { sittings, isHinted }: Candidate,
  { of }: Formula,
  { fewest, slip }: { fewest: number; slip: number },
): Group | undefined {
  return GROUPS.find((group) =>
    sittings.every((sitting) => {
      const own = sitting.seat.score ?? 0;
      const scores = group
        .seatsAt(sitting, isHinted)
        .filter((seat) => seat !== sitting.seat && seat.score !== null)
        .map(({ score }) => score ?? 0);
      return (
        scores.length >= fewest && Math.abs(Math.round(of(scores)) - own) <= Math.abs(own * slip)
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

function isPatterned(sittings: readonly Sitting[]): boolean {
  return followsAPattern(sittings.map(({ table }) => table.seats.map(({ score }) => score ?? 0)));
}

function isSumOfTheFirst({ seat, table }: Sitting): boolean {
  let total = 0;
  return table.seats.some(
    (other, nth) => other !== seat && (total += other.score ?? 0) === seat.score && nth > 0,
  );
}
