import {
  bySeeding,
  type Entrant,
  entrantIdsOf,
  lowestFirst,
  type Round,
  type Tournament,
} from '../model.js';
import { placeSeats } from './places.js';
import { withPlaces } from './played.js';
import { lastPlacesOf } from './records.js';

/** Those whom no result has put out, whether or not they have withdrawn. */
export function survivorsOf(tournament: Tournament): Set<string> {
  const { rules, entrants, rounds } = tournament;
  const everyone = entrants.map(({ id }) => id);
  const latest = rounds.at(-1);
  if (rules.format === 'KNOCKOUT' && latest) return new Set(goingOn(tournament, latest));
  if (rules.format !== 'LIVES') return new Set(everyone);
  const livesLost = lastPlacesOf(rounds.map(withPlaces));
  return new Set(everyone.filter((id) => livesLost.of(id) < rules.lives));
}

export function isKnockoutFinal({ tables, byes }: Round): boolean {
  return tables.length === 1 && byes.length === 0;
}

/** Ranks those who are level: by the roll-off, then by seeding, then by the order of entry. */
export function precedenceOf(entrants: readonly Entrant[]): (entrantId: string) => number {
  const precedence = bySeeding(entrants).sort((a, b) => lowestFirst(a.rollOff, b.rollOff));
  const positions = new Map(precedence.map(({ id }, position) => [id, position]));
  return (id) => positions.get(id) ?? 0;
}

/** Only the latest round decides, because rounds stay as seated when an earlier card changes. */
function goingOn({ rules, entrants }: Tournament, round: Round): string[] {
  const positionOf = precedenceOf(entrants);
  const tables = round.tables.map(({ entrantIds, result }) => {
    if (!result) return { entrantIds, result };
    const seats = placeSeats(result).sort(
      (a, b) => a.place - b.place || positionOf(a.entrantId) - positionOf(b.entrantId),
    );
    const best = isKnockoutFinal(round)
      ? seats.filter(({ place }) => place === 1)
      : seats.slice(0, Math.min(rules.advancing, seats.length - 1));
    return {
      entrantIds: best.flatMap(({ entrantId, forfeit }) => (forfeit ? [] : entrantId)),
      result,
    };
  });
  return entrantIdsOf({ tables, byes: round.byes });
}
