// Tables or divisions that only the gaps and titles between rows tell apart.
import { groupBy } from '../../../core/tournaments/collections.js';
import { most } from '../numbers.js';
import type { Reading } from '../reading/read-sheets.js';
import type { FileSeat } from '../results-file.js';
import { ask, type Attempt, type Question } from './question.js';

export function doubtBlocks(
  { given }: Attempt,
  { sheet: { blocks }, tables }: Reading,
): Question | undefined {
  if (given.blocks !== undefined) return undefined;
  const blockOf = (seat?: FileSeat): number | undefined => blocks.ofRow[seat?.row ?? 0];
  const parted = tables.filter(({ seats }) => blockOf(seats[0]) !== blockOf(seats.at(-1)));
  if (parted.length === 0) return undefined;

  const seated = new Set(tables.flatMap(({ seats }) => seats.map(({ row }) => row)));
  const titled = new Set([...blocks.titles].map((row) => blocks.ofRow[row]));
  const splits = parted.flatMap(({ label, seats }) => {
    const groups = [...groupBy(seats, blockOf).values()];
    const [end = 0, start = 0] = [groups[0]?.at(-1)?.row, groups[1]?.[0]?.row];
    const isTitled = titled.has(blockOf(groups[1]?.[0]));
    // A gap within a labelled table means nothing, unless its label comes again after others.
    const isSplit = label === null || isTitled || hasRowBetween(seated, end, start);
    return isSplit ? { groups, start, isTitled } : [];
  });
  // Double spacing leaves most players alone.
  const groups = splits.flatMap((split) => split.groups);
  const areTables = most(groups, ({ length }) => length > 1);
  const [first] = splits;
  if (!first || !(areTables || splits.some(({ isTitled }) => isTitled))) return undefined;
  return ask(
    `Players who would count as one table stand in separate blocks, as from row ${first.start}. Did the blocks play each other?`,
    {
      'No, they are separate tables': { ...given, blocks: 'SEPARATE' },
      'Yes, they are one table': { ...given, blocks: 'TOGETHER' },
    },
    first.start,
  );
}

function hasRowBetween(rows: ReadonlySet<number>, above: number, below: number): boolean {
  for (let row = above + 1; row < below; row++) if (rows.has(row)) return true;
  return false;
}
