import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Outbox } from '../../src/server/platform/outbox.js';
import { disputableMatch, reason } from '../support/disputes.js';
import { signerOf } from '../support/export.js';
import { eventually, playOut } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { verdictOn } from '../support/verdict.js';

const server = useServer();
const played = (...given) => disputableMatch(server.admin, ...given);

const rulingPath = ({ id }) => `/v1/disputes/${id}/ruling`;

describe('opening', () => {
  it('refuses what makes no sense, and stores nothing', async () => {
    const { match, players, path } = await played(1);
    const other = (await played(0)).match;
    const madeUp = signerOf('stranger').sign({ match: match.id, seq: 1, hash: '0'.repeat(64) });
    for (const [input, words] of [
      [{}, 'either seq or roll'],
      [{ seq: 4, roll: 1 }, 'either seq or roll'],
      [{ roll: 2 }, 'no roll 2; the match has had 1'],
      [{ seq: 5 }, 'no entry 5; the newest is 4'],
      [{ roll: 1, reason: ' ' }, 'reason: must not be empty'],
      [{ roll: 1, receipt: 'x' }, 'receipt: is missing or cut short'],
      [{ roll: 1, receipt: madeUp }, 'receipt: was signed with a key that is not'],
      [{ roll: 1, receipt: other.receipt }, 'receipt: is for another match'],
      [
        { roll: 1, receipt: `Mine: ${other.receipt.replace(/.{60}/g, '$&\n')}` },
        'receipt: is for another match',
      ],
    ]) {
      const problem = await players[0].problem(`POST ${path}`, { reason, ...input });
      expect(problem).toMatchObject({
        code: 'VALIDATION_FAILED',
        detail: expect.stringContaining(words),
      });
    }
    expect((await server.admin.get(`/v1/disputes?matchId=${match.id}`)).items).toEqual([]);
  });

  it("is for the match's players and the app's staff, and only they see it", async () => {
    const { players, path, complain } = await played(1, { visibility: 'PUBLIC' });
    const { id } = await complain();
    const [stranger, otherApp, auditor] = [
      await server.admin.newPlayer(),
      await server.newApp(),
      await server.admin.newKey('AUDITOR'),
    ];
    const codeOf = async (client, route, body) => (await client.problem(route, body)).code;
    const input = { roll: 1, reason };
    expect(await codeOf(stranger, `POST ${path}`, input)).toBe('FORBIDDEN');
    expect(await codeOf(auditor, `POST ${path}`, input)).toBe('FORBIDDEN');
    expect(await codeOf(otherApp, `POST ${path}`, input)).toBe('NOT_FOUND');
    expect(await codeOf(server.admin, `POST ${path}`, { ...input, playerId: stranger.id })).toBe(
      'FORBIDDEN',
    );
    for (const outsider of [stranger, otherApp]) {
      expect(await codeOf(outsider, `GET /v1/disputes/${id}`)).toBe('NOT_FOUND');
      expect((await outsider.get('/v1/disputes')).items).toEqual([]);
    }
    for (const reader of [players[1], auditor])
      expect((await reader.get(`/v1/disputes/${id}`)).id).toBe(id);
    for (const [client, code] of [
      [players[0], 'FORBIDDEN'],
      [auditor, 'FORBIDDEN'],
      [otherApp, 'NOT_FOUND'],
    ]) {
      expect(await codeOf(client, `POST ${rulingPath({ id })}`, { verdict: 'UPHELD' })).toBe(code);
    }
  });

  it('happens once for eight retries, and ten times at most for one player', async () => {
    const { players, path } = await played(1);
    const send = (key) =>
      players[0].send(`POST ${path}`, { roll: 1, reason }).set('Idempotency-Key', key);
    const retries = await Promise.all(Array.from({ length: 8 }, () => send('same')));
    expect(new Set(retries.map(({ text }) => text)).size).toBe(1);
    const others = await Promise.all(Array.from({ length: 11 }, () => send(randomUUID())));
    expect(others.map(({ status }) => status).sort()).toEqual([...Array(9).fill(201), 409, 409]);
  });

  it("forgets the complaint's words when its player is erased", async () => {
    const { players, complain } = await played(1);
    const { id } = await complain();
    await server.admin.ok(`DELETE /v1/players/${players[0].id}`);
    await eventually(async () =>
      expect((await server.admin.get(`/v1/disputes/${id}`)).reason).toBe(''),
    );
  });
});

