// What the calculator's threads run.
import { MAX_FIXTURES_SHOWN } from '../../core/tournaments/limits.js';
import type { Tournament } from '../../core/tournaments/model.js';
import { type Fixtures, fixturesToCome } from '../../core/tournaments/seating/round-robin.js';
import { type SeatingRequest, seatRound } from '../../core/tournaments/seating/seating.js';

export { standingsOf } from '../../core/tournaments/standings/standings.js';

export function seat(task: [Tournament, SeatingRequest]): ReturnType<typeof seatRound> {
  return seatRound(...task);
}

export function fixtures(tournament: Tournament): Fixtures {
  return fixturesToCome(tournament, MAX_FIXTURES_SHOWN);
}
