// The limits of docs/limits.md that no feature's own spec reaches.
import { MAX_ENTRIES_FOR_UNDO, MAX_LOBBY_ENTRIES } from '../../src/server/matches/draft.js';
import { MAX_IN_PLAY_PER_HOST, MAX_LOBBIES_PER_APP } from '../../src/server/matches/lobby-limit.js';
import { MatchWriter } from '../../src/server/matches/match-writer.js';
import { Spreadsheets } from '../../src/server/spreadsheets/spreadsheets.js';
import { MAX_ENTRANTS, MAX_ROUNDS, MAX_SEATS_IN_ALL } from '../../src/core/tournaments/limits.js';
import { eventually, movePath, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { openEvents } from '../support/streams.js';
import { Event } from '../support/tournaments.js';
import { verdictOn } from '../support/verdict.js';

const CREATE = '/v1/games/greedy/matches';
const MATCH = '/v1/matches/00000000-0000-0000-0000-000000000000';
const TOURNAMENT = MATCH.replace('matches', 'tournaments');
const server = useServer({ ROLLBOOK_RATE_LIMIT: '100000' });

const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
const refusal = (code, words) => ({ code, detail: expect.stringContaining(words) });

/** Gives commands in one commit until the log has the entry `seq`, which over HTTP would be slow. */
function lengthen({ id }, seq, commandFor) {
  return server.get(MatchWriter).execute(id, async (draft) => {
    while (draft.match.head.seq < seq) await draft.do(commandFor(draft.match));
  });
}

/** Stores so many more like it, to be counted. They have no log. */
async function copy({ id }, count) {
  for (const [table, column] of [
    ['Match', 'id'],
    ['MatchPlayer', 'matchId'],
  ]) {
    await server.db.$executeRawUnsafe(`
      INSERT INTO "${table}"
      SELECT copy.* FROM "${table}" t, generate_series(1, ${count}) n,
        jsonb_populate_record(t, jsonb_build_object('${column}', md5('${id}' || n)::uuid)) copy
      WHERE t."${column}" = '${id}'`);
  }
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
    [`POST ${MATCH}/join`, { seed: '🎲'.repeat(257) }, 'VALIDATION_FAILED', '256 characters'],
    [`POST ${MATCH}/disputes`, { reason: 'x'.repeat(2001) }, 'VALIDATION_FAILED', '2000 char'],
    [`GET ${MATCH}/advice?seq=20001`, undefined, 'VALIDATION_FAILED', 'to 20,000'],
    [`GET ${MATCH}/entries?limit=1001`, undefined, 'VALIDATION_FAILED', 'to 1,000'],
    [`GET ${TOURNAMENT}/standings?limit=1001`, undefined, 'VALIDATION_FAILED', 'to 1,000'],
    [
      `POST ${TOURNAMENT}/tables`,
      { seats: [{ score: 1e9 + 1 }, {}] },
      'VALIDATION_FAILED',
      'to 1,000,000,000',
    ],
    [
      'POST /v1/tournaments',
      { placePoints: { 2: [1e6 + 1, 0] } },
      'VALIDATION_FAILED',
      'to 1,000,000 ',
    ],
    [
      'POST /v1/webhooks',
      { url: `http://127.0.0.1/${'x'.repeat(2000)}` },
      'VALIDATION_FAILED',
      '2000',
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
    await copy(await start(), MAX_IN_PLAY_PER_HOST - 2);
    const match = await start();

    expect(await host.problem(`POST ${CREATE}`)).toMatchObject(refusal('RATE_LIMITED', 'in play'));
    await guest.post(CREATE);
    await host.post(`/v1/matches/${match.id}/resign`);
    await host.post(CREATE);
  });

  test("an app's keys may have only so many lobbies open", async () => {
    const app = await server.newApp();
    const { match } = await app.post(CREATE, { diceSource: 'PHYSICAL' });
    await copy(match, MAX_LOBBIES_PER_APP - 2);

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

  test('shows only the first changes in an answer, and the first standings in a stream', async () => {
    const names = Array.from({ length: 420 }, (_, number) => `Entrant ${number}`);
    const event = await Event.create(server.admin, { format: 'OPEN' }, names);
    const rows = names.map((name, number) => [Math.floor(number / 2) + 1, name, number]);
    const { changes } = await event.ok('POST /import', ['table,player,score', ...rows].join('\n'));
    expect(changes.standings).toHaveLength(200);
    expect(changes.summary.slice(200)).toEqual([expect.stringContaining('more changes')]);

    const { events, close } = await openEvents(server.admin, `${event.path}/stream`);
    await eventually(() => expect(events[0].standings).toHaveLength(200));
    close();
  });

  test('turns files away while too many wait to be read', async () => {
    const file = Buffer.from('player,R1\nAda,1\nBo,2\n');
    const reads = Array.from({ length: 40 }, () => server.get(Spreadsheets).read(file));
    const codes = (await Promise.allSettled(reads)).map(({ reason }) => reason?.code);
    expect(codes.slice(0, 32)).toEqual(Array(32).fill(undefined));
    expect(codes.at(-1)).toBe('UNAVAILABLE');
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
