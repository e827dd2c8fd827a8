// Witnessed matches while all is well.
import { randomBytes } from 'node:crypto';
import { jest } from '@jest/globals';
import { readReceipt } from '../../src/core/log/receipt.js';
import { games } from '../../src/games/catalogue.js';
import { reason } from '../support/disputes.js';
import { eventually, playOne, playOut, startMatch } from '../support/matches.js';
import { highRoll } from '../support/outside-games.js';
import { closeStreams, openEvents } from '../support/streams.js';
import { useWitness } from '../support/witness.js';
import { shownTo, typesOf, useWitnessedServer, verifiedExport } from '../support/witnessed.js';

const { server, newWitness, witnessedMatch } = useWitnessedServer({ games: [highRoll] });
const sponsor = useWitness();
const SHORT = { greedy: { target: 1000 } };
afterEach(closeStreams);

test.each([...games, highRoll])('a match of $name is witnessed to its end', async ({ id }) => {
  const { app, witness, match, players } = await witnessedMatch({ game: id, options: SHORT[id] });
  const { seq } = await playOut(match, players);
  const { format, entries, witnesses } = await verifiedExport(app, match.id, [...games, highRoll]);

  const record = await witness.record(match.id);
  const rolls = entries.filter(({ roll }) => roll).length;
  expect(record).toMatchObject({ ended: true, rolls, entry: entries[seq] });
  expect([format, witnesses]).toEqual([
    'rollbook/2',
    [{ key: witness.key, name: 'The league', closing: record.receipt }],
  ]);
  expect(shownTo(witness, match.id).flat()).toEqual(entries);
});

test('a closing that is stored while an export looks for it is not asked for again', async () => {
  const { app, witness, match, players } = await witnessedMatch();
  let letAnswer;
  const mayAnswer = new Promise((resolve) => (letAnswer = resolve));
  witness.meddle = () => mayAnswer;
  const closings = server.db.witnessClosing;
  const read = jest.spyOn(closings, 'findMany').mockImplementationOnce(async (query) => {
    read.mockRestore();
    const rows = await closings.findMany(query);
    letAnswer();
    await eventually(() =>
      closings.findFirstOrThrow({ where: { matchId: match.id, dueAt: null } }),
    );
    return rows;
  });

  await players[0].post(`/v1/matches/${match.id}/resign`);
  const { witnesses } = await verifiedExport(app, match.id);
  expect(witnesses).toMatchObject([{ closing: expect.any(String) }]);
  expect(shownTo(witness, match.id)).toHaveLength(1);
});

test('a plain match has nothing of witnesses in its log or export', async () => {
  const { match, players } = await startMatch(server.admin);
  expect(match).toMatchObject({ witnesses: [], awaitingWitness: false });
  await playOne(match, players);
  const file = await verifiedExport(server.admin, match.id);
  expect(file.format).toBe('rollbook/1');
  expect(JSON.stringify(file)).not.toMatch(/witness|called|serverKey/);
});

test('a roll answers with its call too, over GraphQL and on a retry', async () => {
  const { match, players, roll } = await witnessedMatch();
  const send = () => players[0].send(roll).set('Idempotency-Key', 'first roll');
  const [{ body }, twin] = await Promise.all([send(), send()]);
  expect(typesOf(body.entries)).toEqual(['called', 'move']);
  expect(body.match).toMatchObject({ awaitingWitness: false, seq: match.seq + 2 });
  expect(twin.body).toEqual(body);
  await playOne(body.match, players);
  expect((await send()).body).toEqual(body);

  const other = await witnessedMatch();
  const { greedyRoll } = await other.players[0].graphql(`mutation {
    greedyRoll(input: { matchId: "${other.match.id}" }) {
      match { awaitingWitness witnesses { name } }
      entries { ... on CalledEntry { n } ... on MoveEntry { roll { witnesses { link } } } }
    }
  }`);
  expect(greedyRoll).toEqual({
    match: { awaitingWitness: false, witnesses: [{ name: 'The league' }] },
    entries: [{ n: 1 }, { roll: { witnesses: [{ link: expect.any(String) }] } }],
  });
});

test('a roll needs every witness, in the order that they were named', async () => {
  const app = await server.newApp();
  const [first, second] = [
    await newWitness(app),
    await newWitness(app, { name: 'The sponsor', db: sponsor.db }),
  ];
  const { match, players } = await startMatch(app, {
    game: 'highroll',
    witnesses: [second.id, first.id],
  });
  first.meddle = () => ({ cutRequest: true });
  const { detail } = await players[0].problem(`POST /v1/games/highroll/matches/${match.id}/roll`);
  expect(detail).toContain('"The league"');
  first.meddle = undefined;

  const view = () => app.get(`/v1/matches/${match.id}`);
  await server.advanceUntil(async () => expect((await view()).awaitingWitness).toBe(false));
  await playOut(await view(), players);
  const { witnesses } = await verifiedExport(app, match.id, [highRoll]);
  expect(witnesses).toEqual([
    { key: second.key, name: 'The sponsor', closing: (await second.record(match.id)).receipt },
    { key: first.key, name: 'The league', closing: (await first.record(match.id)).receipt },
  ]);
});

