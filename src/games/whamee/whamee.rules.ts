import { selections, spell, without } from '../../core/kit/faces.js';
import type { LegalMove, Opening } from '../../core/kit/game.js';
import { Refusal } from '../../core/kit/refusal.js';
import {
  addScore,
  finish,
  leaveTable,
  seatAfter,
  update,
  winOutright,
} from '../../core/kit/turn-order.js';
import { ALL_DICE, firstRollBonusIn, isWhamee, pointsIn } from './whamee.scoring.js';
import {
  CATEGORIES,
  type WhameeCard,
  type WhameeCategory,
  type WhameeOptions,
  type WhameePosition,
  type WhameeShapes,
  type WhameeStep,
} from './whamee.shapes.js';

const BLANK_CARD = Object.fromEntries(CATEGORIES.map((category) => [category, null])) as WhameeCard;
const BANK_NOW = new Refusal('you have no re-rolls left: bank or scratch a category');

const freshTurn = ({ rerolls }: WhameeOptions): Omit<WhameePosition['state'], 'cards'> => ({
  phase: 'OPEN',
  dice: [],
  kept: [],
  rollsLeft: 1 + rerolls,
});

export function start(opening: Opening<WhameeShapes>): WhameePosition {
  const cards = opening.scores.map(() => BLANK_CARD);
  return { ...opening, state: { ...freshTurn(opening.options), cards } };
}

/** The card of the seat on turn. */
export function cardOf({ state, turnSeat }: WhameePosition): WhameeCard {
  return state.cards[turnSeat] ?? BLANK_CARD;
}

function isFirstRoll({ state, options }: WhameePosition): boolean {
  return state.rollsLeft === options.rerolls;
}

function bonusIn(category: WhameeCategory, position: WhameePosition): number {
  return isFirstRoll(position) ? firstRollBonusIn(category, position.options) : 0;
}

export function legalMoves(position: WhameePosition): LegalMove<WhameeShapes>[] {
  const { state, options } = position;
  const moves: LegalMove<WhameeShapes>[] = [];
  if (state.phase !== 'BANK') moves.push({ move: 'roll', input: {} });
  if (state.phase === 'OPEN') return moves;
  if (state.phase === 'CHOOSE') {
    for (const dice of selections(state.dice)) {
      if (dice.length < ALL_DICE) moves.push({ move: 'keep', input: { dice } });
    }
  }
  const card = cardOf(position);
  const open = CATEGORIES.filter((category) => card[category] === null);
  for (const category of open) {
    const points = pointsIn(category, state.dice, options);
    if (points === 0) continue;
    moves.push({ move: 'bank', input: { category }, points: points + bonusIn(category, position) });
  }
  for (const category of open) moves.push({ move: 'bank', input: { category, scratch: true } });
  return moves;
}

export function diceCount({ state }: WhameePosition): number | Refusal {
  return state.phase === 'BANK' ? BANK_NOW : ALL_DICE - state.kept.length;
}

export function roll(before: WhameePosition, rolled: readonly number[]): WhameeStep {
  const { state, options, turnSeat } = before;
  const dice = [...state.kept, ...rolled];
  const rollsLeft = state.rollsLeft - 1;
  const position = update(before, {
    phase: rollsLeft > 0 ? 'CHOOSE' : 'BANK',
    dice,
    kept: [],
    rollsLeft,
  });
  const mayWin = options.instantWin && isFirstRoll(position) && cardOf(position).WHAMEE !== 0;
  return mayWin && isWhamee(dice)
    ? { position: winOutright(position, turnSeat), events: [{ type: 'wonInstantly' }] }
    : { position, events: [] };
}

export function keep(position: WhameePosition, dice: readonly number[]): WhameeStep | Refusal {
  const { phase, dice: showing } = position.state;
  if (phase === 'OPEN') return new Refusal('roll before you keep');
  if (phase === 'BANK') return BANK_NOW;
  if (phase === 'ROLL_OR_BANK')
    return new Refusal('you have kept from this roll: now roll or bank');
  if (dice.length === 0 || dice.length >= ALL_DICE) {
    return new Refusal('keep one to four dice: to keep none just roll, and to keep all five bank');
  }
  if (!without(showing, dice)) {
    return new Refusal(`you cannot keep ${spell(dice)} from ${spell(showing)}`);
  }
  return {
    position: update(position, { phase: 'ROLL_OR_BANK', kept: [...dice] }),
    events: [{ type: 'kept' }],
  };
}

export function bank(
  position: WhameePosition,
  category: WhameeCategory,
  scratch = false,
): WhameeStep | Refusal {
  const { state, options } = position;
  if (state.phase === 'OPEN') return new Refusal('there is nothing to bank: roll first');
  if (cardOf(position)[category] !== null) return new Refusal(`you have already used ${category}`);
  if (scratch) {
    return { position: fillIn(position, category, 0), events: [{ type: 'scratched', category }] };
  }
  const worth = pointsIn(category, state.dice, options);
  if (worth === 0) {
    const dice = spell(state.dice);
    return new Refusal(`${dice} scores nothing in ${category}: scratch it to give it up for 0`);
  }
  const bonus = bonusIn(category, position);
  const points = worth + bonus;
  return {
    position: fillIn(position, category, points),
    events: [{ type: 'banked', category, points, bonus }],
  };
}

function fillIn(
  position: WhameePosition,
  category: WhameeCategory,
  points: number,
): WhameePosition {
  const { state, turnSeat } = position;
  const cards = state.cards.with(turnSeat, { ...cardOf(position), [category]: points });
  return passTurn(update(addScore(position, turnSeat, points), { cards }));
}

export function leave(position: WhameePosition, seat: number): WhameePosition {
  return leaveTable(position, seat, passTurn);
}

function passTurn(before: WhameePosition): WhameePosition {
  const turnSeat = seatAfter(before, before.turnSeat);
  const position = update({ ...before, turnSeat }, freshTurn(before.options));
  const hasTurnsLeft = Object.values(cardOf(position)).includes(null);
  return hasTurnsLeft ? position : finish(position, 'PLAYED_OUT');
}
