import { spell, without } from '../../core/kit/faces.js';
import type { LegalMove, Opening, RollInput } from '../../core/kit/game.js';
import { Refusal } from '../../core/kit/refusal.js';
import {
  addScore,
  leaveTable,
  scoreOf,
  seatAfter,
  seatsPlaying,
  update,
  winOutright,
} from '../../core/kit/turn-order.js';
import { keepsOf } from './greedy.scoring.js';
import type { GreedyOptions, GreedyPosition, GreedyShapes, GreedyStep } from './greedy.shapes.js';

type State = GreedyPosition['state'];
type Roll = RollInput<GreedyShapes>;

export const ZILCHES_FOR_PENALTY = 3;
const KEEP_FIRST = new Refusal('keep at least one scoring die first');

const freshTurn = (
  options: GreedyOptions,
): Omit<State, 'zilches' | 'opened' | 'lastRoundAfter'> => ({
  phase: 'OPEN',
  dice: [],
  kept: [],
  diceLeft: options.diceCount,
  turnPoints: 0,
  offer: null,
});

export function start(opening: Opening<GreedyShapes>): GreedyPosition {
  const zilches = opening.scores.map(() => 0);
  const opened = opening.scores.map(() => false);
  return {
    ...opening,
    state: { ...freshTurn(opening.options), zilches, opened, lastRoundAfter: null },
  };
}

export function legalMoves(position: GreedyPosition): LegalMove<GreedyShapes>[] {
  const { state, options } = position;
  if (state.phase === 'KEEP') {
    const keeps = keepsOf(state.dice, options);
    return keeps.map(({ dice, points }) => ({ move: 'keep', input: { dice }, points }));
  }
  const moves: LegalMove<GreedyShapes>[] = [{ move: 'roll', input: {} }];
  if (state.offer) moves.push({ move: 'roll', input: { inherit: true } });
  if (state.phase === 'ROLL_OR_BANK' && mayBank(position)) {
    moves.push({ move: 'bank', input: {}, points: state.turnPoints });
  }
  return moves;
}

export function mayBank(position: GreedyPosition): boolean {
  const { turnPoints, diceLeft } = position.state;
  return turnPoints >= leastToBank(position) && !mustRoll(position.options, diceLeft);
}

/** After a keep, only hot dice leave all the dice to roll. */
export function mustRoll(options: GreedyOptions, diceLeft: number): boolean {
  return options.mustRollHotDice && diceLeft === options.diceCount;
}

export function leastToBank({ options, state, turnSeat }: GreedyPosition): number {
  return Math.max(options.turnMinimum, state.opened[turnSeat] ? 0 : options.openingMinimum);
}

export function diceCount({ state }: GreedyPosition, { inherit }: Roll): number | Refusal {
  if (state.phase === 'KEEP') return KEEP_FIRST;
  if (!inherit) return state.diceLeft;
  return state.offer?.diceLeft ?? new Refusal('there are no points to inherit');
}

export function roll(before: GreedyPosition, input: Roll, dice: readonly number[]): GreedyStep {
  const offer = input.inherit ? before.state.offer : null;
  const position = update(before, {
    phase: 'KEEP',
    dice: [...dice],
    kept: dice.length === before.options.diceCount ? [] : before.state.kept,
    diceLeft: dice.length,
    turnPoints: offer?.points ?? before.state.turnPoints,
    offer: null,
  });
  const step =
    keepsOf(dice, before.options).length > 0 ? { position, events: [] } : zilch(position);
  if (!offer) return step;
  return { ...step, events: [{ type: 'inherited', points: offer.points }, ...step.events] };
}

function zilch(before: GreedyPosition): GreedyStep {
  const { state, turnSeat, options } = before;
  const events: GreedyStep['events'] = [{ type: 'zilched', lost: state.turnPoints }];
  const inARow = ((state.zilches[turnSeat] ?? 0) + 1) % ZILCHES_FOR_PENALTY;
  let position = update(before, { zilches: state.zilches.with(turnSeat, inARow) });
  if (inARow === 0 && options.threeZilches !== 'NONE' && options.threeZilchPenalty > 0) {
    const lost = penaltyOf(before);
    events.push({ type: 'penalised', lost });
    position = addScore(position, turnSeat, -lost);
  }
  return { position: passTurn(position), events };
}

