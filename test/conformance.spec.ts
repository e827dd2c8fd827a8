// What must hold for every game. A new game joins by being registered.
import { z } from 'zod';
import { sum } from '../src/core/kit/faces.js';
import { MAX_ROLL_LIMIT } from '../src/core/kit/game.js';
import { Refusal } from '../src/core/kit/refusal.js';
import { openingPosition, resolveOptions, rollLimitOf } from '../src/core/play/setup.js';
import { placesByScore } from '../src/core/kit/turn-order.js';
import { verifyExport } from '../src/core/verify/verify.js';
import { games } from '../src/games/catalogue.js';
import { exportOf } from './support/export.js';
import { Random } from './support/random-play.js';
import { Table } from './support/table.js';

/** Set CONFORMANCE_MATCHES for a longer hunt. */
const MATCHES = Number(process.env.CONFORMANCE_MATCHES ?? 12);
const seeds = Array.from({ length: MATCHES }, (_, seed) => seed);
const nameOf = ({ move, input }) => JSON.stringify([move, Object.entries(input).sort()]);
const stored = (value) => JSON.parse(JSON.stringify(value));

/** Rules that change a position in place will throw. */
function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freeze);
}

/** The fields, at any depth of a JSON Schema, that have no description. */
function undescribed(schema) {
  if (typeof schema !== 'object' || schema === null) return [];
  const own = Object.entries(schema.properties ?? {}).filter(([, field]) => !field.description);
  return [...own.map(([name]) => name), ...Object.values(schema).flatMap(undescribed)];
}

function checkMoves(table, random) {
  const { game, legalMoves } = table;
  const listed = legalMoves.map(nameOf);
  expect(new Set(listed).size).toBe(listed.length);
  for (const legal of legalMoves) {
    const outcome = table.attempt(random.commandFor(table, legal));
    expect(outcome.detail ?? nameOf(outcome.entry)).toBe(nameOf(legal));
  }
  for (const [move, shape] of Object.entries(game.shapes.moves)) {
    for (let tries = 0; tries < 4; tries++) {
      const command = random.commandFor(table, { move, input: random.fieldsOf(shape) });
      const outcome = table.attempt(command);
      if (outcome instanceof Refusal) expect(outcome.detail).not.toMatch(/^$|undefined|null|NaN/);
      else expect(listed).toContain(nameOf(outcome.entry));
    }
  }
  const command = random.commandFor(table, legalMoves[0]);
  const seat = (command.seat + 1) % table.players.length;
  expect(table.attempt({ ...command, seat }).code).toBe('NOT_YOUR_TURN');
}

function checkPosition({ game, match, lastEntry, state, scores, places, turnSeat, players }) {
  // Parsing drops what a shape does not declare, and storing drops what JSON cannot hold.
  expect(stored(game.shapes.state.parse(state))).toEqual(state);
  for (const event of lastEntry.events ?? []) expect(game.shapes.event.parse(event)).toEqual(event);
  expect(scores.every(Number.isSafeInteger)).toBe(true);
  if ('pot' in state) {
    const unsettled = turnSeat === null ? 0 : state.pot;
    expect([sum(state.chips) + state.pot, sum(state.paidIn), state.pot]).toEqual([
      0,
      unsettled,
      unsettled,
    ]);
  }
  if (turnSeat !== null) {
    expect([places[turnSeat], match.departed.includes(players[turnSeat])]).toEqual([null, false]);
  }
}

function checkEnd(table) {
  const { places, state, match, entries } = table;
  const ranked = state.teams?.map(({ place }) => place) ?? places;
  expect(placesByScore(ranked.map((place) => -place))).toEqual(ranked);
  expect(new Set(places)).toEqual(new Set(ranked));
  expect(entries.filter(({ end }) => end)).toEqual([table.lastEntry]);

  let replayed;
  const onStep = ({ after }) => (replayed = after);
  const { fault, valid } = verifyExport(exportOf(table), { findGame: () => table.game, onStep });
  expect({ fault, valid }).toEqual({ fault: null, valid: true });
  expect(replayed).toEqual(match);
}

describe.each(games)('$name', (game) => {
  const { options, state, event, moves } = game.shapes;

  test('describes every field, move and event', () => {
    const shapes = [options, state, event, ...Object.values(moves)];
    expect(shapes.flatMap((shape) => undescribed(z.toJSONSchema(shape)))).toEqual([]);
    for (const shape of [...Object.values(moves), ...event.options]) {
      expect(shape.description).toBeTruthy();
    }
  });

  test.each([undefined, ...Object.keys(game.presets)])(
    'has whole options for preset %s',
    (name) => {
      expect(Object.keys(resolveOptions(game, name))).toEqual(Object.keys(options.shape));
    },
  );

  describe.each(['SERVER', 'PHYSICAL'])('with %s dice', (diceSource) => {
    test.each(seeds)('random match %i is sound at every step', (seed) => {
      const random = new Random(2 * seed + (diceSource === 'SERVER' ? 0 : 1));
      // A low roll limit keeps the match short, and is itself met at all kinds of moments.
      const limit = 1 + random.below(200);
      const shortened = { ...game, rollLimit: () => limit };
      const table = new Table(shortened, { ...random.setupOf(game), diceSource, seed });
      const leaving = random.pick([0, 0.02, 0.2]);
      const beforeMove = new Map();
      while (table.turnSeat !== null) {
        const { position } = table.match;
        freeze(position);
        if (random.chance(0.15)) checkMoves(table, random);
        table.do(random.nextCommand(table, { leaving }));
        const { seq, undoes } = table.lastEntry;
        beforeMove.set(seq, position);
        if (undoes) expect(table.match.position).toEqual(beforeMove.get(undoes));
        checkPosition(table);
      }
      checkEnd(table);
    });
  });

  test.each(seeds)('ordinary match %i needs under half of its roll limit', (seed) => {
    const random = new Random(seed);
    let [setup, limit] = [undefined, MAX_ROLL_LIMIT];
    // A limit that the engine had to cap promises nothing; the game's page names those options.
    while (limit === MAX_ROLL_LIMIT) {
      setup = random.setupOf(game);
      limit = rollLimitOf(game, setup.options, setup.seats);
    }
    let position = openingPosition(game, setup.options, setup.seats, 'SERVER');
    for (let rolls = 0; position.ending === null && rolls < limit / 2;) {
      const move = random.ordinaryMove(game.legalMoves(position));
      const count = move.move === 'roll' ? game.diceCount(position, move.input) : 0;
      position = game.play(position, move, random.dice(count)).position;
      if (move.move === 'roll') rolls++;
    }
    expect({ ...setup, ending: position.ending }).toEqual({ ...setup, ending: 'PLAYED_OUT' });
  });
});
