import { scoreOf } from '../kit/turn-order.js';
import { type SimulatedMatch, winShares } from './simulation.js';
import { Mean } from './statistics.js';

/** What a series of matches came to. */
export class SimulationTotals {
  readonly seats: { wins: Mean; score: Mean }[];
  readonly rolls = new Mean();
  readonly moves = new Mean();
  stoppedAtRollLimit = 0;

  constructor(seatCount: number) {
    this.seats = Array.from({ length: seatCount }, () => ({ wins: new Mean(), score: new Mean() }));
  }

  add({ position, rolls, moves }: SimulatedMatch): void {
    const shares = winShares(position);
    this.seats.forEach(({ wins, score }, seat) => {
      wins.add(shares[seat] ?? 0);
      score.add(scoreOf(position, seat));
    });
    this.rolls.add(rolls);
    this.moves.add(moves);
    if (position.ending === 'ROLL_LIMIT') this.stoppedAtRollLimit++;
  }
}
