import type { Draw } from './draw.js';
import type { History } from './history.js';
import { drawPairs } from './pairing.js';

/**
 * Follows the circle schedule, because a pairing that looks only one round ahead can leave a last
 * round that has none without a rematch. `roster` keeps the places of those who have left, so the
 * others' fixtures stand; matching mends what their leaving breaks.
 */
export function drawRoundRobin(
  roster: readonly string[],
  present: readonly string[],
  history: History,
): Draw {
  const isPresent = new Set(present);
  const fixtures = fixturesOf(roster.length, history.roundCount).map((positions) =>
    positions.flatMap((position) => roster[position] ?? []).filter((id) => isPresent.has(id)),
  );
  const paired = fixtures.filter(({ length }) => length === 2).flat();
  const line = [...paired, ...fixtures.filter(({ length }) => length === 1).flat()];
  const byes = line.length % 2 === 1 ? history.byClaimToBye(line.toReversed()).slice(0, 1) : [];
  return drawPairs([...line.filter((id) => !byes.includes(id)), ...byes], history);
}

/** Berger's tables, by position and with the starter first. An odd field gets an empty position. */
function fixturesOf(fieldSize: number, round: number): [number, number][] {
  const circle = fieldSize - 1 + (fieldSize % 2);
  const pivot = (round * ((circle + 1) / 2)) % circle;
  const others = Array.from({ length: (circle - 1) / 2 }, (_, index): [number, number] => [
    (pivot + index + 1) % circle,
    (pivot + circle - index - 1) % circle,
  ]);
  return [round % 2 === 0 ? [pivot, circle] : [circle, pivot], ...others];
}