test('bots call their rolls', async () => {
  const app = await server.newApp();
  const witnesses = [(await newWitness(app)).id];
  const { match } = await app.post('/v1/games/greedy/matches', {
    witnesses,
    options: SHORT.greedy,
  });
  for (let bot = 0; bot < 2; bot++)
    await app.post(`/v1/matches/${match.id}/bots`, { level: 'CASUAL' });
  await eventually(async () =>
    expect((await app.get(`/v1/matches/${match.id}`)).status).toBe('FINISHED'),
  );
  const { entries } = await verifiedExport(app, match.id);
  expect(entries[4]).toMatchObject({ type: 'called', by: 'BOT' });
});

test('the clock plays a whole turn, call by call, as one missed turn', async () => {
  const { app, match } = await witnessedMatch({
    game: 'whamee',
    options: { instantWin: false },
    moveSeconds: 100,
    missedTurns: 1,
  });
  const view = () => app.get(`/v1/matches/${match.id}`);
  await server.advance(101_000);
  await eventually(async () => expect((await view()).turnSeat).toBe(1));
  const turn = (await verifiedExport(app, match.id)).entries.slice(match.seq + 1);
  expect(typesOf(turn).slice(0, 2)).toEqual(['called', 'move']);
  expect(turn).toMatchObject(turn.map(() => ({ seat: 0, by: 'CLOCK' })));

  await server.advance(101_000);
  await eventually(async () => expect((await view()).turnSeat).toBe(0));
  await server.advance(101_000);
  expect((await verifiedExport(app, match.id)).entries.at(-1)).toMatchObject({
    type: 'left',
    seat: 0,
  });
});

test('two nodes take turns at one match, and streams on both follow it', async () => {
  const other = await server.addNode();
  const started = await witnessedMatch({ options: SHORT.greedy });
  const { app, players } = started;
  let { match } = started;
  const log = await openEvents(app.at(other), `/v1/matches/${match.id}/stream?after=-1`);
  const mine = await openEvents(players[0], '/v1/me/stream');
  let turns = 1;
  for (let made = 0; match.status === 'PLAYING'; made++) {
    const { turnSeat } = match;
    ({ match } = await playOne(
      match,
      players.map((each) => each.at(made % 3 ? other : server)),
    ));
    turns += Number(turnSeat === 1 && match.turnSeat === 0);
    await eventually(() =>
      expect(mine.events.filter((each) => each.reason === 'MY_TURN')).toHaveLength(turns),
    );
  }
  const { entries, witnesses } = await verifiedExport(app.at(other), match.id);
  expect(readReceipt(witnesses[0].closing).seq).toBe(match.seq);
  await eventually(() => expect(log.events.flatMap(({ entry }) => entry ?? [])).toEqual(entries));
  await closeStreams();
  await other.pause();
});

test('a disputed roll is worked out again, and a later ruling leaves the closing as it was', async () => {
  const { app, match, players, roll } = await witnessedMatch();
  const { entries } = await players[0].ok(roll);
  const dispute = await players[0].post(`/v1/matches/${match.id}/disputes`, { roll: 1, reason });
  expect(dispute.evidence).toMatchObject({ valid: true, recomputedDice: entries[1].roll.dice });

  const ended = await players[0].post(`/v1/matches/${match.id}/resign`);
  await app.post(`/v1/disputes/${dispute.id}/ruling`, { verdict: 'UPHELD', remedy: 'VOID' });
  const { witnesses } = await verifiedExport(app, match.id);
  expect(readReceipt(witnesses[0].closing).seq).toBe(ended.match.seq);
});

test('a match keeps the keys of its entry 0 when both sides rotate theirs', async () => {
  const { app, witness, match, players, roll } = await witnessedMatch();
  const rotated = ({ env }) => ({
    ROLLBOOK_MASTER_KEY: `${randomBytes(32).toString('hex')},${env.ROLLBOOK_MASTER_KEY}`,
  });
  await witness.restart(rotated(witness));
  await server.restart(rotated(server));

  await players[0].ok(roll);
  await players[0].post(`/v1/matches/${match.id}/resign`);
  const { entries, witnesses } = await verifiedExport(app, match.id);
  expect(witnesses).toMatchObject([{ key: match.witnesses[0].key, closing: expect.any(String) }]);

  const [current] = (await app.get('/.well-known/jwks.json')).keys;
  const stored = await server.db.witness.findUnique({ where: { id: witness.id } });
  expect(stored.masterKeyId).toBe(current.kid);
  const next = await app.post('/v1/games/greedy/matches', { witnesses: [witness.id] });
  expect(next.entries[0].witnesses[0].key).toBe(witness.key);
  expect(next.entries[0].serverKey).not.toBe(entries[0].serverKey);
});

test("a node of release 1.0, which goes by a key's plain id, finds no key for a witnessed match", async () => {
  const [{ match }, plain] = [await witnessedMatch(), await startMatch(server.admin)];
  const keyIdOf = async ({ id }) =>
    (await server.db.match.findUnique({ where: { id } })).masterKeyId;
  const published = (await server.nobody.get('/.well-known/jwks.json')).keys.map(({ kid }) => kid);
  expect(published).toContain(await keyIdOf(plain.match));
  expect(published).not.toContain(await keyIdOf(match));
});
