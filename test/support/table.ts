// A match played straight through the engine, with no server: for testing rules and the verifier.
import { createHash } from 'node:crypto';
import { apply, createMatch } from '../../src/core/play/apply.js';
import { hashText, linkBefore } from '../../src/core/log/dice.js';
import { resultOf, turnSeatOf } from '../../src/core/play/match.js';
import { Refusal } from '../../src/core/kit/refusal.js';
import { Replay } from '../../src/core/play/replay.js';
import { resolveOptions, rollLimitOf } from '../../src/core/play/setup.js';

/** A UUID that depends on its label alone. */
export function idOf(label) {
  const hex = createHash('sha256').update(String(label)).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

export function chainOf(matchId, length, owner = 'secret') {
  const links = Array(length + 1);
  links[length] = hashText(`${owner} of ${matchId}`);
  for (let n = length; n > 0; n--) links[n - 1] = linkBefore(matchId, n, links[n]);
  return links;
}

export class Table {
  entries = [];
  now = Date.parse('2026-01-02T03:04:05.678Z');

  /** Starts play unless `lobby` is set. `setup` overrides fields of entry 0, such as `rollLimit`. */
  constructor(
    game,
    { preset, options, seats = 2, diceSource = 'PHYSICAL', seed = 0, lobby, setup } = {},
  ) {
    const resolved = accepted(resolveOptions(game, preset, options));
    const id = idOf(`match ${seed}`);
    const rollLimit = setup?.rollLimit ?? rollLimitOf(game, resolved, seats);
    this.game = game;
    this.links = diceSource === 'SERVER' ? chainOf(id, rollLimit) : [null];
    this.players = Array.from({ length: seats }, (_, seat) => idOf(`player ${seat}`));
    const { entry } = createMatch(
      id,
      {
        app: idOf('app'),
        tournament: null,
        table: null,
        game: game.id,
        rulesVersion: game.rulesVersion,
        options: resolved,
        diceSource,
        rollLimit,
        commitment: this.links[0],
        moveSeconds: null,
        missedTurns: 2,
        players: null,
        ...setup,
      },
      new Date(this.now).toISOString(),
    );
    this.entries.push(entry);
    this.replay = new Replay(game, entry);
    this.match = this.replay.match;
    if (lobby) return;
    for (const player of this.players) {
      this.do({ type: 'join', player, seedHash: hashText(`seed of ${player}`), bot: null });
    }
    this.do({ type: 'start' });
  }

  /** What the command would come to, or its refusal. Changes nothing. */
  attempt(command) {
    return apply(this.match, command, {
      game: this.game,
      at: new Date(this.now).toISOString(),
      linkAt: (n) => this.links[n],
      undoPoint: this.replay.undoPoint,
    });
  }

  do(command) {
    const { match, entry } = accepted(this.attempt(command));
    this.match = match;
    this.entries.push(entry);
    accepted(this.replay.push(entry));
    return this;
  }

  /** A move for the seat on turn, with the API's input: a physical roll carries its `dice`. */
  moveCommand(move, input = {}, by = 'PLAYER') {
    const { dice: thrown, ...rest } = input;
    const command = { type: 'move', seat: this.turnSeat ?? 0, by, move };
    return move === 'roll' ? { ...command, input: rest, thrown } : { ...command, input };
  }

  move(move, input) {
    return this.do(this.moveCommand(move, input));
  }

  roll(...dice) {
    return this.move('roll', { dice });
  }

  /** Several rolls in a row, each written as its faces: `rolls('336', '124')`. */
  rolls(...throws) {
    for (const faces of throws) this.roll(...[...faces].map(Number));
    return this;
  }

  keep(...dice) {
    return this.move('keep', { dice });
  }

  bank(input) {
    return this.move('bank', input);
  }

  resign(seat) {
    return this.do({ type: 'leave', player: this.players[seat], reason: 'RESIGNED', by: 'PLAYER' });
  }

  /** Why the move is refused; undefined if it is not. */
  refusalOf(move, input) {
    const outcome = this.attempt(this.moveCommand(move, input));
    return outcome instanceof Refusal ? outcome.detail : undefined;
  }

  get turnSeat() {
    return turnSeatOf(this.match);
  }

  get scores() {
    return resultOf(this.match).scores;
  }

  get places() {
    return resultOf(this.match).places;
  }

  get state() {
    return this.match.position.state;
  }

  get legalMoves() {
    return this.turnSeat === null ? [] : this.game.legalMoves(this.match.position);
  }

  get events() {
    return this.lastEntry.events;
  }

  get lastEntry() {
    return this.entries.at(-1);
  }
}

function accepted(outcome) {
  if (outcome instanceof Refusal) throw new Error(`refused: ${outcome.detail}`);
  return outcome;
}
