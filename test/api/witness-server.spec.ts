// `rollbook witness` by its protocol alone. The entries belong to no game, as it knows none.
import { randomBytes, randomUUID } from 'node:crypto';
import { hashEntry } from '../../src/core/log/canonical.js';
import { linkBefore } from '../../src/core/log/dice.js';
import { checkReceipt, onlyKey } from '../../src/core/log/receipt.js';
import { loadMasterKeys } from '../../src/server/platform/secrets/master-keys.js';
import { MAX_HEAD_BYTES } from '../../src/witness/history.js';
import { MAX_BODY_BYTES } from '../../src/witness/http.js';
import { operator, receiptFor, signerOf } from '../support/export.js';
import { TestWitness, useWitness } from '../support/witness.js';

const witness = useWitness();
const serverKey = operator.keys.keys[0].x;
const LIST = '/v1/witness/matches';
const call = (n, more) => ({ type: 'called', n, ...more });
const [MOVE, END] = [{ type: 'move' }, { type: 'voided', end: { reason: 'VOIDED' } }];

const open = (body, at = witness) => at.ask('/v1/witness/open', body);

/** `log` with more entries. */
function grown(log, ...bodies) {
  return bodies.reduce((entries, body) => {
    const last = entries.at(-1);
    return [...entries, { match: last.match, seq: last.seq + 1, prev: hashEntry(last), ...body }];
  }, log);
}

/** The log of a match that has just been opened. */
async function opened({ rollLimit = 50, at = witness, change } = {}) {
  const match = randomUUID();
  const { body } = await open({ match, rollLimit, serverKey }, at);
  const created = { match, seq: 0, prev: null, type: 'created', rollLimit, serverKey };
  return [{ ...created, witnesses: [body], ...change?.(body) }];
}

function extend(entries, { at = witness, receipt = receiptFor(entries.at(-1)) } = {}) {
  return at.ask('/v1/witness/extend', { entries, receipt });
}

/** A match whose first call has been answered. */
async function inPlay(options) {
  const log = grown(await opened(options), { type: 'started' }, call(1));
  expect((await extend(log, options)).status).toBe(200);
  return log;
}

const refusal = (status, code, detail = '') => ({
  status,
  body: { code, detail: expect.stringContaining(detail) },
});

async function withAnother(overrides, use) {
  const other = Object.assign(new TestWitness(), { token: witness.token });
  await other.start({ ...witness.env, PORT: '0', ...overrides }, witness.db);
  await use(other).finally(() => other.stop());
}

describe('open', () => {
  test('gives each match its own commitment, the same again, and no other terms', async () => {
    const body = { match: randomUUID(), rollLimit: 5000, serverKey };
    const answers = await Promise.all([open(body), open(body)]);
    await witness.restart();
    answers.push(await open({ ...body, match: body.match.toUpperCase() }));
    const [first] = answers;
    expect(first.body).toEqual({ key: witness.key, commitment: expect.stringMatching(/^\w{64}$/) });
    for (const each of answers) expect(each.body).toEqual(first.body);
    expect((await open({ ...body, match: randomUUID() })).body).not.toEqual(first.body);
    for (const other of [{ rollLimit: 4999 }, { serverKey: witness.key }]) {
      expect(await open({ ...body, ...other })).toMatchObject(refusal(409, 'IDEMPOTENCY_MISMATCH'));
    }
    expect(await witness.record(body.match)).toBeUndefined();
  });

  test('tells a wrong token from a right one before it reads the body', async () => {
    const before = await witness.db.witnessHead.count();
    for (const path of ['/v1/witness/open', '/v1/witness/extend']) {
      for (const token of ['', 'wrong', `${witness.token}0`]) {
        expect(await witness.ask(path, {}, token)).toMatchObject(refusal(401, 'UNAUTHENTICATED'));
      }
      expect(await witness.ask(path, {})).toMatchObject(refusal(400, 'VALIDATION_FAILED'));
    }
    expect(await witness.db.witnessHead.count()).toBe(before);
  });

  test.each([{ match: 'mine' }, { rollLimit: 0 }, { rollLimit: 65_537 }, { serverKey: 'key' }])(
    'names the bad field of %j',
    async (bad) => {
      expect(await open({ match: randomUUID(), rollLimit: 5, serverKey, ...bad })).toMatchObject(
        refusal(400, 'VALIDATION_FAILED', Object.keys(bad)[0]),
      );
    },
  );
});

