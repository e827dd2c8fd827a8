// The limits of docs/limits.md that no feature's own spec reaches.
import { MAX_ENTRIES_FOR_UNDO, MAX_LOBBY_ENTRIES } from '../../src/matches/draft.js';
import { MAX_IN_PLAY_PER_HOST, MAX_LOBBIES_PER_APP } from '../../src/matches/lobby-limit.js';
import { MatchWriter } from '../../src/matches/match-writer.js';
import { MAX_ENTRANTS, MAX_ROUNDS, MAX_SEATS_IN_ALL } from '../../src/tournaments/limits.js';
import { movePath, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { Event } from '../support/tournaments.js';
import { verdictOn } from '../support/verdict.js';

const CREATE = '/v1/games/greedy/matches';
const server = useServer({ ROLLBOOK_RATE_LIMIT: '100000' });

const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
const refusal = (code, words) => ({ code, detail: expect.stringContaining(words) });

/** Gives commands in one commit until the log has the entry `seq`, which over HTTP would be slow. */
function lengthen({ id }, seq, commandFor) {
  return server.get(MatchWriter).execute(id, async (draft) => {
    while (draft.match.head.seq < seq) await draft.do(commandFor(draft.match));
  });
}

describe('a request', () => {
  test.each([
    [`POST ${CREATE}`, { players: nested(16) }, 'TOO_LARGE', 'nested more than 16'],
    [`POST ${CREATE}`, { seatCount: 21 }, 'VALIDATION_FAILED', 'to 20'],
    [`POST ${CREATE}`, { moveSeconds: 2_592_001 }, 'VALIDATION_FAILED', 'to 2,592,000'],
    ['POST /v1/players', { name: 'x'.repeat(101) }, 'VALIDATION_FAILED', '100 characters'],
    ['POST /v1/players', { name: 'A', externalId: 'x'.repeat(256) }, 'VALIDATION_FAILED', '255'],
    [
      'PATCH /v1/app',
      { origins: Array(101).fill('https://a.example') },
      'VALIDATION_FAILED',
      '100',
    ],
    ['GET /v1/matches?limit=201', undefined, 'VALIDATION_FAILED', 'to 200'],
  ])('%s is refused past a limit (%#)', async (route, body, code, words) => {
    expect(await server.admin.problem(route, body)).toMatchObject(refusal(code, words));
  });

  test('takes an idempotency key of 255 characters and no more', async () => {
    const send = (length) =>
      server.admin.send('POST /v1/tickets').set('idempotency-key', 'k'.repeat(length));
    expect([(await send(255)).status, (await send(256)).status]).toEqual([201, 400]);
  });

  test('is counted by caller, and by address without a credential of its own', async () => {
    const node = await server.addNode({ ROLLBOOK_RATE_LIMIT: '2' });
    const { nobody, publishable, admin } = server;
    const answers = [];
    for (const client of [nobody, publishable, nobody, publishable, admin, admin, admin]) {
      answers.push(await client.at(node).send('GET /v1/games'));
    }
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 429, 429, 200, 200, 429]);
    expect(Number(answers.at(-1).headers['retry-after'])).toBeGreaterThan(0);
  });
});

