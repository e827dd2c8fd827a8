import type { Setup } from '../../core/log/entry.shapes.js';
import { isObject, parseJson } from '../../core/log/json.js';
import { lineUp } from '../../core/play/lobby.js';
import { copyOf, type MatchState, type Seat } from '../../core/play/match.js';
import type { Match as MatchRow } from '../generated/prisma/client.js';
import type { GameRegistry } from './game-registry.js';
import { extendedDeadlineOf } from './match-clock.js';
import { DamagedRow } from './storage/damaged-row.js';

export const LOBBY_IDLE_MS = 24 * 60 * 60 * 1000;

/** The node that commits a call goes on to its roll. After this long, any other may. */
const CALLER_HEAD_START_MS = 1000;

/** A match as the server knows it: what its log adds up to, and what is kept outside the log. */
export interface MatchRecord extends Omit<
  MatchRow,
  'status' | 'seq' | 'headHash' | 'dueAt' | 'snapshot'
> {
  state: MatchState;
}

export function recordFrom(row: MatchRow, games: GameRegistry): MatchRecord {
  const { status, seq, headHash, dueAt, snapshot, ...rest } = row;
  const state = parseJson(snapshot);
  if (!isSnapshot(state)) throw new DamagedRow(`match ${row.id}`);
  const position = state.position && { ...state.position, options: games.optionsOf(state.setup) };
  // A node of release 1.0 leaves the list null.
  return { ...rest, witnessIds: rest.witnessIds ?? [], state: { ...state, position } };
}

/** Enough to tell one from other JSON. The audit holds the rest against the log. */
function isSnapshot(json: unknown): json is MatchState {
  return isObject(json) && isObject(json.setup) && isObject(json.head) && Array.isArray(json.seats);
}

/** Field by field, for the reason that `copyOf` gives. */
export function withState(record: MatchRecord, state: MatchState): MatchRecord {
  return {
    id: record.id,
    appId: record.appId,
    game: record.game,
    visibility: record.visibility,
    hostId: record.hostId,
    seatCount: record.seatCount,
    preset: record.preset,
    advice: record.advice,
    inviteCode: record.inviteCode,
    spectatorCode: record.spectatorCode,
    queueId: record.queueId,
    salt: record.salt,
    masterKeyId: record.masterKeyId,
    witnessIds: record.witnessIds,
    startsAt: record.startsAt,
    lobbySeconds: record.lobbySeconds,
    hostLeft: record.hostLeft,
    removedIds: record.removedIds,
    metadata: record.metadata,
    lobbyKey: record.lobbyKey,
    rematchId: record.rematchId,
    createdAt: record.createdAt,
    pausedAt: record.pausedAt,
    pausedFor: record.pausedFor,
    extendedTo: record.extendedTo,
    clockRevision: record.clockRevision,
    state,
  };
}

export function rowOf(record: MatchRecord): MatchRow {
  const { state, lobbyKey, ...rest } = record;
  return {
    ...rest,
    lobbyKey: state.status === 'LOBBY' ? lobbyKey : null,
    status: state.status,
    seq: state.head.seq,
    headHash: state.head.hash,
    dueAt: dueAtOf(record),
    snapshot: snapshotOf(state),
  };
}

/** The setup and the seats are three fifths of a snapshot, and most moves change neither. */
const texts = new WeakMap<Setup | Seat, string>();

function textOf(part: Setup | Seat): string {
  let text = texts.get(part);
  if (text === undefined) texts.set(part, (text = JSON.stringify(part)));
  return text;
}

/** The options are left out of the position, since the setup has them. */
export function snapshotOf(state: MatchState): string {
  const { setup, seats, position } = state;
  const rest = Object.assign(copyOf(state), {
    setup: undefined,
    seats: undefined,
    position: position && { ...position, options: undefined },
  });
  const known = `"setup":${textOf(setup)},"seats":[${seats.map(textOf).join()}]`;
  return `{${known},${JSON.stringify(rest).slice(1)}`;
}

/** The people whose match this is: its host, and whoever has a seat or has one reserved. */
export function membersOf({ hostId, state }: MatchRecord): string[] {
  const people = lineUp(state).flatMap(({ player, bot }) => (bot === null ? player : []));
  return hostId === null || people.includes(hostId) ? people : [hostId, ...people];
}

export function lobbySecondsOf({ lobbySeconds }: MatchRecord): number {
  return lobbySeconds ?? LOBBY_IDLE_MS / 1000;
}

/** When a bot or the clock next has something to do, or a call is to be pursued. */
export function dueAtOf(record: MatchRecord): Date | null {
  const { state, startsAt, pausedAt } = record;
  const { status, head, seats, position } = state;
  if (status === 'LOBBY')
    return startsAt ?? new Date(Date.parse(head.at) + lobbySecondsOf(record) * 1000);
  if (state.call) return new Date(Date.parse(head.at) + CALLER_HEAD_START_MS);
  if (status === 'PLAYING' && position && seats[position.turnSeat]?.bot) return new Date(head.at);
  const deadline = pausedAt ? null : extendedDeadlineOf(record);
  return deadline === null ? null : new Date(deadline);
}
