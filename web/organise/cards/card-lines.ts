import type { Input } from 'rollbook/client';
import { FORFEIT, isForfeit, type Line, readLines } from '../../staff/typed-result.js';
import type { SeatedTable } from '../types.js';

type Seats = Input<'PUT /v1/tournaments/{tournamentId}/tables/{tableId}/result'>['seats'];

export function linesOf({ seats }: SeatedTable): Line[] {
  return seats.map(({ entrantId, name, score, givenPlace, forfeit }) => ({
    id: entrantId,
    name,
    score: forfeit ? FORFEIT : String(score ?? ''),
    place: forfeit ? '' : String(givenPlace ?? ''),
  }));
}

export function allForfeit(lines: readonly Line[]): Line[] {
  return lines.map((line) => ({ ...line, score: FORFEIT, place: '' }));
}

/** Throws, in words for whoever typed it, if a line cannot be read. A walkover needs no score. */
export function seatsFrom(lines: readonly Line[]): Seats {
  const players = lines.filter((line) => !isForfeit(line));
  const isWalkover =
    players.length === 1 && players.every(({ score, place }) => `${score}${place}`.trim() === '');
  const results = isWalkover ? [] : readLines(players, lines.length);
  return lines.map((line) => {
    const { score, place } = results.find(({ id }) => id === line.id) ?? {};
    return { entrantId: line.id, score, place, forfeit: isForfeit(line) };
  });
}
