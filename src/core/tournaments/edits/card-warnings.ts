// What looks wrong on a score card.
import type { ScoreRange } from '../../kit/game.js';
import type { SeatResult } from '../model.js';
import { warning, type Warning } from '../warnings.shapes.js';

/** Where the game names no range, a score is in doubt that is so many times any other's. */
const TIMES_THE_OTHERS = 20;
const ALWAYS_LIKELY = 100;

export function cardWarnings(
  result: readonly SeatResult[],
  where: string,
  likely: ScoreRange | undefined,
): Warning[] {
  const players = result.filter(({ forfeit }) => !forfeit);
  const { least, most } = likely ?? rangeAround(players);
  const warnings = players.flatMap(({ entrantId, score, place }) => {
    const about = { entrantIds: [entrantId] };
    if (score === null) {
      if (place !== null || players.length === 1) return [];
      return warning(
        'MISSING_SCORE',
        `{${entrantId}} has no score ${where}, which counts as 0.`,
        about,
      );
    }
    if (score >= least && score <= most) return [];
    const usual = likely
      ? `outside what this game gives (${figure(least)} to ${figure(most)})`
      : "from the table's other scores";
    return warning(
      'UNLIKELY_SCORE',
      `{${entrantId}} has ${figure(score)} ${where}, which is far ${usual}.`,
      about,
    );
  });
  if (players.length > 0 && players.every(({ place }) => place !== null && place > 1)) {
    const detail = `Nobody is placed first ${where}, so the best place given counts as a win. If nobody won, make every seat a forfeit.`;
    warnings.push(
      warning('NOBODY_FIRST', detail, { entrantIds: players.map(({ entrantId }) => entrantId) }),
    );
  }
  return warnings;
}

function rangeAround(seats: readonly SeatResult[]): ScoreRange {
  const sizes = seats.map(({ score }) => Math.abs(score ?? 0)).sort((a, b) => b - a);
  const most = sizes[1] ? Math.max(ALWAYS_LIKELY, TIMES_THE_OTHERS * sizes[1]) : Infinity;
  return { least: -most, most };
}

function figure(score: number): string {
  return score.toLocaleString('en');
}
