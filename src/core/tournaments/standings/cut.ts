import type { Entrant } from '../model.js';
import type { Standing } from './standing.shapes.js';
import { precedenceOf } from './survivors.js';

export interface Cut {
  /** Best first. */
  readonly above: Standing[];
  /** Those who share a rank across the line, unless a roll-off has ordered them. */
  readonly tiedIds: string[];
}

/** Draws a line under so many of the best who have not withdrawn. */
export function cutAfter(
  entrants: readonly Entrant[],
  standings: readonly Standing[],
  count: number,
): Cut {
  const positionOf = precedenceOf(entrants);
  const ranked = standings
    .filter(({ withdrawn }) => !withdrawn)
    .sort((a, b) => a.rank - b.rank || positionOf(a.entrant.id) - positionOf(b.entrant.id));
  const rank = ranked[count]?.rank;
  const level = ranked[count - 1]?.rank === rank ? ranked.filter((line) => line.rank === rank) : [];
  const tiedIds = unsettled(entrants, [level.map(({ entrant }) => entrant.id)]);
  return { above: ranked.slice(0, count), tiedIds };
}

/** Those in the ties that a roll-off does not settle: it must have all who are level. */
export function unsettled(entrants: readonly Entrant[], ties: readonly string[][]): string[] {
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  return ties.flatMap((tie) => {
    const level = tie.filter((id) => !byId.get(id)?.withdrawn);
    return level.length > 1 && level.some((id) => byId.get(id)?.rollOff === null) ? level : [];
  });
}
