import { countDice, countOf } from '../kit/faces.js';
import type { Game, Position, RollInput, Step } from '../kit/game.js';
import { Refusal } from '../kit/refusal.js';
import { finish } from '../kit/turn-order.js';
import { diceSchemeOf } from '../log/dice-scheme.js';
import type { Roll } from '../log/entry.shapes.js';
import { checkAnswersCall } from './call.js';
import { clockAction } from './clock.js';
import { loggedInput } from './logged-input.js';
import {
  type CallCommand,
  type Decision,
  type MatchState,
  type MoveCommand,
  type Seat,
  statusInWords,
  type Surroundings,
} from './match.js';

/** It is in no chain, so every verifier calls a scripted roll false, even one that chance matched. */
export const SCRIPTED_LINK = '0'.repeat(64);

export function move(
  match: MatchState,
  command: MoveCommand,
  surroundings: Surroundings,
): Decision | Refusal {
  const { game } = surroundings;
  const position = positionToMoveFrom(match, command, surroundings);
  if (position instanceof Refusal) return position;
  const uncalled = checkAnswersCall(match, command);
  if (uncalled) return uncalled;

  const prepared =
    command.move === 'roll'
      ? prepareRoll(match, position, command, surroundings)
      : {
          input: loggedInput(game.shapes.moves[command.move]?.shape ?? {}, command.input),
          roll: undefined,
        };
  if (prepared instanceof Refusal) return prepared;
  const { input, roll } = prepared;

  const played = game.play(position, { move: command.move, input }, roll?.dice ?? []);
  if (played instanceof Refusal) return played;
  const step = roll?.n === match.setup.rollLimit ? stopAtRollLimit(game, played) : played;

  const { seat, by } = command;
  return {
    body: {
      type: 'move',
      seat,
      by,
      move: command.move,
      input,
      events: step.events,
      scores: [...step.position.scores],
      ...(roll && { roll }),
    },
    changes: {
      position: step.position,
      rollsUsed: roll?.n ?? match.rollsUsed,
      seats: match.seats.map((each, at) => (at === seat ? tally(match, each, by, roll) : each)),
      clockPlayingFor: by === 'CLOCK' && step.position.turnSeat === seat ? seat : null,
    },
  };
}

/** Allowed exactly where the roll would be. */
export function call(
  match: MatchState,
  command: CallCommand,
  surroundings: Surroundings,
): Decision | Refusal {
  if (!diceSchemeOf(match.setup).isWitnessed) {
    return new Refusal('a roll is called only in a witnessed match');
  }
  const roll: MoveCommand = { ...command, type: 'move', move: 'roll' };
  const position = positionToMoveFrom(match, roll, surroundings);
  if (position instanceof Refusal) return position;
  const planned = planRoll(match, position, roll, surroundings.game);
  if (planned instanceof Refusal) return planned;
  const open = { seat: command.seat, by: command.by, input: planned.input, n: planned.n };
  return {
    body: { type: 'called', ...open },
    changes: { call: open, clockPlayingFor: match.clockPlayingFor },
  };
}

function positionToMoveFrom(
  match: MatchState,
  command: MoveCommand,
  { game, at }: Surroundings,
): Position | Refusal {
  const { position } = match;
  if (match.status !== 'PLAYING' || position === null) {
    return new Refusal(statusInWords(match), 'WRONG_STATUS');
  }
  // The mover of a roll that was called was checked then, against the clock as it stood.
  const wrongMover = match.call ? undefined : checkMover(match, position, command, at);
  return wrongMover ?? checkInput(game, command) ?? position;
}

