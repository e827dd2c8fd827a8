import type { EventState } from '../state.js';
import type { Standing } from './standing.shapes.js';

/** First in a finished tournament is not enough: where nobody came, nobody has won. */
export function isChampion({ status }: Pick<EventState, 'status'>, line: Standing): boolean {
  const hasTakenPart = line.wins > 0 || line.played > line.forfeits;
  return status === 'FINISHED' && line.rank === 1 && !line.isOut && hasTakenPart;
}
