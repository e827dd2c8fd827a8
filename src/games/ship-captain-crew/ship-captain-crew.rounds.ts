// From turn to turn and round to round: antes, the showdown and the pot.
import type { Opening } from '../../core/kit/game.js';
import {
  awardPot,
  emptyPot,
  payIn,
  potReturned,
  returnPot,
  type Stakes,
} from '../../core/kit/pot.js';
import { finish, leaveTable, seatAfter, seatsPlaying, update } from '../../core/kit/turn-order.js';
import { ROLLS_A_TURN } from './ship-captain-crew.scoring.js';
import type {
  ShipCaptainCrewPosition as Position,
  ShipCaptainCrewShapes as Shapes,
  ShipCaptainCrewStep as Step,
} from './ship-captain-crew.shapes.js';

type State = Position['state'];
type Turn = Pick<State, 'phase' | 'setAside' | 'dice' | 'kept' | 'cargo' | 'rollsLeft'>;

const freshTurn = (): Turn => ({
  phase: 'ROLL',
  setAside: [],
  dice: [],
  kept: [],
  cargo: null,
  rollsLeft: ROLLS_A_TURN,
});

/** A seat's score is its chip balance. */
function withStakes(position: Position, stakes: Stakes): Position {
  return update({ ...position, scores: stakes.chips }, stakes);
}

function after(events: Step['events'], step: Step): Step {
  return { position: step.position, events: [...events, ...step.events] };
}

export function start(opening: Opening<Shapes>): Position {
  const rounds = { round: 0, starter: 0, ante: null, turns: [], lastRound: null, potsWon: 0 };
  const state = { ...freshTurn(), ...rounds, ...emptyPot(opening.scores) };
  return beginRound({ ...opening, state }, 0).position;
}

function beginRound(before: Position, starter: number): Step {
  const { options, state } = before;
  const position = update(
    { ...before, turnSeat: starter },
    { phase: 'ANTE', round: state.round + 1, starter, ante: null, turns: [] },
  );
  return options.starterSetsAnte ? { position, events: [] } : collectAnte(position, options.ante);
}

export function collectAnte(position: Position, chips: number): Step {
  const paid = withStakes(position, payIn(position.state, seatsPlaying(position), chips));
  return {
    position: update(paid, { phase: 'ROLL', ante: chips }),
    events: [{ type: 'anted', chips }],
  };
}

/** Ends the turn with the dice as they lie, after `events` have happened in it. */
export function endTurn(before: Position, events: Step['events']): Step {
  const { state, options, turnSeat: seat } = before;
  const { setAside, dice, cargo, ante } = state;
  const position = update(before, { turns: [...state.turns, { seat, setAside, dice, cargo }] });
  if (cargo !== null) return after([...events, { type: 'banked', cargo }], passTurn(position));
  if (!options.missPaysAnte || ante === null) {
    return after([...events, { type: 'missed' }], passTurn(position));
  }
  return after(
    [...events, { type: 'missed' }, { type: 'missPaid', chips: ante }],
    passTurn(withStakes(position, payIn(state, [seat], ante))),
  );
}

function passTurn(before: Position): Step {
  const { phase, turns } = before.state;
  const turnSeat = seatAfter(before, before.turnSeat);
  if (phase === 'ANTE') return { position: { ...before, turnSeat }, events: [] };
  const position = update(before, freshTurn());
  if (turns.some(({ seat }) => seat === turnSeat)) return showdown(position);
  return { position: { ...position, turnSeat }, events: [] };
}

function showdown(before: Position): Step {
  const { state, options, places } = before;
  const { turns } = state;
  const counted = turns.filter(({ seat }) => places[seat] === null);
  const highest = Math.max(...counted.map(({ cargo }) => cargo ?? 0));
  const tied = counted.filter(({ cargo }) => cargo === highest).map(({ seat }) => seat);
  const [winner, tyingSeat] = tied;
  if (winner === undefined || tyingSeat !== undefined) {
    const position = update(before, { lastRound: { turns, winner: null } });
    return after([{ type: 'potStayed', tied }], beginRound(position, tyingSeat ?? state.starter));
  }

  const potsWon = state.potsWon + 1;
  const paidOut = withStakes(before, awardPot(state, winner));
  const position = update(paidOut, { lastRound: { turns, winner }, potsWon });
  const events: Step['events'] = [{ type: 'potWon', seat: winner, chips: state.pot }];
  if (potsWon === options.pots) return { position: finish(position, 'PLAYED_OUT'), events };
  return after(events, beginRound(position, winner));
}

export function leave(before: Position, seat: number): Position {
  const next = seatAfter(before, seat);
  const handedOn = before.state.starter === seat ? update(before, { starter: next }) : before;
  const position = leaveTable(handedOn, seat, (table) => passTurn(table).position);
  if (position.ending !== 'OTHERS_LEFT') return position;
  return withStakes(position, awardPot(position.state, next));
}

export function settleAtRollLimit(position: Position): Step {
  const { state } = position;
  return { position: withStakes(position, returnPot(state)), events: potReturned(state) };
}