describe('extend', () => {
  test('gives link after link, each with a receipt, and then closes the match', async () => {
    let log = await opened({ rollLimit: 40 });
    const [{ match, witnesses }] = log;
    let last = witnesses[0].commitment;
    for (let n = 1; n <= 40; n++) {
      if (n === 20) await witness.restart();
      log = grown(log, { ...MOVE, novelty: { '\0': 'Zoë 🎲' } }, call(n, { later: ['\0\n'] }));
      const { body } = await extend(log.slice(n % 2 ? 0 : -2));
      expect(linkBefore(match, n, body.link)).toBe(last);
      last = body.link;
      const claim = { match, seq: log.length - 1, hash: hashEntry(log.at(-1)) };
      expect(JSON.parse(Buffer.from(body.receipt.split('.')[1], 'base64url'))).toEqual(claim);
      expect(checkReceipt(body.receipt, onlyKey(witness.key))).toMatchObject(claim);
    }
    expect((await witness.record(match)).entry).toEqual(log.at(-1));
    expect(await extend(grown(log, MOVE, call(41)))).toMatchObject(
      refusal(400, 'VALIDATION_FAILED', 'past the limit'),
    );
    log = grown(log, END);
    const { body } = await extend(log.slice(-1));
    expect(body.link).toBeNull();
    expect(await witness.record(match)).toEqual({
      ...{ match, serverKey, rolls: 40, ended: true, entry: log.at(-1) },
      ...{ receipt: body.receipt, serverReceipt: receiptFor(log.at(-1)) },
    });
    expect((await extend(log)).body).toEqual(body);
    expect(await extend(grown(log, call(41)))).toMatchObject(refusal(409, 'FORKED', 'ended'));
  });

  test('answers the same again at the head, and says what it holds otherwise', async () => {
    const unseen = grown(await opened(), call(1));
    expect(await extend(unseen.slice(1))).toMatchObject({
      status: 409,
      body: { code: 'STALE_SEQ', seq: null },
    });
    const first = await inPlay();
    const log = grown(first, MOVE, call(2));
    const { body } = await extend(log);
    expect((await extend(log.slice(-1))).body).toEqual(body);
    const ahead = grown(log, MOVE, MOVE, call(3));
    for (const entries of [first, ahead.slice(-2), ahead.toSpliced(-2, 1)]) {
      expect(await extend(entries)).toMatchObject({
        status: 409,
        body: { code: 'STALE_SEQ', seq: 4 },
      });
    }
  });

  test('follows one history', async () => {
    const log = await inPlay();
    const record = await witness.record(log[0].match);
    const other = grown(log.slice(0, 2), call(1, { seat: 1 }));
    const further = grown(other, MOVE, call(2));
    for (const entries of [other, further, further.slice(3), grown(log.slice(0, 2), END)]) {
      expect(await extend(entries)).toMatchObject(refusal(409, 'FORKED'));
    }
    expect(await witness.record(log[0].match)).toEqual(record);
  });

  test('answers one of many calls for the same roll, on two nodes at once', () =>
    withAnother({}, async (node) => {
      for (const log of [grown(await opened(), MOVE), grown(await inPlay(), MOVE)]) {
        const n = log.length > 2 ? 2 : 1;
        const answers = await Promise.all(
          [witness, node, witness, node, witness, node].map((at, seat) =>
            extend(grown(log, call(n, { seat })), { at }),
          ),
        );
        const codes = answers.map(({ body }) => body.code ?? 'answered');
        expect(codes.toSorted()).toEqual([...Array(5).fill('FORKED'), 'answered']);
        expect((await witness.record(log[0].match)).entry.seat).toBe(codes.indexOf('answered'));
      }
    }));

  test('does not refuse from a head that another node has moved', () =>
    withAnother({}, async (node) => {
      let log = await inPlay();
      for (const [at, n] of [node, witness, node].map((each, index) => [each, index + 2])) {
        log = grown(log, MOVE, call(n));
        expect((await extend(log.slice(-2), { at })).status).toBe(200);
      }
    }));

  test.each([
    ['skips a call', [MOVE, call(3)], 'must call roll 2'],
    ['repeats a call', [MOVE, call(1)], 'must call roll 2'],
    ['hides a call behind another', [call(2), MOVE, call(3)], 'has not answered'],
    ['hides a call well before the ending', [call(2), MOVE, END], 'has not answered'],
    ['goes on after an ending', [END, call(2)], 'ends the match'],
    ['stops at a move', [MOVE], 'the last entry must be'],
    ['calls and ends at once', [call(2, { end: {} })], 'the last entry must be'],
    ['is not chained', [MOVE, call(2, { prev: '0'.repeat(64) })], 'is not the hash'],
    ['mixes matches', [{ ...MOVE, match: randomUUID() }, call(2)], 'match'],
    ['holds a fraction', [call(2, { odds: 0.5 })], 'the number 0.5'],
    ['lacks a place', [call(2, { seq: '3' })], 'needs a'],
  ])('refuses a request that %s, and changes nothing', async (_, bodies, detail) => {
    const log = await inPlay();
    expect(await extend(grown(log, ...bodies))).toMatchObject(
      refusal(400, 'VALIDATION_FAILED', detail),
    );
    expect(await witness.record(log[0].match)).toMatchObject({ rolls: 1, entry: log.at(-1) });
  });

  test('never gives the link of a call that the ending directly follows', async () => {
    const called = grown(await inPlay(), MOVE, call(2));
    expect((await extend(grown(called, END))).body).toMatchObject({ link: null });
    expect(await extend(called)).toMatchObject(refusal(409, 'STALE_SEQ'));
    expect(await witness.record(called[0].match)).toMatchObject({ rolls: 1, ended: true });
  });

  test("wants the server's receipt for the last entry", async () => {
    const log = grown(await opened(), call(1));
    const last = log.at(-1);
    for (const receipt of [
      'none',
      receiptFor(last, signerOf('stranger')),
      receiptFor(log[0]),
      receiptFor({ ...last, seat: 1 }),
      operator.sign({ match: randomUUID(), seq: 1, hash: hashEntry(last) }),
    ]) {
      expect(await extend(log, { receipt })).toMatchObject(
        refusal(400, 'VALIDATION_FAILED', 'the receipt'),
      );
    }
  });

  test.each([
    ['type', () => ({ type: 'joined' })],
    ['prev', () => ({ prev: '0'.repeat(64) })],
    ['rollLimit', () => ({ rollLimit: 49 })],
    ['serverKey', ({ key }) => ({ serverKey: key })],
    ['key', (own) => ({ witnesses: [{ ...own, key: serverKey }] })],
    ['commitment', (own) => ({ witnesses: [null, { ...own, commitment: '0'.repeat(64) }] })],
    ['list of witnesses', () => ({ witnesses: 'none' })],
  ])('refuses an entry 0 with another %s', async (_, change) => {
    expect(await extend(grown(await opened({ change }), call(1)))).toMatchObject(
      refusal(400, 'VALIDATION_FAILED', 'entry 0'),
    );
  });

  test('refuses a match that was not opened, and what is too large or not JSON', async () => {
    const log = await opened();
    expect(await extend(grown([{ ...log[0], match: randomUUID() }], call(1)))).toMatchObject(
      refusal(404, 'NOT_FOUND'),
    );
    expect(await extend(grown(log, call(1, { pad: 'x'.repeat(MAX_HEAD_BYTES) })))).toMatchObject(
      refusal(413, 'TOO_LARGE', '256 KB'),
    );
    const post = (body, type = 'application/json') =>
      fetch(`${witness.url}/v1/witness/extend`, {
        method: 'POST',
        headers: { authorization: `Bearer ${witness.token}`, 'content-type': type },
        body,
      }).then(({ status }) => status);
    for (const body of ['{', '', '[]', 'null', '{"entries":[],"receipt":""}']) {
      expect(await post(body)).toBe(400);
    }
    expect(await post('{}', 'text/html')).toBe(400);
    expect(await post(JSON.stringify('x'.repeat(MAX_BODY_BYTES))).catch(() => 413)).toBe(413);
  });
});

