// Each mistake of a game's author is named: at the start if it can be, and else by the suite.
import { eventShape, Refusal, update, z } from '../src/core/kit/index.js';
import { partsOf } from '../src/server/built-in-games.js';
import { checkConformance } from '../src/testing/conformance/conformance.js';
import { highRoll, usePig, withSteps } from './support/outside-games.js';

const pig = await usePig();
const shaped = (shapes) => ({ words: {}, shapes: { ...pig.shapes, ...shapes } });
const withMove = (name, fields = {}) =>
  shaped({ moves: { ...pig.shapes.moves, [name]: z.strictObject(fields) } });
const withOption = (field) => shaped({ options: pig.shapes.options.extend({ extra: field }) });
const withState = (field) =>
  shaped({ state: pig.shapes.state.extend({ extra: field.optional() }) });
const withEvents = (...events) => shaped({ event: z.discriminatedUnion('type', events) });
const withSolver = (parts) => ({
  strategy: { ...pig.strategy, solver: { ...pig.strategy.solver, ...parts } },
});

describe('the start stops', () => {
  test.each([
    ['its id must be like', { id: 'My Pig' }],
    ['its id must be like', { id: '3-dice' }],
    ['another game has that id', { id: 'greedy' }],
    ['it needs a name', { name: undefined }],
    ['rulesVersion must be a whole number', { rulesVersion: '1' }],
    ['earlierVersions must have lower numbers', { earlierVersions: [{ rulesVersion: 1 }] }],
    ['make it with defineGame()', { presets: undefined }],
    ['it has a field "preset"', { preset: {} }],
    ['play must not be async', { play: async () => {} }],
    ['it needs a function leave', { leave: undefined }],
    ['it needs a function strategy.casualMove', { strategy: undefined }],
    ['it needs a function strategy.solver.odds', withSolver({ odds: undefined })],
    ['oddsShape must be a Zod object', withSolver({ oddsShape: {} })],
    ['needs `file: import.meta.url`', { file: undefined }],
    ['there is no file nowhere.js', { file: 'nowhere.js' }],
    ['the option extra needs a .default()', withOption(z.int())],
    ['the default of the option extra is not valid', withOption(z.int().min(1).default(0))],
    ['shapes.options.extra must be z.int()', withOption(z.number().default(1))],
    ['shapes.options.extra cannot be nullable', withOption(z.int().nullable().default(1))],
    ['shapes.options must be a z.strictObject', shaped({ options: z.object({}) })],
    ['with the preset "long", options.target: must be', { presets: { long: { target: 501 } } }],
    ['it needs a move named roll', shaped({ moves: { bank: pig.shapes.moves.bank } })],
    ['a move cannot be named create', withMove('create')],
    ['a move cannot be named odds', withMove('odds')],
    ['the name of the move "pass dice"', withMove('pass dice')],
    ['the move roll cannot have a field dice', withMove('roll', { dice: z.int().optional() })],
    ...['matchId', 'expectedSeq', 'playerId', 'idempotencyKey'].map((field) => [
      `the move bank cannot have a field ${field}`,
      withMove('bank', { [field]: z.int() }),
    ]),
    ['has a field "my-field"', withMove('bank', { 'my-field': z.int() })],
    ['shapes.state.extra is a Zod tuple', withState(z.tuple([z.int()]))],
    ['shapes.state.extra is a Zod date', withState(z.date())],
    ['two events are named won', withEvents(eventShape('won', '', {}), eventShape('won', '', {}))],
    ['shapes.event must be a z.discriminatedUnion', shaped({ event: z.object({}) })],
    ['words.moves names hold', { words: { moves: { hold: 'Hold' } } }],
    ['words.events.banked has {score}', { words: { events: { banked: '{score}' } } }],
    ['words.summary', { words: { summary: 5 } }],
    ['rollLimit of pig must be a whole number', { rollLimit: () => 2.5 }],
    ['checkSeats refuses every number', { checkSeats: () => new Refusal('no') }],
    [
      'state.turnPoints does not fit its shape',
      { start: (opening) => ({ ...opening, state: {} }) },
    ],
    ['the rules gave no position', { start: () => undefined }],
    ['legalMoves must list one move or more', { legalMoves: () => [] }],
    ['trying it threw TypeError', { start: ({ nothing }) => nothing.here }],
    ['the API already has an operation tableCreate', { id: 'table' }],
    ['multiple types named "PigOptionsInput"', withMove('options')],
    ['multiple types named "Seat"', withState(z.object({ at: z.int() }).meta({ id: 'Seat' }))],
    ['Enum values cannot be named: true', withState(z.enum(['true', 'false']))],
  ])('where %s', (cause, changes) => {
    const game = { ...pig, ...changes };
    const start = () => partsOf({ games: [game] });
    expect(start).toThrow(new RegExp(`^the game ${game.id} cannot be used: [^\n]+$`));
    expect(start).toThrow(cause);
  });

  test('at the second of two games whose names collide, and at what is no game', () => {
    const games = ['pig2', 'pig-2', 'pig3'].map((id) => ({ ...pig, id }));
    expect(() => partsOf({ games })).toThrow('the game pig-2 cannot be used');
    expect(() => partsOf({ games: [undefined] })).toThrow('it is not an object');
    expect(() => partsOf({ games: pig })).toThrow('games: must be a list');
  });
});

