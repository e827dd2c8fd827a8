// Roles that hold the same kind of thing.
import type { Role } from '../../../core/tournaments/layout.shapes.js';

/** One score to a cell. */
export const SCORE_ROLES: readonly Role[] = ['SCORE', 'ROUND_SCORE', 'PLAYER_SCORE'];
export const PLACE_ROLES: readonly Role[] = ['PLACE', 'ROUND_PLACE', 'PLAYER_PLACE'];
export const RESULT_ROLES: readonly Role[] = [...SCORE_ROLES, ...PLACE_ROLES, 'BOTH_SCORES'];

// The three ways in which columns may hold results.
export const OF_ROWS: Role[] = ['SCORE', 'PLACE', 'BOTH_SCORES'];
export const OF_ROUNDS: Role[] = ['ROUND_SCORE', 'ROUND_PLACE', 'ROUND_TABLE'];
export const OF_PLAYERS: Role[] = ['PLAYER_SCORE', 'PLAYER_PLACE'];

export function hasRole({ roles }: { roles: readonly Role[] }, ...wanted: Role[]): boolean {
  return roles.some((role) => wanted.includes(role));
}
