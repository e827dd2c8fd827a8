import { withNames } from '../../../core/tournaments/edits/mentions.js';
import { firstRoundWithNewResult } from '../../../core/tournaments/edits/summary.js';
import type { Standing } from '../../../core/tournaments/standings/standing.shapes.js';
import { namesById } from '../../../core/tournaments/state.js';
import type { Revision } from '../storage/revision.js';
import { type Changes, MOST_MOVES_SHOWN } from './history.shapes.js';

export function showChanges(
  { before, after, difference, summary, notes }: Revision,
  was: readonly Standing[],
  is: readonly Standing[],
): Changes {
  const earlier = new Map(was.map((line) => [line.entrant.id, line]));
  const moves = is.flatMap(({ entrant, rank, points }) => {
    const old = earlier.get(entrant.id);
    if (!old || (old.rank === rank && old.points === points)) return [];
    return { entrant, rankBefore: old.rank, rank, pointsBefore: old.points, points };
  });
  moves.sort((a, b) => Number(a.points === a.pointsBefore) - Number(b.points === b.pointsBefore));
  const corrected = firstRoundWithNewResult(difference);
  const texts = namesById(after);
  for (const { id, text } of notes) texts.set(id, text);
  return {
    summary: withNames(summary, texts),
    standings: moves.slice(0, MOST_MOVES_SHOWN),
    laterRounds: before.rounds.map(({ number }) => number).filter((number) => number > corrected),
  };
}