describe('records', () => {
  test('are listed in pages to any origin, without a secret', async () => {
    const ids = (await Promise.all([1, 2, 3].map(() => inPlay()))).map(([{ match }]) => match);
    const listed = [];
    for (let query = ''; query !== undefined;) {
      const { body, headers } = await witness.ask(`${LIST}?limit=2${query}`);
      expect(headers.get('access-control-allow-origin')).toBe('*');
      expect(body.items.length).toBeLessThanOrEqual(2);
      listed.push(...body.items);
      query = body.nextCursor ? `&cursor=${body.nextCursor}` : undefined;
    }
    const shown = await witness.db.witnessHead.findMany({ where: { seq: { not: null } } });
    expect(listed.map(({ match }) => match)).toEqual(shown.map(({ id }) => id).toSorted());
    expect(listed).toEqual(
      expect.arrayContaining(await Promise.all(ids.map((id) => witness.record(id)))),
    );
    for (const { salt } of shown) expect(JSON.stringify(listed)).not.toContain(salt);
    const preflight = await fetch(witness.url + LIST, { method: 'OPTIONS' });
    expect([preflight.status, preflight.headers.get('access-control-allow-origin')]).toEqual([
      204,
      '*',
    ]);
  });

  test.each(['?limit=0', '?limit=201', '?limit=x', '?cursor=1', '/1', '/%zz'])(
    'refuse %s',
    async (rest) => {
      expect(await witness.ask(LIST + rest)).toMatchObject(refusal(400, 'VALIDATION_FAILED'));
    },
  );

  test('are rate limited, and the operator is not', () =>
    withAnother({ ROLLBOOK_RATE_LIMIT: '2' }, async (node) => {
      const statuses = [];
      for (let n = 0; n < 3; n++) statuses.push((await node.ask(LIST)).status);
      expect(statuses).toEqual([200, 200, 429]);
      await inPlay({ at: node });
    }));
});

