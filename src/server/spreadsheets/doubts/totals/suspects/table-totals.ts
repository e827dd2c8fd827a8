import { groupBy } from '../../../../../core/tournaments/collections.js';
import { memoized } from '../../../formats/cells.js';
import { isLargeScore } from '../../../numbers.js';
import type { FileTable } from '../../../results-file.js';
import { hasTotalWord, isTotalName } from '../../../words/non-players.js';
import { SUM } from '../../formulas.js';
import type { NameTest, Suspect } from './score-lists.js';
import { type Sitting, summaryInWords, summaryOf, type TableSummary } from './table-summary.js';

/**
 * A name that has the sum, the highest or the like of all the other scores at its table.
 *
 *     Player,Week 1,Week 2
 *     Ada,90,80
 *     Bo,70,20
 *     Club,160,100
 */
export function tableTotals(
  tables: readonly FileTable[],
  isExport: boolean,
  isSettled: NameTest,
): Suspect[] {
  const isHinted = memoized((name) => hasTotalWord(String(name)));
  const found = candidatesIn(tables, isHinted).flatMap(([name, sittings]) => {
    const isTrusted = isExport && isSeatedAsUsual(sittings, tables);
    const summary = isTrusted
      ? plainSumOf(name, sittings, isHinted)
      : summaryOf(sittings, isHinted);
    if (!summary || isSettled(name)) return [];
    const reason = `${sittings.some(hasZeroBesideScores) ? 'has either 0 or' : 'always has'} ${summaryInWords(summary)}`;
    return { name, reason, isExactSum: summary.formula === SUM && summary.fit === 'exact' };
  });
  // Any but a sum may only mirror the first, and is looked at again without it.
  return found.filter(({ isExactSum }, nth) => nth === 0 || isExactSum);
}

/** Under an export's headings, only a "Sum" that really is one is doubted wherever it sits. */
function plainSumOf(
  name: string,
  sittings: readonly Sitting[],
  isHinted: NameTest,
): TableSummary | undefined {
  if (!sittings.some(({ seat }) => isLargeScore(seat.score)) || !isTotalName(name))
    return undefined;
  const summary = summaryOf(sittings, isHinted);
  return summary?.formula === SUM && summary.fit !== 'rough' ? summary : undefined;
}

/** Totals stand above or below the players, unless their name gives them away. */
function candidatesIn(tables: readonly FileTable[], isHinted: NameTest): [string, Sitting[]][] {
  const inTheMiddle = new Set<string>();
  for (const { seats } of tables) for (const { name } of seats.slice(1, -1)) inTheMiddle.add(name);
  const sittings: Sitting[] = [];
  for (const table of tables) {
    for (const seat of table.seats) {
      if (!inTheMiddle.has(seat.name) || isHinted(seat.name)) sittings.push({ seat, table });
    }
  }
  // From the foot up, since the row of best scores is as high as the best player's.
  return [...groupBy(sittings, ({ seat }) => seat.name)]
    .reverse()
    .sort(([a], [b]) => Number(isHinted(b)) - Number(isHinted(a)));
}

/** A total sits at every table, and so more than once in a round. */
function isSeatedAsUsual(sittings: readonly Sitting[], tables: readonly FileTable[]): boolean {
  if (sittings.length < tables.length) return true;
  return new Set(sittings.map(({ table }) => table.round)).size === sittings.length;
}

function hasZeroBesideScores({ seat, table }: Sitting): boolean {
  return seat.score === 0 && table.seats.some(({ score }) => score);
}
