import type { FileTable } from '../../results-file.js';

/** A ruling may overturn a score now and then. Seats that are read as places do so far more often. */
export const USUAL_SHARE_OVERTURNED = 0.2;

/** Whether someone is placed behind a lower score. */
export function runsAgainstScores({ seats }: Pick<FileTable, 'seats'>): boolean {
  const scores = seats
    .flatMap(({ score, place }) => (score === null || place === null ? [] : { score, place }))
    .sort((a, b) => a.place - b.place || b.score - a.score)
    .map(({ score }) => score);
  return scores.some((score, index) => score > (scores[index - 1] ?? Infinity));
}
