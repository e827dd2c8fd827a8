// Witnessed matches whose witness is down, slow, wrong or forgetful.
import { randomBytes } from 'node:crypto';
import { readReceipt } from '../../src/core/log/receipt.js';
import { CALL_LIFETIME_MS } from '../../src/core/play/call.js';
import { loadMasterKeys } from '../../src/server/platform/secrets/master-keys.js';
import { reason } from '../support/disputes.js';
import { eventually, playOne, startMatch } from '../support/matches.js';
import { closeStreams, openEvents } from '../support/streams.js';
import { shownTo, typesOf, useWitnessedServer, verifiedExport } from '../support/witnessed.js';

const { server, witnessedMatch } = useWitnessedServer();
afterEach(closeStreams);

const DOWN = () => ({ cutRequest: true });
const refusing = (problem) => () => ({ answer: { status: 409, body: JSON.stringify(problem) } });

/** A match whose first roll is called, while `meddle` keeps its witness from answering. */
async function stalled(meddle, order) {
  const started = await witnessedMatch(order);
  const { app, witness, match, players, roll } = started;
  witness.meddle = (exchange) => meddle(exchange, witness);
  const retry = (node = server) =>
    players[0].at(node).send(roll).set('Idempotency-Key', 'the roll');
  const { body: problem } = await retry();
  const view = () => app.get(`/v1/matches/${match.id}`);
  const log = async () => (await verifiedExport(app, match.id)).entries.slice(match.seq + 1);
  return { ...started, problem, retry, view, log };
}

test('an open call shows, and holds the match until its roll', async () => {
  const { app, witness, match, players, roll, problem, retry, view, log } = await stalled(DOWN, {
    moveSeconds: 100,
  });
  const path = `/v1/matches/${match.id}`;
  expect(problem).toMatchObject({
    code: 'UNAVAILABLE',
    detail: expect.stringContaining('waiting for a witness ("The league")'),
  });
  expect(await view()).toMatchObject({
    awaitingWitness: true,
    legalMoves: [],
    turnSeat: null,
    deadline: null,
    clock: null,
  });
  expect(await players[0].get(`${path}/advice`)).toMatchObject({ seat: null, moves: [] });
  const dispute = await players[0].post(`${path}/disputes`, { seq: match.seq + 1, reason });
  expect(dispute.evidence.valid).toBe(true);
  const refusals = [
    await players[0].problem(roll),
    await players[1].problem(`POST ${path}/resign`),
    await app.problem(`POST /v1/disputes/${dispute.id}/ruling`, { verdict: 'REJECTED' }),
    (await retry()).body,
  ];
  expect(refusals.map(({ code }) => code)).toEqual(Array(4).fill('UNAVAILABLE'));

  await app.get('/v1/fairness');
  const mine = await openEvents(players[0], '/v1/me/stream');
  await app.post(`${path}/pause`);
  await server.advance(500_000);
  expect([typesOf(await log()), mine.events]).toEqual([['called'], []]);

  witness.meddle = undefined;
  await server.advanceUntil(async () => expect((await view()).awaitingWitness).toBe(false));
  expect((await view()).clock).toMatchObject({ paused: true, secondsLeft: 100 });
  expect((await retry()).body.entries).toEqual(await log());
  const next = await openEvents(players[(await view()).turnSeat], '/v1/me/stream');
  await eventually(() => expect(next.events).toMatchObject([{ reason: 'MY_TURN' }]));
});

const keysOf = ({ env }) =>
  loadMasterKeys({ masterKeys: [Buffer.from(env.ROLLBOOK_MASTER_KEY, 'hex')] }, 'witness')[0];
const resigned =
  (change, signer = keysOf) =>
  (_, witness) => ({
    rewrite(answer) {
      const { kid, ...claim } = readReceipt(answer.receipt);
      answer.receipt = signer(witness).sign({ ...claim, ...change });
    },
  });
const stranger = () => keysOf({ env: { ROLLBOOK_MASTER_KEY: randomBytes(32).toString('hex') } });

