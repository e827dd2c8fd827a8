import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { deal, type Draw } from './draw.js';
import type { History } from './history.js';
import { latticeOf } from './lattice.js';

/** The search is bounded by steps and not by time, so that it gives the same draw everywhere. */
const SEAT_VISITS = 4_000;
const MIN_SWEEPS = 12;
const TRIES_A_VISIT = 16;
/** A swap that adds one repeat is taken about once in 55 tries, to get out of dead ends. */
const TEMPERATURE = 0.25;

interface Seat {
  id: string;
  readonly table: readonly Seat[];
}

interface Arrangement {
  readonly tables: string[][];
  readonly repeats: number;
}

/**
 * Tables of three or more, with as few repeated meetings as a search by swaps can find. Each table
 * keeps one of those most owed a start, unless giving that up avoids every repeat.
 */
export function drawMixed(ids: readonly string[], tableSize: number, history: History): Draw {
  const dealt = deal(history.byClaimToStart(ids), tableSize);
  const lattice = latticeOf(ids, tableSize, history.roundCount).map((table) =>
    history.byClaimToStart(table),
  );
  const earlierStarts = (tables: string[][]): number =>
    tables.reduce((total, [starter = '']) => total + history.starts.of(starter), 0);
  const areStrangers = (table: string[]): boolean =>
    table.every((a) => table.every((b) => history.timesMet(a, b) === 0));
  if (lattice.every(areStrangers) && earlierStarts(lattice) === earlierStarts(dealt)) {
    return { tables: lattice, byes: [] };
  }

  const keepsStarters = (a: Seat, b: Seat): boolean =>
    (a !== a.table[0] && b !== b.table[0]) || history.starts.of(a.id) === history.starts.of(b.id);

  let best = search(dealt, history, keepsStarters);
  if (best.repeats > 0 && best.repeats <= dealt.length) {
    const free = search(best.tables, history, () => true);
    if (free.repeats === 0) best = free;
  }
  return { tables: best.tables.map((table) => history.byClaimToStart(table)), byes: [] };
}

function search(
  start: readonly string[][],
  history: History,
  maySwap: (a: Seat, b: Seat) => boolean,
): Arrangement {
  const tables = start.map((ids) => {
    const table: Seat[] = [];
    for (const id of ids) table.push({ id, table });
    return table;
  });
  const seats = tables.flat();
  const random = mersenne(history.roundCount);

  const repeatsAt = (seat: Seat, id = seat.id): number => {
    const opponents = history.opponentsOf(id);
    let count = 0;
    for (const other of seat.table) if (other !== seat) count += opponents.get(other.id) ?? 0;
    return count;
  };
  let repeats = seats.reduce((total, seat) => total + repeatsAt(seat), 0) / 2;
  const outcome = (): Arrangement => ({
    tables: tables.map((t) => t.map(({ id }) => id)),
    repeats,
  });

  const move = (seat: Seat): void => {
    const own = repeatsAt(seat);
    for (let tries = 0; own > 0 && tries < TRIES_A_VISIT; tries++) {
      const other = seats[uniformInt(random, 0, seats.length - 1)];
      if (!other || other.table === seat.table || !maySwap(seat, other)) continue;
      const change = repeatsAt(seat, other.id) + repeatsAt(other, seat.id) - own - repeatsAt(other);
      if (!accepts(change, random)) continue;
      [seat.id, other.id] = [other.id, seat.id];
      repeats += change;
      return;
    }
  };

  let best = outcome();
  const sweeps = tables.length > 1 ? Math.max(MIN_SWEEPS, SEAT_VISITS / seats.length) : 0;
  for (let sweep = 0; sweep < sweeps && best.repeats > 0; sweep++) {
    seats.forEach(move);
    if (repeats < best.repeats) best = outcome();
  }
  return best;
}

function accepts(change: number, random: RandomGenerator): boolean {
  return change <= 0 || uniformFloat64(random) < Math.exp(-change / TEMPERATURE);
}
