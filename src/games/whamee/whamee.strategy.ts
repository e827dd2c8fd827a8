import { countOf, FACES } from '../../core/kit/faces.js';
import type { LegalMove, Move } from '../../core/kit/game.js';
import { type Appraisal, bestOf, type Strategy } from '../../core/kit/strategy.js';
import { scoreOf, seatsPlaying } from '../../core/kit/turn-order.js';
import { odds, oddsShape } from './whamee.odds.js';
import { cardOf, legalMoves } from './whamee.rules.js';
import { ALL_DICE } from './whamee.scoring.js';
import { CATEGORIES, type WhameePosition, type WhameeShapes } from './whamee.shapes.js';
import {
  openOn,
  pointsToCome,
  rollValueFor,
  solve,
  type WhameeSolution,
  type Worth,
} from './whamee.solver.js';

/** Bank a combination on sight; else collect the commonest face, and take the most points. */
function casualMove(position: WhameePosition): Move<WhameeShapes> {
  const { phase, dice } = position.state;
  if (phase === 'OPEN' || phase === 'ROLL_OR_BANK') return { move: 'roll', input: {} };
  const banks = legalMoves(position).filter((legal) => legal.move === 'bank');
  const bank = bestOf(banks, ({ points = 0 }) => points);
  const isCombination =
    !bank.input.scratch && CATEGORIES.indexOf(bank.input.category) >= FACES.length;
  const commonest = bestOf(FACES.toReversed(), (face) => countOf(dice, face));
  const alike = dice.filter((face) => face === commonest);
  if (phase === 'BANK' || isCombination || alike.length === ALL_DICE) return bank;
  return { move: 'keep', input: { dice: alike } };
}

/** On the match's very last turn, only the total to beat matters, if it is still in doubt. */
function chanceToWin(solution: WhameeSolution, position: WhameePosition): Worth | undefined {
  const { turnSeat, state } = position;
  const rivals = seatsPlaying(position).filter((seat) => seat !== turnSeat);
  const open = CATEGORIES.flatMap((name, at) => (cardOf(position)[name] === null ? [at] : []));
  const rivalsAreDone = state.cards.every((card, seat) => !rivals.includes(seat) || !openOn(card));
  if (open.length > 1 || !rivalsAreDone) return undefined;
  const behind =
    Math.max(...rivals.map((seat) => scoreOf(position, seat))) - scoreOf(position, turnSeat);
  const most = Math.max(...open.flatMap((category) => [...(solution.points[category] ?? [])]));
  if (behind < 0 || behind > most) return undefined;
  return (_, points) => (1 + Math.sign(points - behind)) / 2;
}

function appraise(solution: WhameeSolution, position: WhameePosition): Appraisal<WhameeShapes> {
  const { options, state } = position;
  const { rollsLeft } = state;
  const open = openOn(cardOf(position));
  const toWin = chanceToWin(solution, position);
  const worth = toWin ?? pointsToCome(solution, open);
  const rolling = rollsLeft > 0 && rollValueFor(solution, options, { open, worth, rollsLeft });
  const valueOf = (legal: LegalMove<WhameeShapes>): number => {
    if (legal.move === 'bank')
      return worth(CATEGORIES.indexOf(legal.input.category), legal.points ?? 0);
    return rolling ? rolling(legal.move === 'keep' ? legal.input.dice : state.kept) : NaN;
  };
  return { unit: toWin ? 'WIN_CHANCE' : 'POINTS', valueOf };
}

export default {
  casualMove,
  solver: { oddsShape, solve, odds, appraise },
} satisfies Strategy<WhameeShapes>;
