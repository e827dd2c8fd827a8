import { randomBytes, randomUUID } from 'node:crypto';
import { decodeProtectedHeader } from 'jose';
import { MatchStore } from '../../src/server/matches/storage/match-store.js';
import { eventually, movePath, playOne, playOut, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { verdictOn } from '../support/verdict.js';

const server = useServer();
const logOf = async ({ id }) => (await server.admin.get(`/v1/matches/${id}/export`)).entries;
const eight = (request) => Promise.all(Array.from({ length: 8 }, (_, n) => request(n)));

describe('idempotency', () => {
  test('eight retries at once, at two nodes, make one roll', async () => {
    const nodes = [server, await server.addNode()];
    const { match, players } = await startMatch(server.admin);

    const answers = await eight((n) =>
      players[0]
        .at(nodes[n % 2])
        .send(`POST ${movePath(match, 'roll')}`)
        .set('Idempotency-Key', 'k'),
    );

    expect(answers.map(({ status }) => status)).toEqual(Array(8).fill(200));
    for (const { body } of answers) expect(body).toEqual(answers[0].body);
    expect((await logOf(match)).filter(({ type }) => type === 'move')).toHaveLength(1);
  });

  test('a retry is not applied even where the move would be legal again', async () => {
    const { match, players } = await startMatch(server.admin, { diceSource: 'PHYSICAL' });
    const zilch = () =>
      players[0]
        .send(`POST ${movePath(match, 'roll')}`, { dice: [2, 2, 3, 3, 4, 6] })
        .set('Idempotency-Key', 'k');
    const first = await zilch();

    expect((await zilch()).body).toEqual(first.body);
    expect(await logOf(match)).toHaveLength(5);
  });

  test('the first answer comes again after later moves and a restart, over GraphQL too', async () => {
    const { match, players } = await startMatch(server.admin);
    const roll = () =>
      players[0].send(`POST ${movePath(match, 'roll')}`).set('Idempotency-Key', 'k');
    const { body: first } = await roll();
    await playOne(first.match, players);
    await server.restart();

    expect((await roll()).body).toEqual(first);
    const { greedyRoll } = await players[0].graphql(
      'mutation($id: ID!) { greedyRoll(input: { matchId: $id, idempotencyKey: "k" }) { receipt } }',
      { id: match.id },
    );
    expect(greedyRoll.receipt).toBe(first.receipt);
  });

  test('a key is kept for a day, and then pruned', async () => {
    const ages = { recent: 24, expired: 26 };
    for (const [key, hours] of Object.entries(ages)) {
      await server.admin.send('POST /v1/players', { name: key }).set('Idempotency-Key', key);
      const createdAt = new Date(Date.now() - hours * 3_600_000);
      await server.db.idempotencyKey.updateMany({ where: { key }, data: { createdAt } });
    }
    // A node prunes as it starts, and every minute.
    await server.addNode();

    const where = { key: { in: Object.keys(ages) } };
    await eventually(async () =>
      expect(await server.db.idempotencyKey.findMany({ where })).toMatchObject([{ key: 'recent' }]),
    );
  });

  test('a key belongs to its caller and to its input', async () => {
    const [first, second] = [await server.admin.newPlayer(), await server.admin.newPlayer()];
    const create = (player, input) =>
      player.send('POST /v1/games/greedy/matches', input).set('Idempotency-Key', 'k');

    const made = await eight(() => create(first, {}));
    expect(new Set(made.map(({ body }) => body.match.id)).size).toBe(1);
    expect((await first.get('/v1/matches?visibility=PRIVATE')).items).toHaveLength(1);
    expect((await create(second, {})).body.match.id).not.toBe(made[0].body.match.id);
    expect((await create(first, { seatCount: 3 })).body).toMatchObject({
      status: 409,
      code: 'IDEMPOTENCY_MISMATCH',
    });
  });

  test('a retried sign-up is the same player with a fresh token, and needs a UUID from strangers', async () => {
    const signUp = (key) =>
      server.publishable.send('POST /v1/players', { name: 'Guest' }).set('Idempotency-Key', key);
    const key = randomUUID();
    const answers = (await eight(() => signUp(key))).map(({ body }) => body);

    expect(new Set(answers.map(({ token }) => token)).size).toBe(8);
    for (const { token } of answers)
      expect(await server.as(token).get('/v1/me')).toEqual(answers[0].player);
    expect((await signUp('1')).body).toMatchObject({
      code: 'VALIDATION_FAILED',
      detail: expect.stringContaining('UUID'),
    });
  });
});

describe('races', () => {
  test('eight players racing for two seats, at two nodes, seat two', async () => {
    const nodes = [server, await server.addNode()];
    const { match } = await server.admin.post('/v1/games/greedy/matches');
    const players = await eight(() => server.admin.newPlayer());

    const answers = await eight((n) =>
      players[n]
        .at(nodes[n % 2])
        .send(`POST /v1/matches/${match.id}/join`, { inviteCode: match.inviteCode }),
    );

    expect(answers.map(({ body }) => body.code ?? 'seated').sort()).toEqual([
      ...Array(6).fill('MATCH_FULL'),
      'seated',
      'seated',
    ]);
    expect((await logOf(match)).map(({ type }) => type)).toEqual([
      'created',
      'joined',
      'joined',
      'started',
    ]);
  });

  test('a node with an old view of a match neither refuses a good move nor accepts a bad one', async () => {
    const nodes = [server, await server.addNode()];
    const started = await startMatch(server.admin, { options: { target: 1500 } });
    let { match } = started;
    while (match.status === 'PLAYING') {
      ({ match } = await playOne(
        match,
        started.players.map((player) => player.at(nodes[match.seq % 2])),
      ));
    }

    for (const node of nodes) {
      const late = await server.admin
        .at(node)
        .problem(`POST /v1/matches/${match.id}/resign`, { seat: 0 });
      expect(late).toMatchObject({ code: 'WRONG_STATUS' });
    }
    expect(verdictOn(await server.admin.get(`/v1/matches/${match.id}/export`))).toBe('VALID');
  });

  test('of moves that expect the same seq, one is made', async () => {
    const { match } = await startMatch(server.admin, { game: 'slam' });
    const answers = await eight(() =>
      server.admin.send(`POST ${movePath(match, 'roll')}`, { expectedSeq: match.seq }),
    );
    expect(answers.map(({ body }) => body.code ?? 'made').sort()).toEqual([
      ...Array(7).fill('STALE_SEQ'),
      'made',
    ]);
  });
});

describe('the stored log', () => {
  test('more matches can be asked for than a statement has parameters', async () => {
    const [older, newer] = [await startMatch(server.admin), await startMatch(server.admin)];
    const unknown = Array.from({ length: 70_000 }, () => randomUUID());
    const found = await server
      .get(MatchStore)
      .findAll([older.match.id, ...unknown, newer.match.id]);
    expect(found.map(({ id }) => id)).toEqual([newer.match.id, older.match.id]);
  });

  test.each(['UPDATE "Entry" SET text = \'{}\'', 'DELETE FROM "Entry"', 'TRUNCATE "Entry"'])(
    'refuses %s',
    async (sql) => {
      const { match } = await startMatch(server.admin);
      await expect(server.db.$executeRawUnsafe(sql)).rejects.toThrow('append-only');
      expect(await logOf(match)).toHaveLength(4);
    },
  );

  test('is the canonical text whose hash the next entry holds', async () => {
    const { match, players } = await startMatch(server.admin);
    await playOne(match, players);
    const rows = await server.db.$queryRaw`
      SELECT encode(sha256(convert_to(text, 'UTF8')), 'hex') AS hash, text::json->>'prev' AS prev
      FROM "Entry" WHERE "matchId" = ${match.id}::uuid ORDER BY seq`;
    expect(rows.slice(1).map(({ prev }) => prev)).toEqual(
      rows.slice(0, -1).map(({ hash }) => hash),
    );
  });

  test('reveals the next link when a match is voided', async () => {
    const { match } = await startMatch(server.admin);
    const { entries } = await server.admin.post(`/v1/matches/${match.id}/void`);
    expect(entries).toMatchObject([
      {
        type: 'voided',
        by: 'APP',
        end: { reason: 'VOIDED', places: null, nextLink: expect.any(String) },
      },
    ]);
    expect(verdictOn(await server.admin.get(`/v1/matches/${match.id}/export`))).toBe('VALID');
  });
});

test('a master key is rotated with matches in play, and retired once they end', async () => {
  const [oldKey, newKey] = [server.env.ROLLBOOK_MASTER_KEY, randomBytes(32).toString('hex')];
  const { match: older, players } = await startMatch(server.admin, { options: { target: 500 } });

  await server.pause();
  await expect(server.resume({ ROLLBOOK_MASTER_KEY: newKey })).rejects.toThrow(
    /lacks a key that \d+ unfinished/,
  );
  await server.resume({ ROLLBOOK_MASTER_KEY: `${oldKey},${newKey}` });
  const nextNode = await server.addNode({ ROLLBOOK_MASTER_KEY: `${newKey},${oldKey}` });
  const { match: newer } = await startMatch(server.admin.at(nextNode), {
    players: players.map((player) => player.at(nextNode)),
  });
  const { match: midway } = await playOne(newer, players);
  await server.restart({ ROLLBOOK_MASTER_KEY: `${newKey},${oldKey}` });
  await playOut(older, players);
  for (const status of ['LOBBY', 'PLAYING']) {
    for (const { id } of (await server.admin.get(`/v1/matches?status=${status}`)).items) {
      if (id !== newer.id) await server.admin.post(`/v1/matches/${id}/void`);
    }
  }
  await server.restart({ ROLLBOOK_MASTER_KEY: newKey });

  const { receipt } = await playOne(midway, players);
  expect(decodeProtectedHeader(receipt).kid).not.toBe(decodeProtectedHeader(older.receipt).kid);
  const exported = await server.admin.get(`/v1/matches/${older.id}/export`);
  expect(verdictOn(exported, { receipts: [older.receipt] })).toBe('VALID');
});
