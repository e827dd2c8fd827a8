import { groupBy } from '../collections.js';
import type { Draw } from './draw.js';
import type { History } from './history.js';
import { drawPairs, startClash } from './pairing.js';

const POINTS_APART = 1_000;
const START_CLASH = 100;

/** Pairs entrants on equal points, top half against bottom half. `seeded` is strongest first. */
export function drawSwiss(
  seeded: readonly string[],
  pointsOf: (id: string) => number,
  history: History,
): Draw {
  const ranked = seeded.toSorted((a, b) => pointsOf(b) - pointsOf(a));
  const byes = ranked.length % 2 === 1 ? plannedBye(ranked, history) : [];
  const levels = new Map([...new Set(ranked.map(pointsOf))].map((points, at) => [points, at]));
  const levelOf = (id: string): number => levels.get(pointsOf(id)) ?? 0;

  const seated = ranked.filter((id) => !byes.includes(id));
  const line = [...foldGroups(groupBy(seated, pointsOf).values()), ...byes];
  const dislike = (a: string, b: string): number =>
    (levelOf(a) - levelOf(b)) ** 2 * POINTS_APART + startClash(a, b, history) * START_CLASH;
  return drawPairs(line, history, dislike);
}

/** The lowest ranked, but not one who is low only for having been away. */
function plannedBye(ranked: readonly string[], history: History): string[] {
  const lowestFirst = ranked.toReversed();
  lowestFirst.sort((a, b) => history.roundsMissed(a) - history.roundsMissed(b));
  return history.byClaimToBye(lowestFirst).slice(0, 1);
}

/** The last of an odd group drops to the next. */
function foldGroups(groups: Iterable<string[]>): string[] {
  const line: string[] = [];
  let dropped: string[] = [];
  for (const members of groups) {
    const group = [...dropped, ...members];
    const half = Math.floor(group.length / 2);
    dropped = group.slice(2 * half);
    for (let at = 0; at < half; at++) {
      line.push(...group.slice(at, at + 1), ...group.slice(half + at, half + at + 1));
    }
  }
  return line;
}
