// How one match changes its players' records. Pure.
import { isDeepStrictEqual } from 'node:util';
import { ordinal, rate, rating } from 'openskill';
import type { Game } from '../../core/kit/game.js';
import { type MatchState, resultOf } from '../../core/play/match.js';
import type { GameRegistry } from '../matches/game-registry.js';
import type { MatchRecord } from '../matches/match-record.js';
import type { BoardRecord, BoardSeat } from './ledger.js';

interface Skill {
  mu: number;
  sigma: number;
}

/** An ended match, as it counts on one board. */
export interface Result extends MatchRecord {
  board: string;
  isWalkover: boolean;
}

export function isContest({ setup, seats, position }: MatchState): boolean {
  return position !== null && setup.diceSource === 'SERVER' && !seats.some(({ bot }) => bot);
}

export function hasUsualRules(
  { preset, state: { setup } }: MatchRecord,
  games: GameRegistry,
): boolean {
  return (
    preset !== null ||
    isDeepStrictEqual(setup.options, games.rulesOf(setup).shapes.options.parse({}))
  );
}

export function emptyRecord(playerId: string, { appId, board }: Result): BoardRecord {
  const totals = { played: 0, won: 0, bestScore: null, faces: [0, 0, 0, 0, 0, 0] };
  return { playerId, board, appId, ...totals, ...rating(), rating: 0 };
}

const skillBefore = (seat: BoardSeat): Skill => ({ mu: seat.muBefore, sigma: seat.sigmaBefore });

/** Each seat's part in the match as it now stands, rated from the skills that they came with. */
export function countSeats(
  { id, board, state, isWalkover }: Result,
  rules: Game,
  before: Skill[],
): BoardSeat[] {
  const { places, scores } = resultOf(state);
  const teamOf = (seat: number): number =>
    (state.position && rules.teamOf?.(state.position, seat)) ?? seat;
  const seats = state.seats.map(({ player }, seat): BoardSeat => {
    const { mu, sigma } = before[seat] ?? rating();
    const result = { place: places[seat] ?? null, score: scores[seat] ?? 0 };
    const unchanged = { muBefore: mu, sigmaBefore: sigma, muAfter: mu, sigmaAfter: sigma };
    return { matchId: id, playerId: player, board, ...result, ...unchanged };
  });
  if (state.status === 'VOID') return seats;
  const stayers = seats.filter(({ playerId }) => !state.departed.includes(playerId));
  if (isWalkover) {
    return seats.map((seat) =>
      stayers.includes(seat) ? { ...seat, place: null } : asLoss(seat, stayers),
    );
  }

  const teams = [...new Set(seats.map((_, seat) => teamOf(seat)))].map((team) =>
    seats.filter((_, seat) => teamOf(seat) === team),
  );
  const rated = rate(
    teams.map((team) => team.map(skillBefore)),
    { rank: teams.map((team) => Math.min(...team.map(({ place }) => place ?? 1))) },
  ).flat();
  const after = new Map(teams.flat().map((seat, index) => [seat, rated[index] as Skill]));
  // The rules give one who leaves a team its place, which the others went on to earn.
  const deserters = teams
    .flatMap((team) => (team.length > 1 && state.amendment === null ? team : []))
    .filter((seat) => !stayers.includes(seat));
  return seats.map((seat) => {
    if (deserters.includes(seat)) return asLoss(seat, stayers);
    const { mu, sigma } = after.get(seat) as Skill;
    return { ...seat, muAfter: mu, sigmaAfter: sigma };
  });
}

/** A leaver loses to each of those who stayed, whatever place the log gives them. */
function asLoss(seat: BoardSeat, stayers: BoardSeat[]): BoardSeat {
  const sides = [...stayers, seat].map((each) => [skillBefore(each)]);
  const rank = [...stayers.map(() => 1), 2];
  const after = rate(sides, { rank }).flat().at(-1) as Skill;
  // Any match narrows sigma, which could raise the rating of one who was expected to lose.
  const sigmaAfter = ordinal(after) < ordinal(skillBefore(seat)) ? after.sigma : seat.sigmaBefore;
  return { ...seat, place: Math.max(seat.place ?? 2, 2), muAfter: after.mu, sigmaAfter };
}

/**
 * Adds a seat to a record, or with `sign` -1 takes it out. A ruling thus corrects the ratings of
 * the match's own players by the difference, and does not rate their later matches again.
 */
export function withSeat(
  record: BoardRecord,
  seat: BoardSeat,
  faces: readonly number[],
  sign: 1 | -1,
): BoardRecord {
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
