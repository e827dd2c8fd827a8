import { ascending, spell } from '../../core/kit/faces.js';
import type { LegalMove } from '../../core/kit/game.js';
import { Refusal } from '../../core/kit/refusal.js';
import { update } from '../../core/kit/turn-order.js';
import { collectAnte, endTurn } from './ship-captain-crew.rounds.js';
import { ALL_DICE, handAfter } from './ship-captain-crew.scoring.js';
import type {
  ShipCaptainCrewPosition as Position,
  ShipCaptainCrewShapes as Shapes,
  ShipCaptainCrewStep as Step,
} from './ship-captain-crew.shapes.js';

const ANTE_FIRST = new Refusal("name this round's ante first");
/** By how many dice have been set aside. */
const STILL_NEEDED = ['a ship, a captain and a crew', 'a captain and a crew', 'a crew'];

export function legalMoves({ state, options }: Position): LegalMove<Shapes>[] {
  const moves: LegalMove<Shapes>[] = [];
  if (state.phase === 'ANTE') {
    for (let chips = 1; chips <= options.ante; chips++) {
      moves.push({ move: 'ante', input: { chips } });
    }
    return moves;
  }
  moves.push({ move: 'roll', input: {} });
  if (state.cargo === null) return moves;
  if (options.cargoReroll === 'EITHER' && state.kept.length === 0) {
    for (const face of new Set(ascending(state.dice))) {
      moves.push({ move: 'keep', input: { dice: [face] } });
    }
  }
  moves.push({ move: 'bank', input: {}, points: state.cargo });
  return moves;
}

export function ante(position: Position, chips: number): Step | Refusal {
  const { state, options } = position;
  if (!options.starterSetsAnte) return new Refusal(`the ante is fixed at ${options.ante}`);
  if (state.phase !== 'ANTE') return new Refusal(`this round's ante is already ${state.ante}`);
  if (chips > options.ante) return new Refusal(`the ante is at most ${options.ante}, not ${chips}`);
  return collectAnte(position, chips);
}

export function diceCount({ state }: Position): number | Refusal {
  return state.phase === 'ANTE' ? ANTE_FIRST : ALL_DICE - state.setAside.length - state.kept.length;
}

export function roll(before: Position, dice: readonly number[]): Step {
  const { setAside, kept, rollsLeft } = before.state;
  const hand = handAfter(setAside.length, [...kept, ...dice]);
  const position = update(before, {
    phase: hand.cargo === null ? 'ROLL' : 'ROLL_OR_BANK',
    kept: [],
    rollsLeft: rollsLeft - 1,
    ...hand,
  });
  const found = hand.setAside.slice(setAside.length);
  const events: Step['events'] = found.length > 0 ? [{ type: 'setAside', dice: found }] : [];
  return rollsLeft > 1 ? { position, events } : endTurn(position, events);
}

export function keep(position: Position, dice: readonly number[]): Step | Refusal {
  const { state, options } = position;
  if (options.cargoReroll === 'BOTH') {
    return new Refusal('there is no keeping in this match: both cargo dice are rolled together');
  }
  if (state.cargo === null) return noCargo(position);
  if (state.kept.length > 0) return new Refusal('you have kept a cargo die: now roll or bank');
  if (dice.length !== 1) return new Refusal('keep exactly one cargo die, or bank to keep both');
  if (!state.dice.some((face) => face === dice[0])) {
    return new Refusal(`you cannot keep ${spell(dice)} from the cargo ${spell(state.dice)}`);
  }
  return { position: update(position, { kept: [...dice] }), events: [{ type: 'kept' }] };
}

export function bank(position: Position): Step | Refusal {
  return position.state.cargo === null ? noCargo(position) : endTurn(position, []);
}

function noCargo({ state }: Position): Refusal {
  if (state.phase === 'ANTE') return ANTE_FIRST;
  return new Refusal(`no cargo yet: you still need ${STILL_NEEDED[state.setAside.length]}`);
}