test.each([
  ['is lost', () => ({ dropAnswer: true })],
  ['has another link', () => ({ rewrite: (answer) => (answer.link = '7'.repeat(64)) })],
  ['has no link', () => ({ rewrite: (answer) => (answer.link = null) })],
  ['has a receipt for another hash', resigned({ hash: '7'.repeat(64) })],
  ['has a receipt for another entry', resigned({ seq: 0 })],
  ['has a receipt with a further field', resigned({ note: 'rigged' })],
  ["has a stranger's receipt", resigned({}, stranger)],
  ['is a page from a proxy', () => ({ answer: { status: 404, body: '<html>' } })],
  ['says that the witness is behind', refusing({ code: 'STALE_SEQ', seq: null })],
])('an answer that %s counts as silence', async (_, meddle) => {
  const { witness, match, problem, retry, log } = await stalled(meddle);
  expect([problem.code, typesOf(await log())]).toEqual(['UNAVAILABLE', ['called']]);
  witness.meddle = undefined;
  const { entries } = await eventually(async () => (await retry().expect(200)).body);
  expect([typesOf(entries), entries]).toEqual([['called', 'move'], await log()]);
  expect(await witness.record(match.id)).toMatchObject({ rolls: 1, entry: entries[0] });
});

test('another node completes the roll after a restart, and the key gets it there', async () => {
  const { witness, retry, log } = await stalled(DOWN);
  await server.restart();
  const other = await server.addNode();
  witness.meddle = undefined;
  await server.advanceUntil(async () => expect(typesOf(await log())).toEqual(['called', 'move']));
  witness.meddle = DOWN;
  expect((await retry(other)).body.entries).toEqual(await log());
  await other.pause();
});

test('a witness that hangs is given up on, and holds up no other match', async () => {
  const { app, witness, match, players, roll } = await witnessedMatch();
  const [plain, elsewhere] = [await startMatch(app, { players }), await witnessedMatch()];
  witness.meddle = () => new Promise(() => {});
  const hung = players[0].problem(roll);
  await eventually(() => expect(shownTo(witness, match.id)).not.toEqual([]));
  const others = Promise.all([plain, elsewhere].map((each) => playOne(each.match, each.players)));
  expect(await Promise.race([hung, others])).toHaveLength(2);
  expect((await hung).code).toBe('UNAVAILABLE');
});

test('the clock voids a call that is a day old, and the witness closes the match when it is back', async () => {
  const { app, witness, match, retry, view, log } = await stalled(DOWN);
  await server.advance(CALL_LIFETIME_MS - 60_000);
  expect((await view()).status).toBe('PLAYING');
  await server.advance(60_000);
  await eventually(async () =>
    expect(await log()).toMatchObject([{ type: 'called' }, { type: 'voided', by: 'CLOCK' }]),
  );
  expect(await view()).toMatchObject({ status: 'VOID', awaitingWitness: false });
  expect((await retry()).body).toMatchObject({
    code: 'WRONG_STATUS',
    detail: expect.stringContaining('voided before'),
  });

  const closing = async () => (await verifiedExport(app, match.id)).witnesses[0].closing;
  expect(await closing()).toBeNull();
  await server.restart();
  await server.advance(60_000);
  witness.meddle = undefined;
  await server.advanceUntil(async () => expect(await closing()).toEqual(expect.any(String)));
  expect(await witness.record(match.id)).toMatchObject({
    ended: true,
    rolls: 0,
    receipt: await closing(),
  });
});

test('a ruling may void a match during its call', async () => {
  const { app, match, players, log } = await stalled(DOWN);
  const dispute = await players[0].post(`/v1/matches/${match.id}/disputes`, { seq: 0, reason });
  await app.post(`/v1/disputes/${dispute.id}/ruling`, { verdict: 'UPHELD', remedy: 'VOID' });
  expect(await log()).toMatchObject([{ type: 'called' }, { end: { reason: 'VOIDED' } }]);
});

test.each([
  ['has dropped it', (_, witness) => witness.dropUnfinished().then(() => witness.restart())],
  ['holds another history', refusing({ code: 'FORKED' })],
  ['holds entries that the server has lost', refusing({ code: 'STALE_SEQ', seq: 40 })],
])('a match is voided when its witness %s, and is not shown to it again', async (_, meddle) => {
  const { witness, match, problem, log } = await stalled(meddle);
  expect(problem.code).toBe('WRONG_STATUS');
  expect(await log()).toMatchObject([{ type: 'called' }, { type: 'voided', by: 'APP' }]);
  await server.advance(60_000);
  expect(await server.db.witnessClosing.findMany({ where: { matchId: match.id } })).toMatchObject([
    { receipt: null, dueAt: null },
  ]);
  const shown = shownTo(witness, match.id).map((entries) => entries.at(-1));
  expect(typesOf(shown)).toEqual(['called', 'voided']);
});
