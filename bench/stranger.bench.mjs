// A bystander's moves while one guest does all the costliest things at once, under a 512 MB heap.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, report } from './support/report.mjs';
import { RestTable } from './support/rollbook-table.mjs';
import { withStack } from './support/stack.mjs';
import { stageFor } from './support/stranger-stage.mjs';

/** Past a minute, so that the guest's budgets are renewed. */
const SECONDS = 70;
/** Within the bystander's own rate limit. */
const PAUSE_MS = 20;

async function timeMoves(table, seconds) {
  const times = [];
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(PAUSE_MS)) {
    if (!table.match || table.isOver) await table.newMatch();
    const sentAt = performance.now();
    await table.move();
    times.push(performance.now() - sentAt);
  }
  return times;
}

async function measure(name, settings, startNode) {
  const stage = await stageFor(settings);
  const limited = { ...settings, ROLLBOOK_RATE_LIMIT: '' };
  const node = await startNode(limited, { nodeFlags: ['--max-old-space-size=512'] });
  const table = new RestTable(node.url, settings.ROLLBOOK_APP_KEY);
  const quiet = await timeMoves(table, 3);

  const given = JSON.stringify({ ...stage, url: node.url, appKey: settings.ROLLBOOK_APP_KEY });
  const stranger = fork(join(import.meta.dirname, 'support/stranger.mjs'), [given]);
  let peakMb = 0;
  const sampler = setInterval(() => (peakMb = Math.max(peakMb, node.rssMb())), 2000);
  const times = await timeMoves(table, SECONDS).finally(() => clearInterval(sampler));
  stranger.send('stop');
  const [answers] = await once(stranger, 'message');
  await node.stop('SIGKILL');

  report(`A bystander's moves, ${name}`, [
    { name: 'p99 without the guest', value: percentile(quiet, 0.99), unit: 'ms' },
    { name: 'median', value: percentile(times, 0.5), unit: 'ms' },
    { name: 'p99', value: percentile(times, 0.99), unit: 'ms', atMost: 100 },
    { name: 'slowest', value: percentile(times, 1), unit: 'ms' },
    { name: 'peak memory', value: peakMb, unit: 'MB' },
    ...Object.entries(answers)
      .sort()
      .map(([name, value]) => ({ name, value, unit: 'answers' })),
  ]);
}

await withStack(async ({ newDatabase, startNode }) => {
  const postgres = await newDatabase();
  await measure('on PostgreSQL', postgres, startNode);
  const folder = mkdtempSync(join(tmpdir(), 'rollbook-bench-'));
  const embedded = { ...postgres, DATABASE_URL: '', ROLLBOOK_DATA_DIR: folder };
  await measure('embedded', embedded, startNode).finally(() => rmSync(folder, { recursive: true }));
});
