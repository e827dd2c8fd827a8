import { deal, type Draw } from './draw.js';
import type { History } from './history.js';

/** Keeps the strongest apart, as a knockout or a final does. `ranked` has them first. */
export function drawSeeded(ranked: readonly string[], tableSize: number, history: History): Draw {
  const needsBye = tableSize === 2 && ranked.length % 2 === 1;
  const byes = needsBye ? history.byClaimToBye(ranked).slice(0, 1) : [];
  const seated = ranked.filter((id) => !byes.includes(id));
  return { tables: deal(seated, tableSize).map((ids) => history.byClaimToStart(ids)), byes };
}
