// A sheet whose figures follow from the results that were read holds standings, and no more results.
import { groupBy } from '../../../../core/tournaments/collections.js';
import { nameKey } from '../../../../core/tournaments/names.js';
import { placeSeats } from '../../../../core/tournaments/standings/places.js';
import { memoized } from '../../formats/cells.js';
import { isNamedAsStandings, isSeated } from '../../layout/laid-out-sheet.js';
import { areRanks, isInScale, sizeOf, sum } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';
import { type FileTable, seatsAt } from '../../results-file.js';
import { BEST_FEW, SUMMARIES } from '../formulas.js';

interface Game {
  readonly score: number;
  /** The part of the table that the player beat, with a half for a draw. */
  readonly points: number;
  readonly isWin: boolean;
}

/** A figure on the sheet, and what a measure gives for the same player. */
type Pair = readonly [figure: number, measure: number];

/** What standings may show of a player, or be in the order of. */
const MEASURES: readonly ((games: readonly Game[]) => number)[] = [
  ...[...SUMMARIES, ...BEST_FEW].map(
    ({ of }) =>
      (games: readonly Game[]) =>
        of(games.map(({ score }) => score)),
  ),
  (games) => sum(games.map(({ points }) => points)),
  (games) => sum(games.map(({ points }) => points * 2)),
  (games) => games.filter(({ isWin }) => isWin).length,
  (games) => sum(games.map(({ points }) => (points === 1 ? 3 : Math.floor(points * 2)))),
];

/** By its exact figures, or by two signs: its name, its order, and figures that are not like scores. */
export function standingsTest(read: readonly FileTable[]): (sheet: Reading) => boolean {
  const keyOf = memoized((name) => nameKey(String(name)));
  const played = read.flatMap(({ seats }) =>
    placeSeats(seats.map((seat) => ({ ...seat, entrantId: keyOf(seat.name) }))).map(
      ({ entrantId, score, place, sharedBy }) => ({
        entrantId,
        score: score ?? 0,
        points: (seats.length - place - (sharedBy - 1) / 2) / (seats.length - 1),
        isWin: place === 1 && sharedBy === 1,
      }),
    ),
  );
  const gamesOf = groupBy(played, ({ entrantId }) => entrantId);
  const measuresOf = memoized((name) => {
    const games = gamesOf.get(keyOf(name));
    return games ? MEASURES.map((measure) => measure(games)) : [];
  });
  const scores = played.map(({ score }) => score);
  const isLikeScores = (size: number): boolean =>
    isInScale(size, sizeOf(scores)) && scores.some((score) => Math.abs(score) * 1.5 > size);

  return ({ sheet, tables }) => {
    if (isSeated(sheet)) return false;
    const seats = seatsAt(tables).filter(({ score, place }) => score ?? place);
    const figures = seats.map(({ score, place }) => score ?? place ?? 0);
    const byMeasure = MEASURES.map((_, measure) =>
      seats.map(({ name }, nth): Pair => [figures[nth] ?? 0, measuresOf(name)[measure] ?? NaN]),
    );
    if (byMeasure.some((pairs) => pairs.every(([a, b]) => a === Math.round(b)))) return true;
    const signs = [
      isNamedAsStandings(sheet),
      byMeasure.some(isInOrder),
      areRanks(figures) || !isLikeScores(sizeOf(figures)),
    ];
    return signs.filter(Boolean).length > 1;
  };
}

/** The figures rise with the measure, as points do, or fall with it, as ranks do. */
function isInOrder(pairs: readonly Pair[]): boolean {
  const measures = new Set(pairs.map(([, measure]) => measure));
  if (measures.has(NaN) || measures.size < 2) return false;
  return [1, -1].some((way) =>
    pairs
      .toSorted((a, b) => a[1] - b[1] || way * (a[0] - b[0]))
      .every(([figure], nth, all) => way * (figure - (all[nth - 1]?.[0] ?? figure)) >= 0),
  );
}
