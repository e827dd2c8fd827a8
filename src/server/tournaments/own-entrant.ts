// Which entrant a player's request is for.
import { type EntrantState, everyoneIn } from '../../core/tournaments/state.js';
import type { Caller } from '../api/caller.js';
import { playerBehind } from '../matches/access.js';
import { ApiError, notFound } from '../platform/errors.js';
import type { TournamentRecord } from './storage/tournament-record.js';
import { isReadableBy } from './storage/tournament-store.js';

export function actingPlayer(caller: Caller, { playerId }: { playerId?: string }): string {
  const id = playerBehind(caller, playerId);
  if (id !== undefined) return id;
  throw new ApiError(
    'VALIDATION_FAILED',
    'playerId: a secret key must say which player it acts for',
  );
}

export function ownEntrant(
  record: TournamentRecord,
  caller: Caller,
  playerId: string,
): EntrantState {
  const entrant = everyoneIn(record).find((each) => each.playerId === playerId);
  if (entrant && caller.appId === record.appId) return entrant;
  throw notSignedUp(record, caller);
}

export function notSignedUp(record: TournamentRecord, caller: Caller): ApiError {
  if (!isReadableBy(record, caller)) return notFound('tournament', record.id);
  return new ApiError('NOT_FOUND', 'this player is not in this tournament');
}
