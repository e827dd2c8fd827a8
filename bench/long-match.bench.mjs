// A move must cost the same late in a long match as early in it.
import { percentile, report } from './support/report.mjs';
import { RestTable } from './support/rollbook-table.mjs';
import { withStack } from './support/stack.mjs';

const PAIRS = 10;
const WINDOW = 40;

await withStack(async ({ newDatabase, startNode }) => {
  const settings = await newDatabase();
  const { url } = await startNode(settings);
  const tableAt = async (moves) => {
    const table = new RestTable(url, settings.ROLLBOOK_APP_KEY, { options: { target: 100_000 } });
    await table.newMatch();
    for (let move = 0; move < moves - WINDOW / 2; move++) await table.move();
    return table;
  };
  const tablesAt = (moves) => Promise.all(Array.from({ length: PAIRS }, () => tableAt(moves)));
  const tables = { late: await tablesAt(1000), early: await tablesAt(50) };

  // One at a time and turn about, so that warming up and noise fall on both alike.
  const times = { early: [], late: [] };
  for (let step = 0; step < PAIRS * WINDOW; step++) {
    for (const which of ['early', 'late']) {
      const start = performance.now();
      await tables[which][step % PAIRS].move();
      times[which].push(performance.now() - start);
    }
  }
  const [early, late] = [percentile(times.early, 0.5), percentile(times.late, 0.5)];
  report('One move at a time, on PostgreSQL', [
    { name: 'move 50', value: early, unit: 'ms' },
    { name: 'move 1,000', value: late, unit: 'ms' },
    { name: 'move 1,000 / move 50', value: late / early, unit: '×', atMost: 1.2 },
  ]);
});
