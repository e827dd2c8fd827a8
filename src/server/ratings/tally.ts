// How one match changes its players' records. Pure.
import { isDeepStrictEqual } from 'node:util';
import { ordinal, rate, rating } from 'openskill';
import type { Game } from '../../core/kit/game.js';
import { resultOf } from '../../core/play/match.js';
import type { CountedSeat, PlayerRecord } from '../generated/prisma/client.js';
import type { GameRegistry } from '../matches/game-registry.js';
import type { MatchRecord } from '../matches/match-record.js';

interface Skill {
  mu: number;
  sigma: number;
}

export function countsForRecords(
  { preset, state: { setup, seats, position } }: MatchRecord,
  games: GameRegistry,
): boolean {
  if (position === null || setup.diceSource !== 'SERVER' || seats.some(({ bot }) => bot))
    return false;
  return (
    preset !== null ||
    isDeepStrictEqual(setup.options, games.rulesOf(setup).shapes.options.parse({}))
  );
}

export function emptyRecord(playerId: string, { appId, game }: MatchRecord): PlayerRecord {
  const totals = { played: 0, won: 0, bestScore: null, faces: [0, 0, 0, 0, 0, 0] };
  return { playerId, game, appId, ...totals, ...rating(), rating: 0 };
}

/** Each seat's part in the match as it now stands, rated from the skills that they came with. */
export function countSeats(
  { id, game, state }: MatchRecord,
  rules: Game,
  before: Skill[],
): CountedSeat[] {
  const { places, scores } = resultOf(state);
  const teamOf = (seat: number): number =>
    (state.position && rules.teamOf?.(state.position, seat)) ?? seat;
  const seats = state.seats.map(({ player }, seat): CountedSeat => {
    const { mu, sigma } = before[seat] ?? rating();
    const result = { place: places[seat] ?? null, score: scores[seat] ?? 0 };
    const unchanged = { muBefore: mu, sigmaBefore: sigma, muAfter: mu, sigmaAfter: sigma };
    return { matchId: id, playerId: player, game, ...result, ...unchanged };
  });
  if (state.status === 'VOID') return seats;

  const teams = [...new Set(seats.map((_, seat) => teamOf(seat)))].map((team) =>
    seats.filter((_, seat) => teamOf(seat) === team),
  );
  const rated = rate(
    teams.map((team) =>
      team.map(({ muBefore, sigmaBefore }) => ({ mu: muBefore, sigma: sigmaBefore })),
    ),
    { rank: teams.map((team) => Math.min(...team.map(({ place }) => place ?? 1))) },
  ).flat();
  const after = new Map(teams.flat().map((seat, index) => [seat, rated[index] as Skill]));
  return seats.map((seat) => {
    const { mu, sigma } = after.get(seat) as Skill;
    return { ...seat, muAfter: mu, sigmaAfter: sigma };
  });
}

/**
 * Adds a seat to a record, or with `sign` -1 takes it out. A ruling thus corrects the ratings of
 * the match's own players by the difference, and does not rate their later matches again.
 */
export function withSeat(
  record: PlayerRecord,
  seat: CountedSeat,
  faces: readonly number[],
  sign: 1 | -1,
): PlayerRecord {
  if (seat.place === null) return record;
  const mu = record.mu + sign * (seat.muAfter - seat.muBefore);
  const sigma = record.sigma * (seat.sigmaAfter / seat.sigmaBefore) ** sign;
  return {
    ...record,
    played: record.played + sign,
    won: record.won + (seat.place === 1 ? sign : 0),
    bestScore: Math.max(record.bestScore ?? seat.score, seat.score),
    mu,
    sigma,
    rating: ordinal({ mu, sigma }),
    faces: record.faces.map((count, index) => count + sign * (faces[index] ?? 0)),
  };
}
