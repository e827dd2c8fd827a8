import blossom from 'edmonds-blossom-fixed';
import type { Draw } from './draw.js';
import type { History } from './history.js';

// What a pairing costs. Each kind outweighs those below it.
const REMATCH = 1e13;
const EARLIER_MEETING = 1e10;
const EARLIER_BYE = 1e8;
const BOTH_FAR_FROM_EVEN_STARTS = 1e6;
const BYE_AFTER_ABSENCE = 1e5;
const MAX_PREFERENCE = 5e4;

const MIN_BLOCK = 48;

type Edge = [from: number, to: number, weight: number];

/**
 * Tables of two, by minimum-cost matching. `line` is the pairing that the format would like: first
 * with second, third with fourth, and last, where the number is odd, one who is owed a bye.
 * `dislike` is how little the format likes another pair.
 */
export function drawPairs(
  line: readonly string[],
  history: History,
  dislike: (a: string, b: string) => number = () => 0,
): Draw {
  const pairs = blocksOf(line, history).flatMap((block) => match(block, history, dislike));
  return {
    tables: pairs.filter((pair) => pair.length === 2).map((pair) => history.inPlayingOrder(pair)),
    byes: pairs.filter((pair) => pair.length === 1).flat(),
  };
}

/**
 * Matching takes cubic time, so a long line is cut up. That costs no rematch: where everyone has
 * yet to meet half of the block, it can be paired without one (Dirac's theorem).
 */
function blocksOf(line: readonly string[], history: History): string[][] {
  const mostMet = line.reduce((most, id) => Math.max(most, history.opponentsOf(id).size), 0);
  const size = Math.max(MIN_BLOCK, 2 * mostMet + 2);
  const count = Math.max(1, Math.floor(line.length / size));
  return Array.from({ length: count }, (_, index) =>
    line.slice(index * size, index === count - 1 ? undefined : (index + 1) * size),
  );
}

function match(
  block: readonly string[],
  history: History,
  dislike: (a: string, b: string) => number,
): string[][] {
  const bye = block.length;
  const edges: Edge[] = [];
  const link = (from: number, to: number, faults: number, preference: number): void => {
    const distance = Math.floor(to / 2) - Math.floor(from / 2);
    edges.push([from, to, -faults - Math.min(preference + distance, MAX_PREFERENCE)]);
  };
  block.forEach((a, from) => {
    block.forEach((b, to) => {
      if (to > from) link(from, to, pairFaults(a, b, history), dislike(a, b));
    });
    if (block.length % 2 === 0) return;
    const isPlanned = from === bye - 1;
    const absence = !isPlanned && history.roundsMissed(a) > 0 ? BYE_AFTER_ABSENCE : 0;
    link(from, bye, history.byes.of(a) * EARLIER_BYE + absence, isPlanned ? 0 : MAX_PREFERENCE / 2);
  });

  const mates = blossom(edges, true);
  return block.flatMap((id, index) => {
    const mate = mates[index] ?? -1;
    return mate > index ? [[id, ...block.slice(mate, mate + 1)]] : [];
  });
}

function pairFaults(a: string, b: string, history: History): number {
  const met = history.timesMet(a, b);
  const clash = startClash(a, b, history) > 1 ? BOTH_FAR_FROM_EVEN_STARTS : 0;
  return (met > 0 ? REMATCH : 0) + met * EARLIER_MEETING + clash;
}

/** By how much both are owed a start, or both owe one. One of them would then get further off. */
export function startClash(a: string, b: string, history: History): number {
  const [first, second] = [history.startBalance(a), history.startBalance(b)];
  return first * second > 0 ? Math.min(Math.abs(first), Math.abs(second)) : 0;
}
