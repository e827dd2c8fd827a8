import type { Move } from '../../core/kit/game.js';
import { bestOf, type Strategy } from '../../core/kit/strategy.js';
import { appraise, pointsToLead } from './greedy.expert.js';
import { odds, oddsShape } from './greedy.odds.js';
import { legalMoves, mayBank } from './greedy.rules.js';
import type { GreedyPosition, GreedyShapes } from './greedy.shapes.js';
import { solve } from './greedy.solver.js';

const DICE_WORTH_ROLLING = 4;

/** Keep all that scores, and roll on while four dice are left. Go for a win that is in reach. */
function casualMove(position: GreedyPosition): Move<GreedyShapes> {
  const { phase, offer, diceLeft, turnPoints, lastRoundAfter } = position.state;
  if (phase === 'KEEP') return bestOf(legalMoves(position), ({ points = 0 }) => points);
  if (phase === 'OPEN') {
    const inherit = offer !== null && offer.diceLeft >= DICE_WORTH_ROLLING - 1;
    return { move: 'roll', input: inherit ? { inherit } : {} };
  }
  const isLastTurn = lastRoundAfter !== null;
  const wins = (isLastTurn || !position.options.lastRound) && turnPoints >= pointsToLead(position);
  const stops = wins || (!isLastTurn && diceLeft < DICE_WORTH_ROLLING);
  return { move: stops && mayBank(position) ? 'bank' : 'roll', input: {} };
}

export default {
  casualMove,
  solver: { oddsShape, solve, odds, appraise },
} satisfies Strategy<GreedyShapes>;
