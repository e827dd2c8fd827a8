// Who may see a match, and who may act for which seat.
import { type Caller, holdsSecretKey } from '../api/caller.js';
import type { Actor } from '../../core/log/entry.shapes.js';
import { lineUp } from '../../core/play/lobby.js';
import { ApiError, notFound } from '../platform/errors.js';
import type { MatchRecord } from './match-record.js';
import type { Participant } from './participants.js';

function seatInLineUp({ state }: MatchRecord, playerId: string): number | undefined {
  const seat = lineUp(state).findIndex(({ player }) => player === playerId);
  return seat < 0 ? undefined : seat;
}

/** The app's secret keys, the host, and whoever has a seat or had one reserved. */
export function isInsider(record: MatchRecord, caller: Caller): boolean {
  if (caller.appId !== record.appId) return false;
  if (caller.role !== 'PLAYER') return holdsSecretKey(caller);
  return (
    caller.id === record.hostId ||
    seatInLineUp(record, caller.id) !== undefined ||
    record.state.setup.players?.includes(caller.id) === true
  );
}

export function runsMatch({ appId, hostId }: MatchRecord, caller: Caller): boolean {
  const isStaff = caller.role === 'ADMIN' || caller.role === 'ORGANISER';
  return caller.appId === appId && (isStaff || caller.id === hostId);
}

export function isInvited(record: MatchRecord, caller: Caller, inviteCode?: string): boolean {
  return inviteCode === record.inviteCode && mayUseCodes(record, caller);
}

function mayUseCodes({ appId }: MatchRecord, caller: Caller): boolean {
  return (caller.appId ?? appId) === appId;
}

/** What lets an outsider read a private match: an invite its lobby, a spectator's code all of it. */
export interface Codes {
  inviteCode?: string;
  spectatorCode?: string;
}

/** What a caller may not see does not exist for them. */
export function checkCanRead(record: MatchRecord, caller: Caller, codes: Codes = {}): void {
  if (record.visibility === 'PUBLIC' || isInsider(record, caller)) return;
  if (record.state.status === 'LOBBY' && isInvited(record, caller, codes.inviteCode)) return;
  if (codes.spectatorCode === record.spectatorCode && mayUseCodes(record, caller)) return;
  throw notFound('match', record.id);
}

/** Anyone may read a public match, but it takes commands only from its own app. */
export function checkCanReach(record: MatchRecord, caller: Caller): void {
  if (caller.appId !== record.appId) throw notFound('match', record.id);
  checkCanRead(record, caller);
}

export function checkRunsMatch(record: MatchRecord, caller: Participant, action: string): void {
  checkCanReach(record, caller);
  if (runsMatch(record, caller)) return;
  throw new ApiError('FORBIDDEN', `only the host or a secret key may ${action}`);
}

/** The player that a command is given as: the token's own, or the one that a secret key names. */
export function playerBehind(caller: Caller, playerId?: string): string | undefined {
  if (caller.role !== 'PLAYER') return playerId;
  if (playerId === undefined || playerId === caller.id) return caller.id;
  throw new ApiError('FORBIDDEN', "playerId: only the app's secret key may act for another player");
}

export interface SeatClaim {
  playerId?: string;
  /** The seat that someone who may act for any seat means. */
  seat?: number;
}

/** The seat that a command is for, and who the log will say gave it. */
export function actingSeat(
  record: MatchRecord,
  caller: Participant,
  { playerId, seat }: SeatClaim,
): { seat: number | undefined; by: Actor } {
  checkCanReach(record, caller);
  const player = playerBehind(caller, playerId);
  if (player === undefined) return { seat, by: 'APP' };

  const ownSeat = seatInLineUp(record, player);
  const isScorekeeper = caller.id === record.hostId && record.state.setup.diceSource === 'PHYSICAL';
  if (isScorekeeper && seat !== undefined && seat !== ownSeat) return { seat, by: 'HOST' };
  if (ownSeat === undefined && record.state.status !== 'LOBBY') {
    throw new ApiError('FORBIDDEN', 'this player has no seat in this match');
  }
  return { seat: ownSeat, by: caller.role === 'PLAYER' ? 'PLAYER' : 'APP' };
}
