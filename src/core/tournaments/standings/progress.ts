import { type Entrant, entrantIdsOf, type Tournament } from '../model.js';
import { eliminates } from '../rules.shapes.js';
import type { PlayedRound } from './played.js';
import { isKnockoutFinal, survivorsOf } from './survivors.js';

/** What ranks entrants before their points do: figures to compare in turn, highest first. */
export function progressOf(
  tournament: Tournament,
  rounds: readonly PlayedRound[],
): (entrant: Entrant) => number[] {
  const { format } = tournament.rules;
  if (!eliminates(format)) {
    const finals = rounds.filter(({ isFinal }) => isFinal);
    const [reached, places] = [roundsReached(finals), latestPlaces(finals)];
    return ({ id }) => [reached.get(id) ?? 0, -(places.get(id) ?? 1)];
  }

  const survivors = survivorsOf(tournament);
  const reached = roundsReached(rounds);
  const finals = format === 'KNOCKOUT' ? rounds.slice(-1).filter(isKnockoutFinal) : [];
  const places = latestPlaces(finals);
  return ({ id, withdrawn }) => [
    survivors.has(id) && !withdrawn ? Infinity : (reached.get(id) ?? 0),
    Number(survivors.has(id)),
    -(places.get(id) ?? 1),
  ];
}

function roundsReached(rounds: readonly PlayedRound[]): Map<string, number> {
  return new Map(rounds.flatMap((round) => entrantIdsOf(round).map((id) => [id, round.number])));
}

/** Each entrant's place in the last of these rounds that it was in, if that has a result. */
function latestPlaces(rounds: readonly PlayedRound[]): Map<string, number> {
  const places = new Map<string, number>();
  for (const round of rounds) {
    for (const id of entrantIdsOf(round)) places.delete(id);
    for (const { entrantId, place } of round.results.flat()) places.set(entrantId, place);
  }
  return places;
}
