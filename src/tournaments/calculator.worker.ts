// What the calculator's threads run.
import type { Tournament } from './model.js';
import { type SeatingRequest, seatRound } from './seating/seating.js';

export { standingsOf } from './standings/standings.js';

export function seat(task: [Tournament, SeatingRequest]): ReturnType<typeof seatRound> {
  return seatRound(...task);
}