/** What a third zilch in a row would cost the seat on turn. */
export function penaltyOf(position: GreedyPosition): number {
  const { threeZilches, threeZilchPenalty } = position.options;
  const total = scoreOf(position, position.turnSeat);
  return { LOSE_500: threeZilchPenalty, LOSE_ALL: total, NONE: 0 }[threeZilches];
}

export function keep(position: GreedyPosition, dice: readonly number[]): GreedyStep | Refusal {
  const { state, options } = position;
  if (state.phase === 'OPEN') return new Refusal('roll before you keep');
  if (state.phase !== 'KEEP') return new Refusal('you have kept from this roll: now roll or bank');
  if (dice.length === 0) return KEEP_FIRST;
  const rest = without(state.dice, dice);
  if (!rest) return new Refusal(`you cannot keep ${spell(dice)} from ${spell(state.dice)}`);
  const points = keepsOf(state.dice, options).find(
    (each) => spell(each.dice) === spell(dice),
  )?.points;
  if (!points)
    return new Refusal(`every die you keep must score, and in ${spell(dice)} not all do`);

  const turnPoints = state.turnPoints + points;
  const events: GreedyStep['events'] = [{ type: 'kept', points, turnPoints }];
  if (rest.length === 0) events.push({ type: 'hotDice' });
  const kept = [...state.kept, ...dice];
  const diceLeft = rest.length || options.diceCount;
  return {
    position: update(position, { phase: 'ROLL_OR_BANK', dice: rest, kept, diceLeft, turnPoints }),
    events,
  };
}

export function bank(before: GreedyPosition): GreedyStep | Refusal {
  const { state, turnSeat, options } = before;
  const { turnPoints: points, diceLeft } = state;
  if (state.phase === 'OPEN') return new Refusal('there is nothing to bank: roll first');
  if (state.phase === 'KEEP') return KEEP_FIRST;
  if (mustRoll(options, diceLeft)) return new Refusal('after hot dice you must roll again');
  const least = leastToBank(before);
  if (points < least) {
    const which = least > options.turnMinimum ? 'your first bank' : 'a bank';
    return new Refusal(`${which} needs at least ${least} points, and you have ${points}`);
  }

  const passes = passesTarget(options, scoreOf(before, turnSeat) + points);
  const beginsLastRound = passes && options.lastRound && state.lastRoundAfter === null;
  const next = passTurn(
    update(addScore(before, turnSeat, points), {
      zilches: state.zilches.with(turnSeat, 0),
      opened: state.opened.with(turnSeat, true),
      lastRoundAfter: beginsLastRound ? turnSeat : state.lastRoundAfter,
    }),
  );
  const events: GreedyStep['events'] = [{ type: 'banked', points }];
  if (passes && !options.lastRound) return { position: winOutright(next, turnSeat), events };
  if (beginsLastRound) events.push({ type: 'lastRoundBegan' });
  return {
    position: mayInherit(next) ? update(next, { offer: { points, diceLeft } }) : next,
    events,
  };
}

export function passesTarget({ target, mustExceed }: GreedyOptions, total: number): boolean {
  return mustExceed ? total > target : total >= target;
}

export function mayInherit({ options, state, turnSeat, ending }: GreedyPosition): boolean {
  const hasOpened = options.openingMinimum === 0 || state.opened[turnSeat] === true;
  return options.inherit && hasOpened && ending === null;
}

export function leave(position: GreedyPosition, seat: number): GreedyPosition {
  return leaveTable(position, seat, passTurn);
}

function passTurn(before: GreedyPosition): GreedyPosition {
  const position = update(before, freshTurn(before.options));
  const next = seatAfter(position, position.turnSeat);
  const { lastRoundAfter } = position.state;
  if (lastRoundAfter === null) return { ...position, turnSeat: next };

  const seatCount = position.scores.length;
  const order = (seat: number): number => (seat - lastRoundAfter + seatCount) % seatCount;
  if (order(next) > order(position.turnSeat)) return { ...position, turnSeat: next };
  // A tie for first goes to whoever got there first, counting from the seat that passed the target.
  const winner = seatsPlaying(position).reduce((best, seat) => {
    const lead = scoreOf(position, seat) - scoreOf(position, best);
    return lead > 0 || (lead === 0 && order(seat) < order(best)) ? seat : best;
  });
  return winOutright(position, winner);
}
