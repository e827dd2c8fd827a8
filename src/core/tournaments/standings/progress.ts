import { type Entrant, entrantIdsOf, type Tournament } from '../model.js';
import { eliminates } from '../rules.shapes.js';
import type { PlayedRound } from './played.js';
import type { Standing } from './standing.shapes.js';
import { isKnockoutFinal, survivorsOf } from './survivors.js';

export interface Progress {
  /** What ranks entrants before their points do: figures to compare in turn, highest first. */
  readonly merits: number[];
  readonly shown: Pick<Standing, 'isOut' | 'roundReached' | 'finalPlace'>;
}

export function progressOf(
  tournament: Tournament,
  rounds: readonly PlayedRound[],
): (entrant: Entrant) => Progress {
  const { format } = tournament.rules;
  if (!eliminates(format)) {
    const finals = rounds.filter(({ isFinal }) => isFinal);
    const [reached, places] = [roundsReached(finals), latestPlaces(finals)];
    return ({ id }) => {
      const [roundReached, finalPlace] = [reached.get(id) ?? null, places.get(id) ?? null];
      const isOut = finals.length > 0 && roundReached === null;
      const merits = [roundReached ?? 0, -(finalPlace ?? 1)];
      return { merits, shown: { isOut, roundReached, finalPlace } };
    };
  }

  const survivors = survivorsOf(tournament);
  const reached = roundsReached(rounds);
  const finals = format === 'KNOCKOUT' ? rounds.slice(-1).filter(isKnockoutFinal) : [];
  const places = latestPlaces(finals);
  return ({ id, withdrawn }) => {
    const [roundReached, finalPlace] = [reached.get(id) ?? null, places.get(id) ?? null];
    const isOut = !survivors.has(id);
    const stage = isOut || withdrawn ? (roundReached ?? 0) : Infinity;
    const merits = [stage, Number(!isOut), -(finalPlace ?? 1)];
    return { merits, shown: { isOut, roundReached, finalPlace } };
  };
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
