import type { LegalMove, Move } from '../../core/kit/game.js';
import type { Appraisal, Strategy } from '../../core/kit/strategy.js';
import { seatsPlaying } from '../../core/kit/turn-order.js';
import { odds, oddsShape } from './ship-captain-crew.odds.js';
import type {
  ShipCaptainCrewPosition as Position,
  ShipCaptainCrewShapes as Shapes,
} from './ship-captain-crew.shapes.js';
import { NO_CARGO, rollValueFor, type Solution, solve } from './ship-captain-crew.solver.js';

const FAIR_CARGO = 6;

/** Name the least ante, and bank a cargo of 6 or more, whatever the others have. */
function casualMove({ state }: Position): Move<Shapes> {
  if (state.phase === 'ANTE') return { move: 'ante', input: { chips: 1 } };
  return { move: (state.cargo ?? NO_CARGO) >= FAIR_CARGO ? 'bank' : 'roll', input: {} };
}

/**
 * The chance that a cargo takes this pot, against the cargo showing and the seats still to roll,
 * each of which plays to beat it. A pot that stays counts as an even chance for all.
 */
function potChance({ reach }: Solution, position: Position): (cargo: number) => number {
  const seats = seatsPlaying(position);
  const done = position.state.turns.filter(({ seat }) => seats.includes(seat));
  const showing = Math.max(NO_CARGO, ...done.map(({ cargo }) => cargo ?? NO_CARGO));
  const showingIsTied = done.filter(({ cargo }) => cargo === showing).length > 1;
  const nobodyReaches = (cargo: number): number =>
    (1 - (reach[cargo] ?? 0)) ** (seats.length - done.length - 1);

  return (cargo) => {
    const highest = Math.max(cargo, showing);
    const unbeaten = nobodyReaches(highest + 1);
    const isTied = cargo === showing || (cargo < showing && showingIsTied);
    const standsAlone = isTied ? 0 : nobodyReaches(highest);
    return (cargo > showing ? standsAlone : 0) + (unbeaten - standsAlone) / seats.length;
  };
}

function appraise(solution: Solution, position: Position): Appraisal<Shapes> {
  const { options, state } = position;
  const worth = potChance(solution, position);
  const rolling = rollValueFor(options, worth);
  const valueOf = (legal: LegalMove<Shapes>): number => {
    if (legal.move === 'bank') return worth(state.cargo ?? NO_CARGO);
    const kept = legal.move === 'keep' ? legal.input.dice : state.kept;
    const chance = rolling(state.rollsLeft, state.setAside.length, kept);
    if (legal.move !== 'ante') return chance;
    const { chips } = legal.input;
    return chance * (state.pot + chips * seatsPlaying(position).length) - chips;
  };
  return { unit: state.phase === 'ANTE' ? 'CHIPS' : 'POT_CHANCE', valueOf };
}

export default {
  casualMove,
  solver: { oddsShape, solve, odds, appraise },
} satisfies Strategy<Shapes>;
