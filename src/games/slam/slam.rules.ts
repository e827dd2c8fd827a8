import { countDice } from '../../core/kit/faces.js';
import type { LegalMove, Opening, RollInput } from '../../core/kit/game.js';
import { awardPot, emptyPot, payIn, potReturned, returnPot } from '../../core/kit/pot.js';
import { Refusal } from '../../core/kit/refusal.js';
import {
  addScore,
  finish,
  leaveTable,
  scoreOf,
  seatAfter,
  seatsPlaying,
  takeBestPlace,
  update,
  winOutright,
} from '../../core/kit/turn-order.js';
import { ALL_DICE, fewerDiceOn, GOAL, hitOf, keepsTurn, slamNumbers } from './slam.scoring.js';
import type { SlamPosition, SlamShapes, SlamStep } from './slam.shapes.js';

type Roll = RollInput<SlamShapes>;

const MISS_COST = 1;
const SET_UP_FIRST = new Refusal('roll one die first, to set the slam number');

export function start(opening: Opening<SlamShapes>): SlamPosition {
  const stakes = payIn(emptyPot(opening.scores), seatsPlaying(opening), opening.options.ante);
  const hasHit = opening.scores.map(() => false);
  return {
    ...opening,
    state: { slamNumber: null, dice: [], rolledBy: null, turnRolls: 0, hasHit, ...stakes },
  };
}

export function legalMoves(position: SlamPosition): LegalMove<SlamShapes>[] {
  const moves: LegalMove<SlamShapes>[] = [{ move: 'roll', input: {} }];
  const count = fewerDiceOn(scoreOf(position, position.turnSeat), position.options);
  if (count) moves.push({ move: 'roll', input: { count } });
  return moves;
}

export function diceCount(position: SlamPosition, { count = ALL_DICE }: Roll): number | Refusal {
  if (position.state.slamNumber === null) {
    return count === ALL_DICE ? 1 : new Refusal('the set-up roll is of one die: leave out count');
  }
  const score = scoreOf(position, position.turnSeat);
  const fewer = fewerDiceOn(score, position.options);
  if (count === ALL_DICE || count === fewer) return count;
  const allowed = fewer ? `on ${score} you roll 3 dice or ${fewer}` : 'this roll is of 3 dice';
  return new Refusal(`${allowed}, not ${count}`);
}

/** With physical dice, the number thrown stands for `count`. */
export function readThrow(
  { state }: SlamPosition,
  { count }: Roll,
  { length }: readonly number[],
): Roll | Refusal {
  if (count !== undefined && count !== length) {
    return new Refusal(`count is ${count}, but you threw ${countDice(length)}`);
  }
  if (state.slamNumber !== null) return { count: length };
  return length === 1 ? {} : SET_UP_FIRST;
}

export function roll(before: SlamPosition, dice: readonly number[]): SlamStep {
  const { state, options, turnSeat } = before;
  const shown = { dice: [...dice], rolledBy: turnSeat };
  if (state.slamNumber === null) return setUp(update(before, shown));

  const score = scoreOf(before, turnSeat);
  const hit = hitOf(dice, state.slamNumber, score, options);
  const rolled = update(before, {
    ...shown,
    turnRolls: state.turnRolls + 1,
    hasHit: hit ? state.hasHit.with(turnSeat, true) : state.hasHit,
  });
  if (!hit) return miss(rolled);

  const { position, events }: SlamStep =
    score + hit.points > GOAL
      ? { position: rolled, events: [{ type: 'overshot', points: hit.points }] }
      : { position: addScore(rolled, turnSeat, hit.points), events: [{ type: 'scored', ...hit }] };
  if (score + hit.points === GOAL) return reachGoal({ position, events });
  return { position: keepsTurn(hit, score, options) ? position : passTurn(position), events };
}

function setUp(position: SlamPosition): SlamStep {
  const slamNumber = slamNumbers(position.options).find((face) => face === position.state.dice[0]);
  return slamNumber
    ? { position: update(position, { slamNumber }), events: [{ type: 'numberSet', slamNumber }] }
    : { position, events: [{ type: 'numberTooLow' }] };
}

function miss(position: SlamPosition): SlamStep {
  const { state, options, turnSeat } = position;
  const awaitsFirstHit = !state.hasHit[turnSeat];
  const pays = options.ante > 0 && (awaitsFirstHit || state.turnRolls === 1);
  if (!pays) return { position: passTurn(position), events: [{ type: 'missed' }] };
  const paid = update(position, payIn(state, [turnSeat], MISS_COST));
  return {
    position: awaitsFirstHit ? paid : passTurn(paid),
    events: [{ type: 'missed' }, { type: 'missPaid', chips: MISS_COST }],
  };
}

function reachGoal({ position, events }: SlamStep): SlamStep {
  const { state, options, turnSeat: seat } = position;
  const placed = takeBestPlace(position, seat);
  const told: SlamStep['events'] = [
    ...events,
    { type: 'finished', place: placed.places[seat] ?? 1 },
  ];
  if (options.ante > 0) {
    return {
      position: winOutright(update(position, awardPot(state, seat)), seat),
      events: [...told, { type: 'potWon', seat, chips: state.pot }],
    };
  }
  const isOver = seatsPlaying(placed).length === 1;
  return { position: isOver ? finish(placed, 'PLAYED_OUT') : passTurn(placed), events: told };
}

export function leave(before: SlamPosition, seat: number): SlamPosition {
  const position = leaveTable(before, seat, passTurn);
  if (position.ending === null) return position;
  return update(position, awardPot(position.state, seatAfter(before, seat)));
}

export function settleAtRollLimit(position: SlamPosition): SlamStep {
  const { state } = position;
  return { position: update(position, returnPot(state)), events: potReturned(state) };
}

function passTurn(position: SlamPosition): SlamPosition {
  const turnSeat = seatAfter(position, position.turnSeat);
  return update({ ...position, turnSeat }, { turnRolls: 0 });
}
