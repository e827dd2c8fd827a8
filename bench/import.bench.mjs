// Imports through the real API into PostgreSQL: the time, the server's memory, the slowest
// move meanwhile, and how time grows.
import { setTimeout as sleep } from 'node:timers/promises';
import { report } from './support/report.mjs';
import { withStack } from './support/stack.mjs';

const ENTRANTS = 5_000;

/** Tables of four, with other neighbours in each round. */
function resultsFile(rows) {
  const lines = Array.from({ length: rows }, (_, row) => {
    const [round, seat] = [Math.floor(row / ENTRANTS) + 1, row % ENTRANTS];
    const player = (seat * 7 + round * (seat % 4) * 4) % ENTRANTS;
    return `${round},${Math.floor(seat / 4) + 1},Zoë ${player},${((row * 7919) % 240) * 50}`;
  });
  return ['round,table,player,score', ...lines].join('\r\n');
}

await withStack(async ({ newDatabase, startNode }) => {
  /** On a node of its own, so that each import also pays for starting the threads. */
  async function measure(body) {
    const settings = await newDatabase();
    const node = await startNode(settings);
    const call = async (path, content) => {
      const response = await fetch(`${node.url}/v1${path}`, {
        method: content ? 'POST' : 'GET',
        headers: { authorization: `Bearer ${settings.ROLLBOOK_APP_KEY}` },
        body: content,
      });
      if (!response.ok) throw new Error((await response.text()).slice(0, 500));
      return response;
    };
    const post = async (path, input = {}) => (await call(path, JSON.stringify(input))).json();
    const { id } = await post('/tournaments', { name: 'League', game: 'greedy', format: 'OPEN' });
    const players = [];
    for (const name of 'AB') players.push((await post('/players', { name })).player.id);
    const { match } = await post('/games/snake-eyes/matches', { players, diceSource: 'PHYSICAL' });
    await post(`/matches/${match.id}/start`);
    // A throw that misses the ring keeps the match going.
    const move = () => post(`/games/snake-eyes/matches/${match.id}/roll`, { dice: [] });
    await move();

    const start = performance.now();
    const imported = call(`/tournaments/${id}/import`, body).then(
      () => (performance.now() - start) / 1000,
    );
    let seconds;
    let peakMb = 0;
    let slowestMs = 0;
    while (!(seconds = await Promise.race([imported, sleep(100)]))) {
      const sent = performance.now();
      await move();
      slowestMs = Math.max(slowestMs, performance.now() - sent);
      peakMb = Math.max(peakMb, node.rssMb());
    }
    peakMb = Math.max(peakMb, node.rssMb());
    const workbook = await (await call(`/tournaments/${id}/export?format=xlsx`)).arrayBuffer();
    await node.stop();
    return { seconds, peakMb, slowestMs, workbook };
  }

  const half = await measure(resultsFile(25_000));
  const csv = await measure(resultsFile(50_000));
  const xlsx = await measure(csv.workbook);
  const double = await measure(resultsFile(100_000));
  report('Importing results', [
    { name: '50,000 rows of CSV', value: csv.seconds, unit: 's', atMost: 10 },
    { name: "the server's peak memory", value: csv.peakMb, unit: 'MB', atMost: 500 },
    { name: 'the slowest move meanwhile', value: csv.slowestMs, unit: 'ms' },
    { name: '50,000 rows of .xlsx', value: xlsx.seconds, unit: 's', atMost: 10 },
    { name: "the server's peak memory", value: xlsx.peakMb, unit: 'MB', atMost: 500 },
    { name: 'the slowest move meanwhile', value: xlsx.slowestMs, unit: 'ms' },
    {
      name: '100,000 rows against 25,000',
      value: double.seconds / half.seconds,
      unit: 'times',
      atMost: 5,
    },
  ]);
});
