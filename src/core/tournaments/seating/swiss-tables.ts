import { groupBy } from '../collections.js';
import { deal, type Draw } from './draw.js';
import type { History } from './history.js';

/** To avoid a repeated meeting, an entrant may sit up to so many tables from where its points put it. */
const MOST_TABLES_AWAY = 2;
/** One repeat fewer is worth two entrants each sitting that far away. */
const REPEAT = 2 * MOST_TABLES_AWAY ** 2 + 1;
const MOST_SWEEPS = 8;

/** Tables of three or more, the leaders together. `seeded` is strongest first. */
export function drawSwissTables(
  seeded: readonly string[],
  tableSize: number,
  pointsOf: (id: string) => number,
  history: History,
): Draw {
  const ranked = seeded.toSorted((a, b) => pointsOf(b) - pointsOf(a));
  // Those on equal points are dealt, so that the strongest of them do not all meet at once.
  const line = [...groupBy(ranked, pointsOf).values()].flatMap((level) =>
    deal(level, tableSize).flat(),
  );
  const sizes = deal(ranked, tableSize).map(({ length }) => length);
  const tables = sizes.sort((a, b) => b - a).map((size) => line.splice(0, size));

  const homes = homesOf(tables, pointsOf);
  const costAt = (id: string, table: number, instead: string): number => {
    const { first = 0, last = 0 } = homes.get(pointsOf(id)) ?? {};
    const away = Math.max(0, first - table, table - last);
    if (away > MOST_TABLES_AWAY) return Infinity;
    const others = tables[table]?.filter((other) => other !== instead) ?? [];
    return others.reduce((cost, other) => cost + REPEAT * history.timesMet(id, other), away ** 2);
  };
  for (let sweep = 0; sweep < MOST_SWEEPS && swapForBetter(tables, costAt); sweep++);
  return { tables: tables.map((table) => history.byClaimToStart(table)), byes: [] };
}

/** For each total of points, the tables that its holders fill. */
function homesOf(
  tables: string[][],
  pointsOf: (id: string) => number,
): Map<number, { first: number; last: number }> {
  const homes = new Map<number, { first: number; last: number }>();
  tables.forEach((table, last) => {
    for (const points of table.map(pointsOf))
      homes.set(points, { first: homes.get(points)?.first ?? last, last });
  });
  return homes;
}

/** Gives each seat the best swap with a nearby table, and says whether any was made. */
function swapForBetter(
  tables: string[][],
  costAt: (id: string, table: number, instead: string) => number,
): boolean {
  let hasSwapped = false;
  for (const [here, table] of tables.entries()) {
    for (const [seat, id] of table.entries()) {
      const own = costAt(id, here, id);
      if (own === 0) continue;
      let best = { gain: 0, table, seat, id };
      for (let there = here - MOST_TABLES_AWAY; there <= here + MOST_TABLES_AWAY; there++) {
        const nearby = (there !== here && tables[there]) || [];
        for (const [otherSeat, other] of nearby.entries()) {
          const gain =
            own + costAt(other, there, other) - costAt(id, there, other) - costAt(other, here, id);
          if (gain > best.gain) best = { gain, table: nearby, seat: otherSeat, id: other };
        }
      }
      table[seat] = best.id;
      best.table[best.seat] = id;
      hasSwapped ||= best.gain > 0;
    }
  }
  return hasSwapped;
}
