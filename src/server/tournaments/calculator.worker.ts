// What the calculator's threads run.
import type { Tournament } from '../../core/tournaments/model.js';
import { type SeatingRequest, seatRound } from '../../core/tournaments/seating/seating.js';

export { standingsOf } from '../../core/tournaments/standings/standings.js';

export function seat(task: [Tournament, SeatingRequest]): ReturnType<typeof seatRound> {
  return seatRound(...task);
}