function checkMover(
  match: MatchState,
  { turnSeat }: Position,
  { seat, by }: MoveCommand,
  at: string,
): Refusal | undefined {
  if (seat !== turnSeat) {
    return new Refusal(`it is seat ${turnSeat}'s turn, not seat ${seat}'s`, 'NOT_YOUR_TURN');
  }
  if (by === 'CLOCK') {
    if (clockAction(match, at) === 'PLAY') return undefined;
    return new Refusal(`the clock had no right to play for seat ${seat} at ${at}`);
  }
  const isBot = match.seats[seat]?.bot !== null;
  if (isBot !== (by === 'BOT')) {
    const detail = isBot ? 'is a bot, which moves by itself' : 'is not a bot';
    return new Refusal(`seat ${seat} ${detail}`, 'NOT_YOUR_TURN');
  }
  if (by === 'HOST' && match.setup.diceSource === 'SERVER') {
    return new Refusal('the host moves for others only with physical dice', 'NOT_YOUR_TURN');
  }
  return undefined;
}

function checkInput(game: Game, { move: name, input }: MoveCommand): Refusal | undefined {
  const shape = Object.hasOwn(game.shapes.moves, name) ? game.shapes.moves[name] : undefined;
  if (!shape) return new Refusal(`${game.name} has no move "${name}"`, 'VALIDATION_FAILED');
  const issue = shape.safeParse(input).error?.issues[0];
  const field = issue?.path.join('.') || 'input';
  return issue && new Refusal(`${field}: ${issue.message}`, 'VALIDATION_FAILED');
}

/** All that can be asked of a roll before its dice are known. */
function planRoll(
  match: MatchState,
  position: Position,
  { input: given, thrown }: MoveCommand,
  game: Game,
): { input: RollInput; count: number; n: number } | Refusal {
  if ((match.mix === null) !== (thrown !== undefined)) {
    const detail = thrown
      ? 'the server rolls the dice in this match, so leave them out'
      : 'this match uses physical dice, so list the faces thrown';
    return new Refusal(`dice: ${detail}`, 'VALIDATION_FAILED');
  }
  const read = thrown && game.readThrow ? game.readThrow(position, given, thrown) : given;
  if (read instanceof Refusal) return read;
  const input = loggedInput(game.shapes.moves.roll.shape, read);
  const count = game.diceCount(position, input);
  return count instanceof Refusal ? count : { input, count, n: match.rollsUsed + 1 };
}

function prepareRoll(
  match: MatchState,
  position: Position,
  command: MoveCommand,
  surroundings: Surroundings,
): { input: RollInput; roll: Roll } | Refusal {
  const { game } = surroundings;
  const planned = planRoll(match, position, command, game);
  if (planned instanceof Refusal) return planned;
  const { input, count, n } = planned;

  if (match.mix !== null) {
    const scripted = surroundings.scriptedDice?.(n, count);
    const link = scripted ? SCRIPTED_LINK : surroundings.linkAt(n);
    const revealed = match.call ? { n, link, witnesses: command.witnesses } : { n, link };
    const dice = scripted ?? diceSchemeOf(match.setup).draw(match.mix, revealed, count);
    return { input, roll: Object.assign(revealed, { dice }) };
  }
  const dice = [...(command.thrown ?? [])];
  if (!game.readThrow && dice.length !== count) {
    return new Refusal(`this roll is of ${countDice(count)}, not ${dice.length}`);
  }
  return { input, roll: { n, dice } };
}

export function stopAtRollLimit(game: Game, step: Step): Step {
  if (step.position.ending !== null) return step;
  const settled = game.settleAtRollLimit?.(step.position) ?? { ...step, events: [] };
  return {
    position: finish(settled.position, 'ROLL_LIMIT'),
    events: [...step.events, ...settled.events],
  };
}

function tally(match: MatchState, seat: Seat, by: MoveCommand['by'], roll?: Roll): Seat {
  const missedBefore = match.clockPlayingFor === null ? seat.missed : seat.missed - 1;
  const missed = by === 'CLOCK' ? missedBefore + 1 : 0;
  if (!roll?.link) return missed === seat.missed ? seat : { ...seat, missed };
  const faces = seat.faces.map((count, index) => count + countOf(roll.dice, index + 1));
  return { ...seat, missed, faces };
}
