// Every registered game, over both APIs and with both kinds of dice.
import { buildClientSchema, getIntrospectionQuery, getNamedType, isLeafType } from 'graphql';
import { camelCase, pascalCase } from '../../src/server/api/zod-shapes.js';
import { games } from '../../src/games/catalogue.js';
import { greediestMove, movePath, startMatch } from '../support/matches.js';
import { RandomPlay } from '../../src/testing/conformance/random-play.js';
import { useServer } from '../support/server.js';
import { Table } from '../support/table.js';
import { verdictOn } from '../support/verdict.js';

/** These keep a match short, and bring every move into play. */
const OPTIONS = {
  greedy: { target: 1500, multiples: 'DOUBLING' },
  'ship-captain-crew': { starterSetsAnte: true, ante: 3, cargoReroll: 'EITHER', pots: 4 },
  slam: { fewerDice: true, pairPoints: 2, ante: 2 },
  'snake-eyes': { accuracy: 1 },
  whamee: { rerolls: 1, instantWin: false },
};

const server = useServer();
let schema;
beforeAll(async () => {
  schema = buildClientSchema(await server.nobody.graphql(getIntrospectionQuery()));
});

/** A selection of every field of a type, at every depth. */
function allOf(typeName) {
  const fields = Object.values(schema.getType(typeName).getFields()).map(({ name, type }) =>
    isLeafType(getNamedType(type)) ? name : `${name} ${allOf(getNamedType(type).name)}`,
  );
  return `{ ${fields.join(' ')} }`;
}

/** Asks for the events of all games at once, so their fields must not clash. */
function resultSelection(game) {
  const prefix = pascalCase(game.id);
  const events = schema
    .getPossibleTypes(schema.getType('GameEvent'))
    .map(({ name }) => `... on ${name} ${allOf(name)}`);
  return `{
    match {
      id game status inviteCode turnSeat seats { score place } legalMoves { move input points }
      ... on ${prefix}Match { options ${allOf(`${prefix}Options`)} state ${allOf(`${prefix}State`)} }
    }
    entries { type ... on MoveEntry { seat by move events { ${events.join(' ')} } } }
  }`;
}

const rest = (game) => ({
  create: (caller, input) => caller.post(`/v1/games/${game.id}/matches`, input),
  move: (caller, match, move, input) => caller.post(movePath(match, move), input),
  command: (caller, match, name, input) => caller.post(`/v1/matches/${match.id}/${name}`, input),
});

function graphql(game) {
  const mutate = async (caller, noun, verb, input) => {
    const name = noun + pascalCase(verb);
    const type = schema.getMutationType().getFields()[name].args[0].type;
    const query = `mutation ($input: ${type}) { ${name}(input: $input) ${resultSelection(game)} }`;
    return (await caller.graphql(query, { input }))[name];
  };
  const noun = camelCase(game.id);
  return {
    create: (caller, input) => mutate(caller, noun, 'create', input),
    move: (caller, { id }, move, input) => mutate(caller, noun, move, { matchId: id, ...input }),
    command: (caller, { id }, name, input) =>
      mutate(caller, 'match', name, { matchId: id, ...input }),
  };
}

