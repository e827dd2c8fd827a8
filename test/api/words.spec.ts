// A game that the server is given: its words in the list, and an SDK that lacks its rules.
import { verifyExport } from '../../src/client/index.js';
import { useSdk } from '../support/sdk.js';
import { useServer } from '../support/server.js';
import { changeFirstDie } from '../support/tamper.js';
import { yacht } from '../support/yacht.js';

const server = useServer({}, { games: [yacht] });
const { faults, connect, through, twoPlayers } = useSdk(server);
const outcomes = () => faults.splice(0).map(({ outcome }) => outcome);
const SHORT = { options: { turns: 2 } };

test('every game is listed with words for all its options and moves, on REST and GraphQL', async () => {
  const { items } = await server.nobody.get('/v1/games');
  const { games } = await server.nobody.graphql(`{ games { nodes { words {
    summary howToPlay rules scoring { what worth } prompt ending
    options { name label } moves { name label choice deed diceField }
    events { name sentence } state { name label } status diceShown
  } } } }`);

  expect(games.nodes).toEqual(items.map(({ words }) => ({ words })));
  for (const { words, options, moves } of items) {
    expect(words.options.map(({ name }) => name)).toEqual(Object.keys(options));
    expect(words.moves.map(({ name }) => name)).toEqual(moves);
  }
  const listed = Object.fromEntries(items.map((game) => [game.id, game]));
  expect(listed).toMatchObject({
    slam: { isRace: true, hasSolver: true, tableOptions: [] },
    'snake-eyes': { isRace: false, tableOptions: ['teams'] },
    yacht: {
      hasSolver: false,
      stateSchema: {
        properties: {
          dice: { items: { format: 'face' } },
          lastScorer: { anyOf: [{ format: 'seat' }, { type: 'null' }] },
          cards: { format: 'by-seat' },
        },
      },
      moveSchemas: { score: { properties: { box: { enum: expect.arrayContaining(['YACHT']) } } } },
    },
  });
});

describe("an SDK without a game's rules", () => {
  test('verifies every roll and keeps its receipts, but never vouches for the scores', async () => {
    const { adas, bens } = await twoPlayers({}, SHORT, 'yacht');
    await Promise.all([adas, bens].map((each) => each.play((view) => view.legalMoves[0])));

    expect(adas).toMatchObject({ checking: 'DICE', verifiedRolls: 12, hasEnded: true });
    expect(adas.fault.message).toContain('rollbook verify --game FILE');
    expect(outcomes()).toEqual(['UNREADABLE', 'UNREADABLE']);
    const { receipts, seeds } = adas.evidence;
    expect(receipts).toHaveLength(2);
    const [file, saved] = [await adas.export(), { receipts, seed: seeds[0] }];
    expect(verifyExport(file, saved).outcome).toBe('UNREADABLE');
    expect(verifyExport(file, { ...saved, games: [yacht] }).outcome).toBe('VALID');
  });

  test('follows reserved seats, real dice, an undo and a resignation without a false alarm', async () => {
    const [ada, ben] = [await connect().signIn('Ada'), await connect().signIn('Ben')];
    const players = [ben.player.id, ada.player.id];
    const { match } = await server.admin.post('/v1/games/yacht/matches', {
      players,
      diceSource: 'PHYSICAL',
      playerId: ben.player.id,
    });
    await ada.join(match.id);
    const bens = await ben.join(match.id);
    await bens.move('roll', { dice: [1, 2, 3, 4, 5] });
    await bens.undo();
    await bens.resign();

    expect(bens).toMatchObject({ checking: 'DICE', verifiedRolls: 0, hasEnded: true });
    expect(outcomes()).toEqual(['UNREADABLE', 'UNREADABLE']);
  });

  test.each([
    ['die', ({ entries }) => changeFirstDie(entries[0]), 'roll.dice', 0],
    ['score on show', ({ match }) => match.seats[0].score++, 'seats.0.score', 1],
  ])('catches a false %s', async (_, rewrite, field, verifiedRolls) => {
    const { url } = await through(({ route }) => (route.endsWith('/roll') ? { rewrite } : {}));
    const { adas } = await twoPlayers({ url }, SHORT, 'yacht');
    await adas.move('roll');

    expect(adas).toMatchObject({ checking: 'NOTHING', verifiedRolls, fault: { field } });
    expect(outcomes()).toEqual(['UNREADABLE', 'UNREADABLE', 'INVALID']);
  });
});
