import { deal, type Draw } from './draw.js';
import { withGroupsApart } from './groups-apart.js';
import type { History } from './history.js';

/** Keeps the strongest apart, as a knockout or a final does, and group mates too. `ranked` has the strongest first. */
export function drawSeeded(
  ranked: readonly string[],
  tableSize: number,
  history: History,
  groups: ReadonlyMap<string, string> = new Map(),
): Draw {
  const needsBye = tableSize === 2 && ranked.length % 2 === 1;
  const byes = needsBye ? history.byClaimToBye(ranked).slice(0, 1) : [];
  const seated = ranked.filter((id) => !byes.includes(id));
  const tables = withGroupsApart(deal(seated, tableSize), seated, groups);
  return { tables: tables.map((ids) => history.byClaimToStart(ids)), byes };
}
