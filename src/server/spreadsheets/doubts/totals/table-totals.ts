// A name that has the sum, the highest or the like of all the other scores at its table.
import { groupBy } from '../../../../core/tournaments/collections.js';
import { memoized } from '../../formats/cells.js';
import { isLargeScore } from '../../numbers.js';
import type { FileTable } from '../../results-file.js';
import { hasTotalWord, isTotalName } from '../../words/non-players.js';
import type { Suspect } from './score-lists.js';
import { type Sitting, summaryInWords, summaryOf } from './table-summary.js';

/** `isTrusted` says that the file has an export's headings. */
export function tableTotals(
  tables: readonly FileTable[],
  isTrusted: boolean,
  isSettled: (name: string) => boolean,
): Suspect[] {
  const isHinted = memoized((name) => hasTotalWord(String(name)));
  // Totals stand above or below the players, unless their name gives them away.
  const inTheMiddle = new Set<string>();
  for (const { seats } of tables) for (const { name } of seats.slice(1, -1)) inTheMiddle.add(name);
  const sittings: Sitting[] = [];
  for (const table of tables) {
    for (const seat of table.seats) {
      if (!inTheMiddle.has(seat.name) || isHinted(seat.name)) sittings.push({ seat, table });
    }
  }

  // From the foot up, since the row of best scores is as high as the best player's.
  const players = [...groupBy(sittings, ({ seat }) => seat.name)].reverse();
  players.sort(([a], [b]) => Number(isHinted(b)) - Number(isHinted(a)));
  const found = players.flatMap(([name, own]) => {
    const isSeatedAsUsual = isTrusted && (own.length < tables.length || !sitsTwiceInARound(own));
    // Under an export's headings, only a "Sum" that really is one is doubted wherever it sits.
    if (isSeatedAsUsual && !(isTotalName(name) && own.some(({ seat }) => isLargeScore(seat.score))))
      return [];
    const summary = summaryOf(own, isHinted);
    if (!summary || isSettled(name)) return [];
    const isSum = summary.kind === 'sum' && summary.fit !== 'rough';
    if (isSeatedAsUsual && !isSum) return [];
    const hasZero = own.some(
      ({ seat, table }) => seat.score === 0 && table.seats.some(({ score }) => score),
    );
    const reason = `${hasZero ? 'has either 0 or' : 'always has'} ${summaryInWords(summary)}`;
    return { name, reason, isExactSum: isSum && summary.fit === 'exact' };
  });
  // Any but a sum may only mirror the first, and is looked at again without it.
  return found.filter(({ isExactSum }, nth) => nth === 0 || isExactSum);
}

function sitsTwiceInARound(own: readonly Sitting[]): boolean {
  return new Set(own.map(({ table }) => table.round)).size < own.length;
}
