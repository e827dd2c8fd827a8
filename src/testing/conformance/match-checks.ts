// Random matches through the real engine, checked at every step.
import { sum } from '../../core/kit/faces.js';
import type { Game, Move, Position } from '../../core/kit/game.js';
import { potFields, type Stakes } from '../../core/kit/pot.js';
import { Refusal } from '../../core/kit/refusal.js';
import type { DiceSource } from '../../core/kit/shapes.js';
import { placesByScore } from '../../core/kit/turn-order.js';
import { canonicalJson } from '../../core/log/canonical.js';
import type { EntryOf } from '../../core/log/entry.shapes.js';
import { isSame } from '../../core/log/json.js';
import type { Applied } from '../../core/play/apply.js';
import { type Command, hasEnded } from '../../core/play/match.js';
import { faultOfStep } from '../../core/soundness/position-faults.js';
import { faultInWords } from '../../core/verify/fault.js';
import { verifyExport } from '../../core/verify/verify.js';
import { RandomPlay } from './random-play.js';
import { positionOf, TrialMatch } from './trial-match.js';
import { must, show, type Trial } from './trial.js';

const nameOf = ({ move, input }: Move): string => `${move} ${canonicalJson(input)}`;
const nameLogged = ({ entry }: Applied): string => nameOf(entry as EntryOf<'move'>);

export interface RandomMatch {
  seed: number;
  diceSource: DiceSource;
  invariant?: (position: Position) => void;
}

export function checkRandomMatch(
  trial: Trial,
  game: Game,
  { seed, diceSource, invariant }: RandomMatch,
): void {
  const random = new RandomPlay(2 * seed + (diceSource === 'SERVER' ? 0 : 1));
  // A low roll limit keeps the match short, and is itself met at all kinds of moments.
  const limit = 1 + random.below(200);
  const shortened = { ...game, rollLimit: () => limit };
  const table = new TrialMatch(shortened, { ...random.setupOf(game), diceSource, seed });
  const leaving = random.pick([0, 0.02, 0.2]);
  const positionsBefore = new Map<number, Position | null>();
  for (let command: Command = { type: 'start' }; ;) {
    const { position } = table.match;
    const { entry } = checkCommand(trial, table, command);
    positionsBefore.set(entry.seq, position);
    if (entry.type === 'move') trial.countMove(entry.move);
    trial.at(positionOf(table.match));
    if (entry.type === 'undone') {
      const isAsBefore = isSame(table.match.position, positionsBefore.get(entry.undoes));
      must(isAsBefore, 'an undo must bring back the position before the move');
    }
    checkPosition(table);
    invariant?.(positionOf(table.match));
    must(hasEnded(table.match) === 'end' in entry, 'the last entry, and no other, ends a match');
    if (hasEnded(table.match)) return checkEnd(table);
    if (random.chance(0.15)) checkMoves(trial, table, random);
    command = random.nextCommand(table, { leaving });
  }
}

function checkCommand(trial: Trial, table: TrialMatch, command: Command): Applied {
  const { game } = table;
  const applied = checkAllowed(trial, table, command);
  const fault = faultOfStep(game, applied);
  must(!fault, `rules must give what can be stored and shown, but ${fault}`);
  const again = table.add(applied);
  must(
    !(again instanceof Refusal) && isSame(again, applied),
    'rules must be pure, but the same move with the same dice came out differently',
  );
  const { options, state } = positionOf(applied.match);
  must(isSame(options, applied.match.setup.options), 'rules must not change the options');
  // Parsing drops what a shape does not declare.
  must(
    isSame(game.shapes.state.parse(state), state),
    `state has an undeclared field: ${show(state)}`,
  );
  for (const event of applied.entry.type === 'move' ? applied.entry.events : []) {
    const isDeclared = isSame(game.shapes.event.parse(event), event);
    must(isDeclared, `an event has an undeclared field: ${show(event)}`);
  }
  return applied;
}

function checkAllowed(trial: Trial, table: TrialMatch, command: Command): Applied {
  trial.tried = command;
  const outcome = table.attempt(command);
  const { detail } = outcome as Refusal;
  must(!(outcome instanceof Refusal), `a move in legalMoves must be allowed, but: ${detail}`);
  return outcome;
}

function checkMoves(trial: Trial, table: TrialMatch, random: RandomPlay): void {
  const { game, match } = table;
  const legalMoves = game.legalMoves(positionOf(match));
  const listed = legalMoves.map(nameOf);
  must(new Set(listed).size === listed.length, 'legalMoves must list each move once');
  for (const legal of legalMoves) {
    const logged = nameLogged(checkAllowed(trial, table, random.commandFor(table, legal)));
    must(logged === nameOf(legal), `legalMoves must write a move as the log does: ${logged}`);
  }
  for (const [move, shape] of Object.entries(game.shapes.moves)) {
    for (let tries = 0; tries < 4; tries++) {
      const command = random.commandFor(table, { move, input: random.fieldsOf(shape) });
      trial.tried = command;
      const outcome = table.attempt(command);
      if (outcome instanceof Refusal) {
        const isClear = outcome.detail && !/undefined|null|NaN/.test(outcome.detail);
        must(isClear, `a refusal must say why, but this says "${outcome.detail}"`);
      } else {
        must(listed.includes(nameLogged(outcome)), 'a move that legalMoves lacks must be refused');
      }
    }
  }
  const command = random.commandFor(table, random.pick(legalMoves));
  const outOfTurn = table.attempt({ ...command, seat: (command.seat + 1) % match.seats.length });
  must((outOfTurn as Refusal).code === 'NOT_YOUR_TURN', 'only the seat on turn may move');
}

function checkPosition({ game, match }: TrialMatch): void {
  const { state, turnSeat, ending } = positionOf(match);
  const hasLeft = match.departed.includes(match.seats[turnSeat]?.player ?? '');
  must(ending !== null || !hasLeft, 'a seat that has left must not be on turn');
  if (Object.keys(potFields).every((field) => field in game.shapes.state.shape)) {
    const { chips, pot, paidIn } = state as Stakes;
    must(sum(chips) + pot === 0, 'chips and the pot must add up to 0');
    must(sum(paidIn) === pot, 'the pot must hold what was paid in');
    must(ending === null || pot === 0, 'the pot must be empty at the end');
  }
}

function checkEnd(table: TrialMatch): void {
  const { game, match } = table;
  const position = positionOf(match);
  const places = position.places as number[];
  const teams = places.map((_, seat) => game.teamOf?.(position, seat) ?? seat);
  const ranked = [...new Map(teams.map((team, seat) => [team, places[seat] as number])).values()];
  must(
    isSame(placesByScore(ranked.map((place) => -place)), ranked) &&
      places.every((place) => ranked.includes(place)),
    'places must run from 1, with one skipped after each tie, as in 1, 1, 3',
  );
  let replayed;
  const { fault } = verifyExport(table.export(), {
    findGame: () => game,
    onStep: ({ after }) => (replayed = after),
  });
  must(!fault, `the log must verify. ${fault && faultInWords(fault)}`);
  must(isSame(replayed, match), 'the log must replay to the same match');
}
