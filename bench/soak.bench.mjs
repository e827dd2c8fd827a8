// node bench/soak.bench.mjs [MINUTES]: memory must stay flat under full load.
import { MATCHES_AT_ONCE, playTables } from './support/load.mjs';
import { percentile, report } from './support/report.mjs';
import { GraphqlTable, tablesAt } from './support/rollbook-table.mjs';
import { withStack } from './support/stack.mjs';

const minutes = Number(process.argv[2] ?? 10);

await withStack(async ({ newDatabase, startNode }) => {
  const settings = await newDatabase();
  const node = await startNode(settings);
  const half = MATCHES_AT_ONCE / 2;
  const tables = [
    ...tablesAt(node, settings, half),
    ...tablesAt(node, settings, half, GraphqlTable),
  ];
  const samples = [];
  const sampler = setInterval(() => samples.push(node.rssMb()), 2000);
  const { movesPerSecond, p99 } = await playTables(tables, { seconds: minutes * 60 });
  clearInterval(sampler);

  const fifth = (index) =>
    percentile(
      samples.slice((samples.length * index) / 5, (samples.length * (index + 1)) / 5),
      0.5,
    );
  report(`${minutes} minutes of full load, half REST and half GraphQL`, [
    { name: 'moves', value: movesPerSecond, unit: 'moves/s' },
    { name: 'p99', value: p99, unit: 'ms' },
    { name: 'memory, second fifth of the run', value: fifth(1), unit: 'MB' },
    { name: 'memory, last fifth', value: fifth(4), unit: 'MB', atMost: 1.1 * fifth(1) },
    { name: 'memory, most', value: Math.max(...samples), unit: 'MB', atMost: 300 },
  ]);
});
