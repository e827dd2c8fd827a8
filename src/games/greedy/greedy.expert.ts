// What a turn of 10,000 is played for at a real table, and so what each move is worth.
import type { LegalMove } from '../../core/kit/game.js';
import type { Appraisal } from '../../core/kit/strategy.js';
import { scoreOf, seatAfter, seatsPlaying } from '../../core/kit/turn-order.js';
import {
  leastToBank,
  mayInherit,
  mustRoll,
  passesTarget,
  penaltyOf,
  ZILCHES_FOR_PENALTY,
} from './greedy.rules.js';
import { keepsOf } from './greedy.scoring.js';
import type { GreedyPosition, GreedyShapes } from './greedy.shapes.js';
import { chanceToReach, type GreedySolution } from './greedy.solver.js';
import { diceLeftAfter, lookUp, solveTurn, type Stakes, STEP, zilchChance } from './greedy.turn.js';

/** How many more turn points are searched move by move. Past them, the turn counts as banked. */
const LOOK_AHEAD = 1000;

export function appraise(
  solution: GreedySolution,
  position: GreedyPosition,
): Appraisal<GreedyShapes> {
  const { state, options, turnSeat } = position;
  const { turnPoints, offer } = state;
  const keeps = state.phase === 'KEEP' ? keepsOf(state.dice, options) : [];
  const most = turnPoints + Math.max(0, ...keeps.map(({ points }) => points));
  const isDecisive =
    state.lastRoundAfter !== null || passesTarget(options, scoreOf(position, turnSeat) + most);
  const stakes = (isDecisive ? stakesOfTheMatch : stakesInPoints)(solution, position);

  const horizon = Math.max(most, offer?.points ?? 0, leastToBank(position)) + LOOK_AHEAD;
  const table = solveTurn(solution.offers, stakes, turnPoints, horizon);
  const rolling = (points: number, dice: number): number => lookUp(table, points, dice);

  const valueOf = ({ move, input, points = 0 }: LegalMove<GreedyShapes>): number => {
    if (move === 'bank') return stakes.bank(turnPoints, state.diceLeft);
    if (move === 'keep') {
      const [held, dice] = [
        turnPoints + points,
        diceLeftAfter(state.dice.length, input.dice.length, options),
      ];
      return Math.max(stakes.bank(held, dice), rolling(held, dice));
    }
    return input.inherit && offer
      ? rolling(offer.points, offer.diceLeft)
      : rolling(turnPoints, state.diceLeft);
  };
  return { unit: isDecisive ? 'WIN_CHANCE' : 'POINTS', valueOf };
}

function nextSeatInherits(position: GreedyPosition): boolean {
  return mayInherit({ ...position, turnSeat: seatAfter(position, position.turnSeat) });
}

/** The points banked, less what the offer gives the average rival and what zilches may cost. */
function stakesInPoints(solution: GreedySolution, position: GreedyPosition): Stakes {
  const { offers, meanBank, turnZilchChance } = solution;
  const least = leastToBank(position);
  const rivals = seatsPlaying(position).length - 1;
  const share = nextSeatInherits(position) ? 1 / rivals : 0;
  const freshTurn = lookUp(meanBank, 0, position.options.diceCount);
  const gift = (points: number, dice: number): number => {
    const excess =
      points > meanBank.to ? (points - meanBank.to) * (1 - zilchChance(offers, dice)) : 0;
    return Math.max(0, lookUp(meanBank, points, dice) + excess - freshTurn);
  };
  const bank = (points: number, dice: number): number =>
    points < least || mustRoll(position.options, dice)
      ? -Infinity
      : points - share * gift(points, dice);

  const zilchesToSpare = ZILCHES_FOR_PENALTY - 1 - (position.state.zilches[position.turnSeat] ?? 0);
  const zilch = -penaltyOf(position) * turnZilchChance ** zilchesToSpare;
  const beyond = (points: number, dice: number): number =>
    zilch * (1 - survival(solution, dice)) + bank(points, 1) * survival(solution, dice);
  return { zilch, bank, beyond };
}

/** The chance that points which are held with so many dice get banked, if that is the only aim. */
function survival({ offers, hotDiceSurvival }: GreedySolution, dice: number): number {
  return dice === offers.length ? hotDiceSurvival : 1;
}

/** The rivals whose last turn is over, and who therefore win a tie. */
function seatsDone(position: GreedyPosition): number[] {
  const { state, scores, turnSeat } = position;
  const first = state.lastRoundAfter ?? turnSeat;
  const order = (seat: number): number => (seat - first + scores.length) % scores.length;
  return seatsPlaying(position).filter((seat) => order(seat) < order(turnSeat));
}

/** The fewest turn points that make a winning bank, if no rival scores again. */
export function pointsToLead(position: GreedyPosition): number {
  const { turnSeat, options } = position;
  if (!options.lastRound) {
    return options.target + (options.mustExceed ? STEP : 0) - scoreOf(position, turnSeat);
  }
  const done = seatsDone(position);
  const totals = seatsPlaying(position).map(
    (seat) => scoreOf(position, seat) + (done.includes(seat) ? STEP : 0),
  );
  return Math.max(...totals) - scoreOf(position, turnSeat);
}

/** The chance to bank a total that no rival passes in the one turn that each has left, if any. */
function stakesOfTheMatch(solution: GreedySolution, position: GreedyPosition): Stakes {
  const { turnSeat, options } = position;
  const done = seatsDone(position);
  const heir = nextSeatInherits(position) ? seatAfter(position, turnSeat) : null;
  const chasers = seatsPlaying(position)
    .filter((seat) => options.lastRound && seat !== turnSeat && !done.includes(seat))
    .map((seat) => ({
      behind: scoreOf(position, turnSeat) - scoreOf(position, seat),
      least: leastToBank({ ...position, turnSeat: seat }),
      inherits: seat === heir,
    }));

  const least = leastToBank(position);
  const enough = Math.max(least, pointsToLead(position));
  const bank = (points: number, dice: number): number => {
    if (points < least || mustRoll(options, dice)) return -Infinity;
    if (points < enough) return 0;
    let chance = 1;
    for (const chaser of chasers) {
      const needed = Math.max(chaser.least, chaser.behind + points + STEP);
      const inheriting = chaser.inherits ? chanceToReach(solution, needed - points, dice) : 0;
      chance *= 1 - Math.max(chanceToReach(solution, needed, options.diceCount), inheriting);
    }
    return chance;
  };
  const justEnough = bank(enough, 1);
  const beyond = (points: number, dice: number): number =>
    points < enough
      ? chanceToReach(solution, enough - points, dice) * justEnough
      : bank(points, 1) * survival(solution, dice);
  return { zilch: 0, bank, beyond };
}
