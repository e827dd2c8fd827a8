import { bySeeding, type Entrant } from '../model.js';
import type { Draw } from './draw.js';
import type { History } from './history.js';
import { drawPairs } from './pairing.js';

/**
 * Seats everyone in pairs. It follows the circle schedule, because a pairing that looks only one
 * round ahead can leave a last round that has none without a rematch. Matching mends what
 * somebody's leaving breaks.
 */
export function drawCircle(
  roster: readonly string[],
  present: readonly string[],
  history: History,
): Draw {
  const fixtures = circleRound(roster, present, history.roundCount);
  const paired = fixtures.filter(({ length }) => length === 2).flat();
  const line = [...paired, ...fixtures.filter(({ length }) => length === 1).flat()];
  const byes = line.length % 2 === 1 ? history.byClaimToBye(line.toReversed()).slice(0, 1) : [];
  return drawPairs([...line.filter((id) => !byes.includes(id)), ...byes], history);
}

/** The schedule's pairs for a round, each less whoever is not present. */
export function circleRound(
  roster: readonly string[],
  present: readonly string[],
  round: number,
): string[][] {
  const isPresent = new Set(present);
  return fixturesOf(roster.length, round).map((positions) =>
    positions.flatMap((position) => roster[position] ?? []).filter((id) => isPresent.has(id)),
  );
}

/** Strongest first. It keeps the places of those who left after a round, so that fixtures stand. */
export function rosterOf(entrants: readonly Entrant[], history: History): string[] {
  return bySeeding(entrants)
    .filter(({ id, withdrawn }) => !withdrawn || history.roundsMissed(id) < history.roundCount)
    .map(({ id }) => id);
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