describe.each(games)('$name', (game) => {
  const options = OPTIONS[game.id] ?? {};

  describe.each([
    ['REST', rest(game)],
    ['GraphQL', graphql(game)],
  ])('over %s', (_, api) => {
    async function start(seatCount, diceSource) {
      const players = [];
      while (players.length < seatCount) players.push(await server.admin.newPlayer());
      let { match } = await api.create(players[0], { options, seatCount, diceSource });
      const { inviteCode } = match;
      for (const player of players) {
        ({ match } = await api.command(player, match, 'join', { inviteCode, seed: player.id }));
      }
      return { match, players };
    }

    async function expectVerifiedEnd(match) {
      expect(match).toMatchObject({ status: 'FINISHED', options, legalMoves: [] });
      expect(verdictOn(await server.admin.get(`/v1/matches/${match.id}/export`))).toBe('VALID');
    }

    test('is played to its end with server dice, after a seat has left', async () => {
      const { match: started, players } = await start(3, 'SERVER');
      let { match } = await api.command(players[0], started, 'resign');
      while (match.status === 'PLAYING') {
        const { move, input } = greediestMove(match);
        ({ match } = await api.move(players[match.turnSeat], match, move, input));
      }
      await expectVerifiedEnd(match);
    });

    test('lets the host score physical dice for every seat, and undo', async () => {
      const { match: started, players } = await start(2, 'PHYSICAL');
      const [host] = players;
      const random = new RandomPlay(2);
      // The same match, played straight through the engine, says what each answer must be.
      const table = new Table(game, { options });
      const seen = new Set();
      let match = started;
      while (table.turnSeat !== null) {
        const command = random.nextCommand(table, {
          leaving: 0,
          undoing: seen.has('undo') ? 0.1 : 1,
        });
        const { type, seat, move, input, thrown } = command;
        const answer = await (type === 'undo'
          ? api.command(host, match, 'undo')
          : api.move(host, match, move, { ...input, ...(thrown && { dice: thrown }) }));
        const { events, state, turnSeat, scores, places, legalMoves } = table.do(command);
        const by = seat === 0 ? 'PLAYER' : 'HOST';
        match = answer.match;
        expect(answer.entries).toMatchObject([
          move ? { seat, by, move, events } : { type: 'undone' },
        ]);
        expect(match.state).toEqual(state);
        expect(match).toMatchObject({
          turnSeat,
          legalMoves,
          seats: scores.map((score, at) => ({ score, place: places[at] })),
        });
        seen.add(move ?? type).add(answer.entries[0].by);
      }
      expect([...seen]).toEqual(
        expect.arrayContaining([...Object.keys(game.shapes.moves), 'undo', 'HOST']),
      );
      await expectVerifiedEnd(match);
    });
  });

  test('can be created from each of its presets', async () => {
    for (const preset of [undefined, ...Object.keys(game.presets)]) {
      const { match } = await server.admin.post(`/v1/games/${game.id}/matches`, { preset });
      expect(match.options).toEqual(game.shapes.options.parse(game.presets[preset] ?? {}));
    }
  });
});

test("an illegal move is refused in the players' words, and changes nothing", async () => {
  const setup = { game: 'ship-captain-crew', diceSource: 'PHYSICAL' };
  const { match, players } = await startMatch(server.admin, setup);
  const [host] = players;
  const rolled = await host.post(movePath(match, 'roll'), { dice: [3, 3, 3, 6, 4] });

  const refusal = {
    code: 'ILLEGAL_MOVE',
    detail: 'no cargo yet: you still need a captain and a crew',
  };
  expect(await host.problem(`POST ${movePath(match, 'bank')}`)).toMatchObject(refusal);
  expect(
    await host.graphqlProblem(
      `mutation { shipCaptainCrewBank(input: { matchId: "${match.id}" }) { receipt } }`,
    ),
  ).toMatchObject(refusal);
  expect(await host.get(`/v1/matches/${match.id}`)).toEqual(rolled.match);
});

test('a throw of Snake Eyes may leave the ring empty, and in Slam the dice stand for `count`', async () => {
  const physical = (game, options) =>
    startMatch(server.admin, { game, options, diceSource: 'PHYSICAL' });
  const roll = ({ match, players }, dice) => players[0].post(movePath(match, 'roll'), { dice });

  const blank = await roll(await physical('snake-eyes'), []);
  expect(blank.match).toMatchObject({ turnSeat: 1, state: { lastThrow: { inRing: [] } } });

  const slam = await physical('slam', { fewerDice: true });
  const [pair, single] = [
    [3, 3, 1],
    [3, 1, 1],
  ];
  for (const dice of [[3], pair, pair, single, single, single]) await roll(slam, dice);
  expect((await roll(slam, [3, 1])).entries[0]).toMatchObject({
    input: { count: 2 },
    scores: [14, 0],
  });
});

test.each([
  ['snake-eyes', { teams: 3 }, '3 teams need at least 3 players, not 2'],
  ['snake-eyes', { target: 12 }, 'options.target: must be 11, 15 or 21'],
  ['slam', { pairPoints: 3 }, 'options.pairPoints: must be 2 or 5'],
  ['whamee', { rerolls: 4 }, 'options.rerolls: must be a whole number from 1 to 3'],
])('%s refuses the options %j', async (game, options, words) => {
  const problem = await server.admin.problem(`POST /v1/games/${game}/matches`, { options });
  expect(problem).toMatchObject({
    code: 'VALIDATION_FAILED',
    detail: expect.stringContaining(words),
  });
});

test.each([
  [{ options: { target: -1 } }, 'options.target: must be a multiple of 50 from 500 to 100,000'],
  [{ seatCount: 1e20 }, 'seatCount: must be a whole number from 2 to 20'],
])('a value that fails two checks is named once: %j', async (input, detail) => {
  const problem = await server.admin.problem('POST /v1/games/greedy/matches', input);
  expect(problem.detail).toBe(detail);
});
