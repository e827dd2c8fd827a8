import { groupBy } from '../../../../core/tournaments/collections.js';
import { most } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';
import { type FileSeat, seatsAt } from '../../results-file.js';
import { ask, type Attempt, type Question } from '../question.js';

/** A table whose seats fall into several blocks. */
interface Split {
  readonly parts: readonly FileSeat[][];
  /** Where the second part starts, and whether it has a title. */
  readonly row: number;
  readonly isTitled: boolean;
}

/**
 * Tables or divisions that only the gaps and titles between rows tell apart.
 *
 *     Player,Week 1
 *     Ada,90
 *     Bo,80
 *
 *     Cy,70
 *     Di,60
 */
export function doubtBlocks(reading: Reading, { given }: Attempt): Question | undefined {
  if (given.blocks !== undefined) return undefined;
  const splits = splitsIn(reading);
  const [first] = splits;
  // Double spacing leaves most players alone.
  const areTables = most(
    splits.flatMap(({ parts }) => parts),
    ({ length }) => length > 1,
  );
  if (!first || !(areTables || splits.some(({ isTitled }) => isTitled))) return undefined;
  return ask(
    `Players who would count as one table stand in separate blocks, as from row ${first.row}. Did the blocks play each other?`,
    {
      'No, they are separate tables': { blocks: 'SEPARATE' },
      'Yes, they are one table': { blocks: 'TOGETHER' },
    },
    first.row,
  );
}

function splitsIn({ sheet: { blocks }, tables }: Reading): Split[] {
  const blockOf = (seat?: FileSeat): number | undefined => blocks.ofRow[seat?.row ?? 0];
  const parted = tables.filter(({ seats }) => blockOf(seats[0]) !== blockOf(seats.at(-1)));
  if (parted.length === 0) return [];
  const seatRows = new Set(seatsAt(tables).map(({ row }) => row));
  const titledBlocks = new Set([...blocks.titles].map((row) => blocks.ofRow[row]));
  return parted.flatMap(({ label, seats }) => {
    const parts = [...groupBy(seats, blockOf).values()];
    const [above, below] = [parts[0]?.at(-1), parts[1]?.[0]];
    if (!above || !below) return [];
    const isTitled = titledBlocks.has(blockOf(below));
    // A gap within a labelled table means nothing, unless its label comes again after others.
    const isSplit = label === null || isTitled || hasRowBetween(seatRows, above.row, below.row);
    return isSplit ? { parts, row: below.row, isTitled } : [];
  });
}

function hasRowBetween(rows: ReadonlySet<number>, above: number, below: number): boolean {
  for (let row = above + 1; row < below; row++) if (rows.has(row)) return true;
  return false;
}
