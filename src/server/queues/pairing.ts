// Who may play whom. Pure.

/** In points of rating. One win between newcomers puts them about 5 apart. */
const FIRST_REACH = 3;
const REACH_A_SECOND = 0.5;

export interface Waiter {
  rating: number;
  joinedAt: Date;
}

export interface Lobby<W extends Waiter = Waiter> {
  /** Ids sort by age. */
  id: string;
  waiters: W[];
}

function reachOf({ joinedAt }: Waiter, now: number): number {
  return FIRST_REACH + (REACH_A_SECOND * Math.max(0, now - joinedAt.getTime())) / 1000;
}

/** Of the lobbies in which all are within reach: the fullest, then the nearest, then the oldest. */
export function bestLobby<L extends Lobby>(
  player: Waiter,
  lobbies: L[],
  now: number,
): L | undefined {
  const gapTo = (other: Waiter): number => Math.abs(other.rating - player.rating);
  const isInReach = (other: Waiter): boolean =>
    gapTo(other) <= Math.max(reachOf(player, now), reachOf(other, now));
  const widestGapIn = ({ waiters }: L): number => Math.max(...waiters.map(gapTo));
  return lobbies
    .filter(({ waiters }) => waiters.every(isInReach))
    .sort(
      (a, b) =>
        b.waiters.length - a.waiters.length ||
        widestGapIn(a) - widestGapIn(b) ||
        (a.id < b.id ? -1 : 1),
    )[0];
}

/**
 * A player whom waiting has brought within reach of another lobby. They move only to an older one,
 * whose dice were fixed before the server knew their seed.
 */
export function nextMove<L extends Lobby>(
  lobbies: L[],
  now: number,
): { player: L['waiters'][number]; from: L; to: L } | undefined {
  const byAge = lobbies.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  for (const [index, from] of byAge.entries()) {
    for (const player of from.waiters) {
      const to = bestLobby(player, byAge.slice(0, index), now);
      if (to) return { player, from, to };
    }
  }
  return undefined;
}
