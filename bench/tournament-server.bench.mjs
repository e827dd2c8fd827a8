// What a result costs a server and its viewers, and what seating 1,000 entrants costs other matches.
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, report } from './support/report.mjs';
import { withStack } from './support/stack.mjs';

const ENTRANTS = 1_000;
const RESULTS = 20;
const VIEWERS = 200;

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

  async function newTournament(format, diceSource, count = ENTRANTS) {
    const input = { name: 'Benchmark', game: 'greedy', format, diceSource, visibility: 'PUBLIC' };
    const path = `/v1/tournaments/${(await call('POST /v1/tournaments', input)).id}`;
    const entrants = Array.from({ length: count }, (_, at) => ({ name: `P${at}`, guest: true }));
    await call(`POST ${path}/entrants/bulk`, { entrants });
    return path;
  }

  /** The server's, over all of its threads. */
  async function cpuMs() {
    const metrics = await (
      await fetch(`${url}/metrics`, {
        headers: { authorization: `Bearer ${settings.ROLLBOOK_APP_KEY}` },
      })
    ).text();
    return 1000 * Number(metrics.match(/^\w*process_cpu_seconds_total (.*)/m)[1]);
  }

  /** Three rounds are played, and the fourth is seated. */
  async function eveningOf(count) {
    const path = await newTournament('TABLES', 'PHYSICAL', count);
    const rows = ['Round,Table,Player,Score'];
    for (const round of [1, 2, 3]) {
      const { tables } = await call(`POST ${path}/rounds`, { force: true });
      for (const { label, seats } of tables) {
        for (const { name } of seats)
          rows.push([round, label, name, (rows.length * 7919) % 10_000].join());
      }
    }
    const headers = { authorization: `Bearer ${settings.ROLLBOOK_APP_KEY}` };
    const imported = await fetch(`${url}${path}/import`, {
      method: 'POST',
      headers,
      body: rows.join('\n'),
    });
    if (!imported.ok) throw new Error(await imported.text());
    const { tables } = await call(`POST ${path}/rounds`);
    let typed = 0;
    return {
      path,
      typeCard() {
        const { id, entrantIds } = tables[typed++ % tables.length];
        const seats = entrantIds.map((entrantId, seat) => ({
          entrantId,
          score: 50 * typed + seat,
        }));
        return call(`PUT ${path}/tables/${id}/result`, { seats });
      },
    };
  }

  async function cpuFor(count, work) {
    const start = await cpuMs();
    for (let done = 0; done < count; done++) await work();
    return ((await cpuMs()) - start) / count;
  }

  /** With viewers on a stream, and a pause after each result so that each is sent. */
  async function watched({ path, typeCard }, stream) {
    const stop = new AbortController();
    let bytes = 0;
    for (let viewer = 0; viewer < VIEWERS; viewer++) {
      const { ok, body } = await fetch(`${url}${path}/${stream}`, { signal: stop.signal });
      if (!ok) throw new Error(`viewer ${viewer} was refused`);
      body
        .pipeTo(new WritableStream({ write: ({ length }) => void (bytes += length) }))
        .catch(() => {});
    }
    await sleep(2_000);
    bytes = 0;
    const cpu = await cpuFor(4, () => typeCard().then(() => sleep(1_000)));
    stop.abort();
    return [
      { name: `  ${VIEWERS} viewers of /${stream}: sent`, value: bytes / 4e6, unit: 'MB' },
      { name: '    with the second after it', value: cpu, unit: 'ms of CPU' },
    ];
  }

  for (const count of [100, ENTRANTS, 10_000]) {
    const costs = [];
    const evening = await eveningOf(count);
    await cpuFor(5, evening.typeCard);
    const value = await cpuFor(RESULTS, evening.typeCard);
    costs.push({
      name: `${count} entrants`,
      value,
      unit: 'ms of CPU',
      atMost: count === ENTRANTS ? 50 : undefined,
    });
    if (count === ENTRANTS)
      costs.push(...(await watched(evening, 'changes')), ...(await watched(evening, 'stream')));
    report('One result in the fourth round', costs);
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
