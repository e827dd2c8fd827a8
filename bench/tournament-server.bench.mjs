// A server seats 1,000 entrants while another match is played, one move after another.
import { percentile, report } from './support/report.mjs';
import { withStack } from './support/stack.mjs';

const ENTRANTS = 1_000;

await withStack(async ({ newDatabase, startNode }) => {
  const settings = await newDatabase();
  const { url } = await startNode(settings);
  async function call(route, body) {
    const [method, path] = route.split(' ');
    const headers = { authorization: `Bearer ${settings.ROLLBOOK_APP_KEY}` };
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    return response.json();
  }
  async function timed(route, body) {
    const start = performance.now();
    await call(route, body);
    return performance.now() - start;
  }

  const players = [];
  for (const name of ['A', 'B']) players.push((await call('POST /v1/players', { name })).player.id);

  /** How long each move takes until `work` is done. Throws that miss the ring keep a match going. */
  async function movesDuring(work) {
    const order = { players, diceSource: 'PHYSICAL' };
    const times = [];
    let isDone = false;
    const outcome = work().finally(() => (isDone = true));
    while (!isDone) {
      const { match } = await call('POST /v1/games/snake-eyes/matches', order);
      await call(`POST /v1/matches/${match.id}/start`);
      for (let move = 0; move < 100 && !isDone; move++) {
        times.push(await timed(`POST /v1/games/snake-eyes/matches/${match.id}/roll`, { dice: [] }));
      }
    }
    return { times, outcome: await outcome };
  }

  async function newTournament(format, diceSource) {
    const input = { name: 'Benchmark', game: 'greedy', format, diceSource };
    const path = `/v1/tournaments/${(await call('POST /v1/tournaments', input)).id}`;
    const entrants = Array.from({ length: ENTRANTS }, (_, at) => ({ name: `P${at}`, guest: true }));
    await call(`POST ${path}/entrants/bulk`, { entrants });
    return path;
  }

  const rows = [];
  await movesDuring(() => new Promise((resolve) => setTimeout(resolve, 1_000)));
  for (const [format, diceSource] of [
    ['TABLES', 'PHYSICAL'],
    ['SWISS', 'PHYSICAL'],
    ['TABLES', 'SERVER'],
    ['SWISS', 'SERVER'],
  ]) {
    const path = await newTournament(format, diceSource);
    const { times, outcome } = await movesDuring(async () => {
      const rounds = [];
      while (rounds.length < 3) rounds.push(await timed(`POST ${path}/rounds`, { force: true }));
      return Math.max(...rounds);
    });
    rows.push(
      { name: `${format}, ${diceSource} dice: slowest of 3 rounds`, value: outcome, atMost: 2_000 },
      { name: '  a move meanwhile, median', value: percentile(times, 0.5) },
      { name: '  a move meanwhile, slowest', value: percentile(times, 1) },
    );
  }
  report(
    'Seating 1,000 entrants over HTTP',
    rows.map((row) => ({ ...row, unit: 'ms' })),
  );
});