describe('the conformance suite', () => {
  const stepping = (change) => withSteps(pig, change);
  const placing = (change) => stepping((step) => ({ ...step, position: change(step.position) }));
  const playing = (casualMove) => ({ strategy: { casualMove } });
  const listing = (change) => ({ legalMoves: (position) => change(pig.legalMoves(position)) });
  const [roll, bank] = ['roll', 'bank'].map((move) => ({ move, input: {} }));
  let calls = 0;

  test.each([pig, highRoll])('passes $name', (game) => checkConformance(game));

  test.each([
    ['a server would refuse the game: it needs a name', { name: '' }],
    ['needs .describe(): hold', withMove('hold')],
    ['a move in legalMoves must be allowed', listing(() => [roll, bank])],
    ['a move that legalMoves lacks must be refused', listing(() => [roll])],
    ['legalMoves must list each move once', listing((moves) => [...moves, roll])],
    ['rules must be pure', placing((position) => update(position, { turnPoints: ++calls }))],
    ['never be changed in place', stepping((step, before) => (before.scores.sort(), step))],
    [
      'scores must be one whole',
      placing((at) => ({ ...at, scores: at.scores.map((n) => n + 0.5) })),
    ],
    [
      'a Refusal must be returned, not thrown: no',
      {
        play: () => {
          throw new Refusal('no');
        },
      },
    ],
    [
      'the position holds undefined in last in state',
      placing((at) => update(at, { last: undefined })),
    ],
    ['state has an undeclared field', placing((at) => update(at, { secret: 1 }))],
    ['event.type does not fit', stepping((step) => ({ ...step, events: [{ type: 'oinked' }] }))],
    ['a seat that has left must not be on turn', { leave: (position) => position }],
    [
      'places must run from 1',
      placing((at) => (at.ending ? { ...at, places: at.places.map(() => 2) } : at)),
    ],
    ['within half of the rollLimit of 4', { rollLimit: () => 4 }],
    ["a bot's bank was refused", playing(() => bank)],
    ['casualMove must play a match out', playing(() => roll)],
    ['odds must fit oddsShape', withSolver({ odds: () => ({}) })],
    ['a finite value', withSolver({ appraise: () => ({ unit: 'TURNS', valueOf: () => NaN }) })],
    ['could not be cloned', withSolver({ solve: () => () => 1 })],
  ])('finds that %s', (rule, changes) => {
    expect(() => checkConformance({ ...pig, ...changes }, { matches: 4 })).toThrow(rule);
  });

  test('stops a strategy that goes in circles', () => {
    const moves = { ...pig.shapes.moves, wait: z.strictObject({}).describe('Do nothing.') };
    const wait = { move: 'wait', input: {} };
    const play = (position, move, dice) =>
      move.move === 'wait' ? { position, events: [] } : pig.play(position, move, dice);
    const game = { ...pig, ...shaped({ moves }), ...listing((all) => [...all, wait]), play };
    expect(() => checkConformance({ ...game, ...playing(() => wait) }, { matches: 1 })).toThrow(
      '1000 moves were made without a roll',
    );
  });

  test("names the seed and the position, also for a game's own invariant", () => {
    const invariant = ({ state }) => {
      if (state.turnPoints > 6) throw new Error('too many');
    };
    expect(() => checkConformance(pig, { invariant })).toThrow(
      /^Error: too many\n {2}check: pig: .* seed \d+\n {2}position: .*turnPoints: \d+/,
    );
  });
});
