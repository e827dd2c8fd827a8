// Which of a tournament's rounds each round of a file is.
import { groupBy, Tally } from '../../../core/tournaments/collections.js';
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import type { SeatResult } from '../../../core/tournaments/model.js';
import type { RoundState } from '../../../core/tournaments/state.js';
import { type FileRefusal, inDoubt, isRefusal, unreadable } from '../file-refusal.js';
import { isLargeScore } from '../numbers.js';
import { type FileRound, type FileSeat, type ResultsFile, seatsAt } from '../results-file.js';
import { quoted } from '../wording.js';
import type { Roster } from './import-entrants.js';

/** So many seats are enough to know a round again. */
const SEATS_COMPARED = 10;

/**
 * A file without rounds is round 1. Dates and names follow the file's numbered rounds, and a
 * "Final" without a number follows all others.
 */
export function roundNumbering(
  stored: readonly RoundState[],
  file: ResultsFile,
  roster: Roster,
): ((round: FileRound) => number) | FileRefusal {
  const fileRounds = [
    ...new Set([...file.tables, ...file.entrantRows].flatMap(({ round }) => round ?? [])),
  ];
  const isUnnumbered = fileRounds.some(
    ({ number, isFinal, name }) => number === null && !isFinal && !name,
  );
  const hasFinal = fileRounds.some(({ isFinal }) => isFinal);
  if (isUnnumbered && stored.some(({ number, isFinal }) => number > 1 && !(isFinal && hasFinal))) {
    return unreadable(
      'The tournament is past its first round, so the file needs a Round column. Or say in its layout which round it is.',
    );
  }
  const lastNumbered = Math.max(+isUnnumbered, ...fileRounds.map(({ number }) => number ?? 0));
  const first = file.given.firstRound ?? (lastNumbered > 0 ? lastNumbered + 1 : undefined);
  const numbers =
    first === undefined ? namedNumbers(stored, file, roster) : countedFrom(first, file);
  if (isRefusal(numbers)) return numbers;

  const named = new Map(file.namedRounds.map((name, index) => [name, numbers[index]]));

  const last = Math.max(lastNumbered, numbers.at(-1) ?? 0, stored.at(-1)?.number ?? 0);
  const final = stored.findLast(({ isFinal }) => isFinal)?.number ?? last + 1;
  return ({ number, isFinal, name }) => number ?? named.get(name ?? '') ?? (isFinal ? final : 1);
}

function countedFrom(first: number, { namedRounds }: ResultsFile): number[] {
  return namedRounds.map((_, index) => first + index);
}

/** A tournament's rounds have only numbers, so a date is known again by its scores, or asked about. */
function namedNumbers(
  stored: readonly RoundState[],
  file: ResultsFile,
  roster: Roster,
): number[] | FileRefusal {
  const { namedRounds, given } = file;
  const last = stored.findLast(({ tables }) => tables.some(({ result }) => result))?.number;
  if (last === undefined || namedRounds.length === 0) return countedFrom(1, file);
  if (last === 1 && namedRounds.length === 1 && addsToRound(stored[0], file, roster)) return [1];
  const alike = storedRoundsLike(stored, file, roster);
  const [first, another] = startsThatFit(alike);
  if (first !== undefined && another === undefined) return countedFrom(first, file);
  const withGaps = numbersWithGaps(alike, last);
  if (withGaps) return withGaps;

  const starts = new Set([last + 1, Math.max(1, last + 1 - namedRounds.length), 1]);
  const choices = [...starts].map((firstRound): { label: string; layout: Layout } => ({
    label: firstRound > last ? `A new one, round ${firstRound}` : `Round ${firstRound}, corrected`,
    layout: { ...given, firstRound },
  }));
  const question = `The tournament has results up to round ${last}. Which round is ${quoted(namedRounds[0])}?`;
  return inDoubt({ question, choices });
}

/** More tables of the same evening: other players, under other labels. */
function addsToRound(round: RoundState | undefined, file: ResultsFile, { idOf }: Roster): boolean {
  const played = round?.tables.filter(({ result }) => result) ?? [];
  const labels = new Set(played.map(({ label }) => label));
  const players = new Set(played.flatMap(({ entrantIds }) => entrantIds));
  return file.tables.every(
    ({ label, seats }) =>
      label !== null && !labels.has(label) && !seats.some((seat) => players.has(idOf(seat))),
  );
}

/** For each named round, the numbers of the stored rounds that have its scores. */
function storedRoundsLike(
  stored: readonly RoundState[],
  file: ResultsFile,
  { idOf }: Roster,
): number[][] {
  const keyOf = (id: string, { score, place }: SeatResult | FileSeat): string =>
    `${id} ${score} ${place}`;
  const storedSeats = stored.flatMap(({ number, tables }) =>
    tables.flatMap(({ result }) =>
      (result ?? []).map((seat) => ({ number, key: keyOf(seat.entrantId, seat) })),
    ),
  );
  const roundsWith = groupBy(storedSeats, ({ key }) => key);
  const tablesIn = groupBy(file.tables, ({ round }) => round.name);

  return file.namedRounds.map((name) => {
    const seats = seatsAt(tablesIn.get(name) ?? []).slice(0, SEATS_COMPARED);
    const hits = seats
      .flatMap((seat) => roundsWith.get(keyOf(idOf(seat), seat)) ?? [])
      .map(({ number }) => number);
    const votes = new Tally(hits);
    const needed = votesNeeded(seats, file.namedRounds.length);
    return [...new Set(hits)].filter((number) => votes.of(number) >= needed);
  });
}

/** The numbers for the first named round at which every round that is stored already meets itself. */
function startsThatFit(alike: readonly number[][]): number[] {
  const known = alike
    .map((numbers, index) => numbers.map((number) => number - index))
    .filter(({ length }) => length > 0);
  return (known[0] ?? []).filter(
    (start) => start >= 1 && known.every((each) => each.includes(start)),
  );
}

/** A file may skip stored rounds. Each that is known keeps its number, and new ones follow the `last`. */
function numbersWithGaps(alike: readonly number[][], last: number): number[] | undefined {
  const numbers: number[] = [];
  for (const [known, another] of alike) {
    const previous = numbers.at(-1) ?? 0;
    const number = known ?? (previous >= last ? previous + 1 : 0);
    if (another !== undefined || number <= previous) return undefined;
    numbers.push(number);
  }
  return numbers;
}

/** Places and small scores often repeat, so they count only if all agree, in a file of several rounds. */
function votesNeeded(seats: readonly FileSeat[], rounds: number): number {
  if (seats.some(({ score }) => isLargeScore(score))) return Math.floor(seats.length / 2) + 1;
  return rounds > 1 ? seats.length : Infinity;
}