describe('matches', () => {
  test('a host may have only so many in play', async () => {
    const { admin } = server;
    const [host, guest] = [await admin.newPlayer(), await admin.newPlayer()];
    const order = { diceSource: 'PHYSICAL', players: [host.id, guest.id] };
    const start = async () => {
      const { match } = await host.post(CREATE, order);
      return (await admin.post(`/v1/matches/${match.id}/start`)).match;
    };
    let match;
    for (let made = 0; made < MAX_IN_PLAY_PER_HOST; made += 50) {
      [match] = await Promise.all(Array.from({ length: 50 }, start));
    }

    expect(await host.problem(`POST ${CREATE}`)).toMatchObject(refusal('RATE_LIMITED', 'in play'));
    await guest.post(CREATE);
    await host.post(`/v1/matches/${match.id}/resign`);
    await host.post(CREATE);
  });

  test("an app's keys may have only so many lobbies open", async () => {
    const app = await server.newApp();
    const { match } = await app.post(CREATE, { diceSource: 'PHYSICAL' });
    await server.db.$executeRaw`
      INSERT INTO "Match"
      SELECT copy.* FROM "Match" m, generate_series(3, ${MAX_LOBBIES_PER_APP}::int) n,
        jsonb_populate_record(m, jsonb_build_object('id', md5(n::text)::uuid)) copy
      WHERE m.id = ${match.id}::uuid`;

    await app.post(CREATE);
    expect(await app.problem(`POST ${CREATE}`)).toMatchObject(refusal('RATE_LIMITED', 'lobbies'));
    await server.admin.post(CREATE);
  });

  test('a lobby that is joined and left without end is voided, and another takes its place', async () => {
    const player = await server.admin.newPlayer();
    const quickJoin = async () => (await player.post('/v1/games/slam/quick-match')).match;
    const resign = async ({ id }) => (await player.post(`/v1/matches/${id}/resign`)).match;
    const lobby = await quickJoin();
    await lengthen(lobby, MAX_LOBBY_ENTRIES - 3, ({ seats }) =>
      seats.length === 0
        ? { type: 'join', player: player.id, seedHash: null, bot: null }
        : { type: 'leave', player: player.id, reason: 'RESIGNED', by: 'PLAYER' },
    );

    expect(await resign(lobby)).toMatchObject({ status: 'LOBBY' });
    expect(await resign(await quickJoin())).toMatchObject({ id: lobby.id, status: 'VOID' });
    expect((await quickJoin()).id).not.toBe(lobby.id);
    expect(verdictOn(await server.admin.get(`/v1/matches/${lobby.id}/export`))).toBe('VALID');
  });

  test('a very long match takes no more undos, and plays on', async () => {
    const { admin } = server;
    const order = { diceSource: 'PHYSICAL', options: { target: 100_000 } };
    const { match } = await startMatch(admin, order);
    const dice = [2, 2, 3, 3, 4, 6];
    await lengthen(match, MAX_ENTRIES_FOR_UNDO - 1, ({ position }) => ({
      ...{ type: 'move', seat: position.turnSeat, by: 'APP' },
      ...{ move: 'roll', input: {}, thrown: dice },
    }));

    const undo = `POST /v1/matches/${match.id}/undo`;
    await admin.ok(undo);
    await admin.post(movePath(match, 'roll'), { dice });
    expect(await admin.problem(undo)).toMatchObject(refusal('TOO_LARGE', 'no undo'));
  });
});

describe('a tournament', () => {
  test('takes only so many entrants, and seats over all its rounds', async () => {
    const names = Array.from({ length: MAX_ENTRANTS }, (_, number) => `Entrant ${number}`);
    const event = await Event.create(server.admin, { format: 'OPEN' }, names);
    expect(await event.problem('POST /entrants', { name: 'One more' })).toMatchObject(
      refusal('VALIDATION_FAILED', '10,000 entrants'),
    );

    const rounds = Array.from({ length: MAX_SEATS_IN_ALL / MAX_ENTRANTS + 1 }, (_, n) => n + 1);
    const rows = [
      ['player', ...rounds.map((n) => `R${n}`)],
      ...names.map((name) => [name, ...rounds]),
    ];
    expect(await event.problem('POST /import', rows.join('\n'))).toMatchObject(
      refusal('TOO_LARGE', '200,000'),
    );
  });

  test('has only so many rounds', async () => {
    const event = await Event.create(server.admin, {}, 'AB');
    await event.playRound({ A: 2, B: 1 });
    await server.db.$executeRaw`
      INSERT INTO "TournamentRound"
      SELECT copy.* FROM "TournamentRound" r,
        jsonb_populate_record(r, jsonb_build_object('number', ${MAX_ROUNDS}::int)) copy
      WHERE r."tournamentId" = ${event.id}::uuid`;
    await server.db.tournament.update({
      where: { id: event.id },
      data: { version: { increment: 1 } },
    });
    expect(await event.problem('POST /rounds')).toMatchObject(refusal('WRONG_STATUS', 'no round'));
  });
});
