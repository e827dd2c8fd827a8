// Two nodes and a witness, each a process of its own, killed at the worst moments of a roll.
import { randomBytes, randomUUID } from 'node:crypto';
import { createDatabase } from '../../../scripts/local-postgres.mjs';
import { spawnWitness } from '../../../scripts/local-server.mjs';
import { readKeys } from '../../../src/core/log/receipt.js';
import { verifyExport } from '../../../src/core/verify/verify.js';
import { findGame } from '../../../src/games/catalogue.js';
import { Client } from '../../support/client.js';
import { startProxy } from '../../support/faulty-proxy.js';
import { eventually, greediestMove, movePath, startMatch } from '../../support/matches.js';
import { typesOf } from '../../support/witnessed.js';
import { Cluster } from './cluster.js';

const cluster = new Cluster();
const witness = {
  settings: {
    ROLLBOOK_MASTER_KEY: randomBytes(32).toString('hex'),
    ROLLBOOK_WITNESS_TOKEN: randomBytes(20).toString('hex'),
    ROLLBOOK_RATE_LIMIT: '0',
  },
  async start() {
    this.process = spawnWitness(this.settings);
    this.url = (await this.process.ready).url;
  },
  stop(signal) {
    return this.process?.stop(signal);
  },
};
const visitor = new Client(witness);
const recordOf = ({ id }) => visitor.get(`/v1/witness/matches/${id}`);
let first, second, proxy, meddle;

beforeAll(async () => {
  [first, second] = (await cluster.onPostgres()).nodes;
  witness.settings.DATABASE_URL = await createDatabase(cluster.postgres.url);
  await Promise.all([cluster.start(), witness.start()]);
  proxy = await startProxy(witness, (exchange) => meddle?.(exchange));
  const registration = { url: proxy.url, token: witness.settings.ROLLBOOK_WITNESS_TOKEN };
  const { id } = await first.admin.post('/v1/witnesses', { ...registration, name: 'The league' });
  await first.admin.ok('PATCH /v1/app', { witnesses: [id] });
});
afterEach(() => expect(cluster.crashes).toEqual([]));
afterAll(async () => {
  proxy?.close();
  await witness.stop('SIGKILL');
  await cluster.close();
});

const newMatch = () => startMatch(first.admin, { options: { target: 1000 } });

/** Sends the next move with one key, to each node in turn, until it is answered. */
function moveAnywhere(match, players, key = randomUUID()) {
  const { move, input } = greediestMove(match);
  let tries = 0;
  return eventually(async () => {
    const player = players[match.turnSeat].at([second, first][tries++ % 2]);
    const sent = player.send(`POST ${movePath(match, move)}`, input).set('Idempotency-Key', key);
    return (await sent.expect(200)).body;
  }, 90_000);
}

/** Plays on to the end. All that was answered must be in a log that the witness agrees with. */
async function finishAndCheck(match, players, answers = []) {
  const firstSeq = match.seq + 1;
  for (match = answers.at(-1)?.match ?? match; match.status === 'PLAYING';) {
    answers.push(await moveAnywhere(match, players));
    match = answers.at(-1).match;
  }
  const [file, record, keys] = await eventually(async () => {
    const exported = await second.admin.get(`/v1/matches/${match.id}/export`);
    expect(exported.witnesses[0].closing).not.toBeNull();
    return [exported, await recordOf(match), await visitor.get('/.well-known/jwks.json')];
  }, 90_000);
  expect(match.status).toBe('FINISHED');
  expect(file.entries.slice(firstSeq)).toEqual(answers.flatMap(({ entries }) => entries));
  expect(record.rolls).toBe(file.entries.filter(({ roll }) => roll).length);
  const receipts = answers.map(({ receipt }) => receipt);
  const witnesses = [{ keys: readKeys(keys), record }];
  expect(verifyExport(file, { findGame, receipts, witnesses })).toMatchObject({
    outcome: 'VALID',
    witnesses: [{ closed: true, record: 'AGREES' }],
  });
}

test.each([
  ['a node', 'before', () => first],
  ['a node', 'after', () => first],
  ['the witness', 'before', () => witness],
  ['the witness', 'after', () => witness],
])('a roll is made once when %s is killed %s the witness stores the call', async (_, when, who) => {
  const { match, players } = await newMatch();
  const victim = who();
  let killed, given;
  const killAndCut = (answer) => {
    given = answer;
    killed = victim.stop('SIGKILL');
    throw new Error('the answer is lost');
  };
  meddle = () => {
    if (when === 'after' && !killed) return { rewrite: killAndCut };
    killed ??= victim.stop('SIGKILL');
    return { cutRequest: true };
  };
  const key = randomUUID();
  const roll = players[0].send(`POST ${movePath(match, 'roll')}`, {}).set('Idempotency-Key', key);
  expect(
    await roll.then(
      ({ body }) => body.code,
      () => 'no answer',
    ),
  ).toBe(victim === witness ? 'UNAVAILABLE' : 'no answer');
  await killed;
  const log = async () =>
    (await second.admin.get(`/v1/matches/${match.id}/entries?after=${match.seq}`)).items;
  expect(typesOf(await log())).toEqual(['called']);

  if (victim === witness) await witness.start();
  const { status } = await visitor.send(`GET /v1/witness/matches/${match.id}`);
  expect(status).toBe(when === 'after' ? 200 : 404);
  meddle = undefined;
  // Nobody asks again: a node finds the call by itself.
  await eventually(async () => expect(typesOf(await log())).toEqual(['called', 'move']));
  if (victim === first) await first.start();

  const answer = await moveAnywhere(match, players, key);
  expect(answer.entries).toEqual(await log());
  if (when === 'after') expect(answer.entries[1].roll.witnesses).toEqual([given]);
  await finishAndCheck(match, players, [answer]);
});

test('matches on both nodes lose nothing when all three are killed in the midst of them', async () => {
  const started = await Promise.all(Array.from({ length: 6 }, newMatch));
  const restarts = [];
  const victims = new Map([
    [6, witness],
    [12, second],
    [18, first],
  ]);
  let asked = 0;
  meddle = () => {
    const victim = victims.get(++asked);
    if (victim) restarts.push(victim.stop('SIGKILL').then(() => victim.start()));
  };
  await Promise.all(started.map(({ match, players }) => finishAndCheck(match, players)));
  expect(await Promise.all(restarts)).toHaveLength(3);
});
