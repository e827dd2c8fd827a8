// What a witness on the same machine costs, and what signed moves cost. QUICK=1 only checks that it runs.
import { randomBytes } from 'node:crypto';
import { MATCHES_AT_ONCE, playInTurns, playTables } from './support/load.mjs';
import { report } from './support/report.mjs';
import { RestTable } from './support/rollbook-table.mjs';
import { SigningTable } from './support/signing-table.mjs';
import { withStack } from './support/stack.mjs';

const { QUICK } = process.env;
const AT_ONCE = QUICK ? 4 : MATCHES_AT_ONCE;
const ENTRANTS = QUICK ? 40 : 1_000;

async function playBriefly(tablesOfEach) {
  const figures = [];
  for (const tables of tablesOfEach) {
    figures.push(await playTables(tables, { warmUpSeconds: 3, seconds: 4 }));
  }
  return figures;
}

await withStack(async ({ newDatabase, startNode }) => {
  const settings = { ...(await newDatabase()), ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true' };
  const token = randomBytes(20).toString('hex');
  const { DATABASE_URL, ROLLBOOK_MASTER_KEY } = await newDatabase();
  const ofWitness = { ...settings, DATABASE_URL, ROLLBOOK_MASTER_KEY };
  const [node, witness] = await Promise.all([
    startNode(settings),
    startNode({ ...ofWitness, ROLLBOOK_WITNESS_TOKEN: token }, { command: 'witness' }),
  ]);
  async function post(path, body) {
    const headers = { authorization: `Bearer ${settings.ROLLBOOK_APP_KEY}` };
    const request = { method: 'POST', headers, body: JSON.stringify(body) };
    const response = await fetch(node.url + path, request);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }
  const { id } = await post('/v1/witnesses', { url: witness.url, token, name: 'Benchmark' });

  const tablesOf = (Table, order) =>
    Array.from({ length: AT_ONCE }, () => new Table(node.url, settings.ROLLBOOK_APP_KEY, order));
  const [plain, witnessed, signed] = await (QUICK ? playBriefly : playInTurns)([
    tablesOf(RestTable),
    tablesOf(RestTable, { witnesses: [id] }),
    tablesOf(SigningTable),
  ]);

  async function secondsToSeat(witnesses, tableSize) {
    const input = { name: 'Benchmark', game: 'greedy', format: 'TABLES', tableSize, witnesses };
    const path = `/v1/tournaments/${(await post('/v1/tournaments', input)).id}`;
    const entrants = Array.from({ length: ENTRANTS }, (_, at) => ({ name: `P${at}`, guest: true }));
    await post(`${path}/entrants/bulk`, { entrants });
    const start = performance.now();
    await post(`${path}/rounds`);
    return (performance.now() - start) / 1000;
  }

  const percentOfPlain = ({ movesPerSecond }) => (100 * movesPerSecond) / plain.movesPerSecond;
  report(`Moves over REST on PostgreSQL, ${AT_ONCE} matches at once`, [
    ...Object.entries({ plain, witnessed, signed }).flatMap(([name, { movesPerSecond, p99 }]) => [
      { name, value: movesPerSecond, unit: 'moves/s' },
      { name: '  p99', value: p99, unit: 'ms' },
    ]),
    { name: 'witnessed / plain', value: percentOfPlain(witnessed), unit: '%', atLeast: 35 },
    { name: 'cost of signing', value: 100 - percentOfPlain(signed), unit: '%', atMost: 20 },
  ]);
  report(`Seating ${ENTRANTS.toLocaleString('en')} entrants`, [
    { name: 'plain tables of 4', value: await secondsToSeat([], 4), unit: 's' },
    { name: 'witnessed tables of 4', value: await secondsToSeat([id], 4), unit: 's', atMost: 4 },
    { name: 'witnessed tables of 2', value: await secondsToSeat([id], 2), unit: 's', atMost: 4 },
  ]);
});