describe('a ruling', () => {
  const exportOf = ({ id }) => server.admin.get(`/v1/matches/${id}/export`);

  it('is appended to the log, announced, and moves the dispute between lists', async () => {
    const heard = [];
    server
      .get(Outbox)
      .subscribe('test', ['dispute.opened', 'dispute.ruled'], async (_, events) =>
        heard.push(...events),
      );
    const { match, players, complain } = await played(2);
    const [first, second, third] = [await complain(), await complain(), await complain()];
    const referee = await server.admin.newKey('REFEREE');
    const ruled = await referee.post(rulingPath(second), {
      verdict: 'REJECTED',
      remedy: 'NONE',
      reason: 'Fair dice',
    });
    expect(ruled).toMatchObject({
      status: 'RULED',
      ruling: { verdict: 'REJECTED', reason: 'Fair dice', by: referee.id, seq: match.seq + 1 },
      match: { status: 'PLAYING' },
      entries: [{ type: 'ruling', dispute: second.id, by: referee.id }],
    });
    const file = await exportOf(match);
    expect(verdictOn(file, { receipts: [ruled.receipt] })).toBe('VALID');
    expect(JSON.stringify(file)).not.toMatch(/Fair dice|rigged/);

    const list = (query) => players[1].get(`/v1/disputes?${query}`);
    const page = await list('status=OPEN&limit=1');
    expect(page.items).toEqual([third]);
    expect(await list(`status=OPEN&cursor=${page.nextCursor}`)).toEqual({
      items: [first],
      nextCursor: null,
    });
    expect((await list('status=RULED')).items).toMatchObject([{ id: second.id }]);
    await eventually(() =>
      expect(
        heard.filter(({ subjectId }) => subjectId === second.id).map(({ topic }) => topic),
      ).toEqual(['dispute.opened', 'dispute.ruled']),
    );
  });

  it('can void a match in play, but amend one only after its end', async () => {
    const { match, complain } = await played(1);
    const path = rulingPath(await complain());
    const amend = await server.admin.problem(`POST ${path}`, {
      verdict: 'UPHELD',
      remedy: 'AMEND',
      places: [2, 1],
    });
    expect(amend.code).toBe('WRONG_STATUS');
    const voided = await server.admin.post(path, { verdict: 'UPHELD', remedy: 'VOID' });
    expect(voided).toMatchObject({
      match: { status: 'VOID' },
      entries: [{ end: { reason: 'VOIDED' } }],
    });
    expect(verdictOn(await exportOf(match))).toBe('VALID');
  });

  it('amends a result, over GraphQL', async () => {
    // A last round can end level, and new scores leave places that did not come from the old ones.
    const { match, players } = await played(0, { options: { target: 500, lastRound: false } });
    await playOut(match, players);
    const { disputeOpen } = await players[1].graphql(
      'mutation ($input: DisputeOpenInput!) { disputeOpen(input: $input) { id evidence { valid nearby { json } } } }',
      { input: { matchId: match.id, roll: 1, reason } },
    );
    expect(disputeOpen.evidence.valid).toBe(true);
    const { disputeRule } = await server.admin.graphql(
      'mutation ($input: DisputeRuleInput!) { disputeRule(input: $input) { ruling { places } } }',
      {
        input: {
          disputeId: disputeOpen.id,
          verdict: 'UPHELD',
          remedy: 'AMEND',
          scores: [100, 900],
        },
      },
    );
    expect(disputeRule.ruling.places).toEqual([2, 1]);
    const { seats } = await server.admin.get(`/v1/matches/${match.id}`);
    expect(seats).toMatchObject([
      { score: 100, place: 2 },
      { score: 900, place: 1 },
    ]);
    expect(verdictOn(await exportOf(match))).toBe('VALID');
  });

  it('is made once, by referees who race on two nodes or who retry', async () => {
    const { match, complain } = await played(1);
    const route = `POST ${rulingPath(await complain())}`;
    const nodes = [server, await server.addNode()];
    const send = (key) =>
      server.admin
        .at(nodes[key % 2])
        .send(route, { verdict: 'REJECTED' })
        .set('Idempotency-Key', `${match.id} ${key}`);
    const answers = await Promise.all([0, 1, 2, 3, 4, 5].map(send));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
    const winner = answers.findIndex(({ ok }) => ok);
    expect((await send(winner)).body).toEqual(answers[winner].body);
    expect((await exportOf(match)).entries.filter(({ type }) => type === 'ruling')).toHaveLength(1);
  });
});

it('the requests in docs/disputes.md settle a dispute', async () => {
  const { match, players } = await played(0, { options: { target: 500 } });
  await playOut(match, players);
  const referee = await server.admin.newKey('REFEREE');
  const known = { matchId: match.id, receipt: match.receipt };
  const answers = [];
  for (const [, request] of readFileSync('docs/disputes.md', 'utf8').matchAll(
    /```http\n(.+?)\n```/gs,
  )) {
    const [route, body] = request.replace(/\{(\w+)\}/g, (_, name) => known[name]).split('\n\n');
    answers.push(
      await (known.disputeId ? referee : players[1]).ok(route, body && JSON.parse(body)),
    );
    known.disputeId = answers[0].id;
  }
  expect(answers).toMatchObject([
    { status: 'OPEN' },
    { items: expect.arrayContaining([answers[0]]) },
    { evidence: { valid: true } },
    { status: 'FINISHED', seats: [{ place: 2 }, { place: 1 }], tournament: null },
    { status: 'RULED', match: { seats: [{ place: 2 }, { place: 1 }] } },
    { fairRange: { confidence: 0.99 } },
  ]);
});
