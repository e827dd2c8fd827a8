// A released SDK must play a witnessed match and accuse nobody, even one that cannot check it.
import { RELEASES } from '../support/releases.js';
import { greediestMove, playOut } from '../support/matches.js';
import { SHORT } from '../support/sdk.js';
import { Event } from '../support/tournaments.js';
import { useWitnessedServer } from '../support/witnessed.js';

const { server, newWitness } = useWitnessedServer();
const DAY_MS = 24 * 60 * 60 * 1000;

describe.each(RELEASES)('the SDK of release $version', (release) => {
  const outcomes = [];
  const stops = [];
  let sdk, app, witness;
  beforeEach(async () => {
    sdk = await release.sdk();
    app = await server.newApp();
    witness = await newWitness(app);
    await app.ok('PATCH /v1/app', { witnesses: [witness.id] });
  });
  afterEach(() => {
    for (const stop of stops.splice(0)) stop();
    expect(new Set(outcomes.splice(0))).toEqual(
      new Set([release.knowsWitnesses ? 'VALID' : 'UNREADABLE']),
    );
  });

  const connect = (key) =>
    new sdk.Rollbook({ url: server.url, key, onFault: ({ outcome }) => outcomes.push(outcome) });

  /** A newcomer opens the match as it stands, and checks its export. */
  async function look(id) {
    const match = await connect(app.credential).open(id);
    outcomes.push(sdk.verifyExport(await match.export()).outcome);
    return match;
  }

  /** Both players watch the stream from the lobby on. */
  async function seated(game, order) {
    const admin = connect(app.credential);
    const [ada, ben] = [await admin.signIn('Ada'), await admin.signIn('Ben')];
    const adas = await ada.create(game, { visibility: 'PUBLIC', ...order });
    stops.push(adas.watch(() => {}));
    await look(adas.id);
    await adas.join();
    await look(adas.id);
    const bens = await ben.join(adas.id);
    stops.push(bens.watch(() => {}));
    await adas.refresh();
    return { adas, bens, id: adas.id };
  }

  test.each([
    ['greedy', SHORT],
    ['snake-eyes', {}],
  ])(
    'plays %s to its end, looked at during every call and after every move',
    async (game, order) => {
      const { adas, bens, id } = await seated(game, { moveSeconds: 600, ...order });
      let looks = 0;
      witness.meddle = async ({ body }) => {
        // Later calls look like the first few, and each look reads the whole log.
        if (body.entries?.at(-1).type === 'called' && looks++ < 3) await look(id);
      };
      for (let moves = 0; !adas.hasEnded; moves++) {
        if (moves < 6) await look(id);
        const mover = adas.isMyTurn ? adas : bens;
        const { move, input } = greediestMove(mover.view);
        await mover.move(move, input);
        await Promise.all([adas.refresh(), bens.refresh()]);
      }
      expect([looks > 0, (await look(id)).view.status]).toEqual([true, 'FINISHED']);
    },
  );

  test('sits through a silent witness, and the void that follows', async () => {
    const { adas, bens, id } = await seated('greedy', { moveSeconds: 30 });
    witness.meddle = () => ({ cutRequest: true });
    await server.advance(31_000);
    expect((await look(id)).view).toMatchObject({ awaitingWitness: true });
    await server.advance(DAY_MS);
    await server.advanceUntil(async () => {
      await Promise.all([adas.refresh(), bens.refresh()]);
      expect(adas.view.status).toBe('VOID');
    });
    await look(id);
  });

  test('finds nothing false in a match that ends without a roll', async () => {
    const { adas, bens, id } = await seated('slam');
    await bens.resign();
    await adas.refresh();
    await look(id);
    expect([adas.hasEnded, adas.fault, bens.fault]).toEqual([true, undefined, undefined]);
  });

  test('finds nothing false in a witnessed tournament', async () => {
    const players = await Promise.all(['Ada', 'Ben'].map((name) => app.newPlayer(name)));
    const entrants = players.map(({ name, id }) => ({ name, playerId: id }));
    const order = { game: 'snake-eyes', diceSource: 'SERVER', witnesses: [witness.id] };
    const event = await Event.create(app, order, entrants);
    const [{ matchId }] = (await event.seat({})).tables;
    const verify = async () => {
      const file = await event.ok('GET /export?format=json');
      outcomes.push(
        sdk.verifyTournament(file, (match, onStep) => sdk.verifyExport(match, { onStep })).outcome,
      );
    };
    await verify();
    await playOut((await app.post(`/v1/matches/${matchId}/start`, {})).match, players);
    await server.catchUp();
    await verify();
  });
});