test('makes a token once if it is given none', async () => {
  let made;
  for (const isFirst of [true, false]) {
    await withAnother({ ROLLBOOK_WITNESS_TOKEN: '' }, async (node) => {
      expect(node.running.madeToken !== undefined).toBe(isFirst);
      made ??= node.running.madeToken;
      expect((await node.ask('/v1/witness/open', {}, made)).status).toBe(400);
      expect((await node.ask('/v1/witness/open', {})).status).toBe(401);
    });
  }
});

test("keeps a match's key through a rotation, and has none of a server's", async () => {
  const [oldMaster, oldKey] = [witness.env.ROLLBOOK_MASTER_KEY, witness.key];
  expect(loadMasterKeys({ masterKeys: [Buffer.from(oldMaster, 'hex')] })[0].x).not.toBe(oldKey);
  const log = grown(await inPlay(), MOVE, call(2));
  const newMaster = randomBytes(32).toString('hex');
  await expect(witness.restart({ ROLLBOOK_MASTER_KEY: newMaster })).rejects.toThrow(
    /lacks a key that \d+ unfinished match/,
  );
  await witness.resume({ ROLLBOOK_MASTER_KEY: `${newMaster},${oldMaster}` });
  expect((await witness.keys()).keys.map(({ x }) => x)).toEqual([witness.key, oldKey]);
  expect((await opened())[0].witnesses[0].key).toBe(witness.key);
  expect(checkReceipt((await extend(log)).body.receipt, onlyKey(oldKey))).toMatchObject({ seq: 4 });
});

test('a dropped match keeps its record, and gets no further answer', async () => {
  const [log, unseen, ended] = [await inPlay(), await opened(), grown(await inPlay(), END)];
  await extend(ended);
  const [{ match, rollLimit }] = log;
  const record = await witness.record(match);
  await witness.dropUnfinished();
  for (const entries of [grown(log, MOVE, call(2)), log, grown(log, END), grown(unseen, call(1))]) {
    expect(await extend(entries)).toMatchObject(refusal(409, 'DROPPED'));
  }
  expect(await open({ match, rollLimit, serverKey })).toMatchObject(refusal(409, 'DROPPED'));
  expect(await witness.record(match)).toEqual(record);
  expect((await extend(ended)).status).toBe(200);
  await inPlay();
});
