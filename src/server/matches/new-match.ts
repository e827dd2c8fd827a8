import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { v7 as newId } from 'uuid';
import type { Game } from '../../core/kit/game.js';
import { MIN_SEATS } from '../../core/kit/shapes.js';
import type { Setup } from '../../core/log/entry.shapes.js';
import { WITNESSED_FORMAT } from '../../core/log/formats.js';
import { type Applied, createMatch } from '../../core/play/apply.js';
import { resolveOptions, rollLimitOf } from '../../core/play/setup.js';
import { pinRules } from '../../core/play/versions.js';
import { accepted, ApiError } from '../platform/errors.js';
import type { Requester } from '../platform/requester.js';
import type { DraftServices } from './draft.js';
import type { MatchRecord } from './match-record.js';

/** What a new match is to be. The ids in it must already have been checked against the app. */
export interface MatchOrder
  extends
    Partial<
      Pick<Setup, 'tournament' | 'table' | 'diceSource' | 'moveSeconds' | 'missedTurns' | 'players'>
    >,
    Partial<
      Pick<
        MatchRecord,
        | 'id'
        | 'visibility'
        | 'hostId'
        | 'seatCount'
        | 'advice'
        | 'startsAt'
        | 'lobbyKey'
        | 'lobbySeconds'
        | 'queueId'
      >
    > {
  appId: string;
  game: Game;
  preset?: string;
  /** Their ids. Default: the app's. */
  witnesses?: string[];
  /** Over the preset. */
  options?: object;
  metadata?: unknown;
}

export const DEFAULT_MISSED_TURNS = 2;

/** Fixes a match's rules and its dice, and writes entry 0. Nothing is stored yet. */
export async function newMatch(
  order: MatchOrder,
  { chains, clock, witnessing }: DraftServices,
  requester: Requester,
): Promise<{ record: MatchRecord; created: Applied }> {
  const { id = newId(), appId, game, preset, players = null } = order;
  const { diceSource = 'SERVER', visibility = 'PRIVATE' } = order;
  const seatCount = players?.length ?? order.seatCount ?? MIN_SEATS;
  const options = accepted(resolveOptions(game, preset, order.options));
  const tooFew = game.checkSeats?.(options, seatCount);
  if (tooFew) throw new ApiError('VALIDATION_FAILED', tooFew.detail);

  const rollLimit = rollLimitOf(game, options, seatCount);
  const witnessIds = await witnessing.choose(appId, order.witnesses, diceSource);
  const format = witnessIds.length > 0 ? WITNESSED_FORMAT : undefined;
  const secret =
    diceSource === 'SERVER' ? chains.newSecret(format) : { salt: null, masterKeyId: null };
  const { serverKey } = chains;
  const [chain, witnesses] = await Promise.all([
    chains.of(id, secret, rollLimit, requester),
    format && witnessing.open(witnessIds, { match: id, rollLimit, serverKey }),
  ]);
  const createdAt = clock.date();
  const setup: Setup = {
    app: appId,
    tournament: order.tournament ?? null,
    table: order.table ?? null,
    game: game.id,
    ...pinRules(game, options),
    diceSource,
    rollLimit,
    commitment: chain?.linkAt(0) ?? null,
    moveSeconds: order.moveSeconds ?? null,
    missedTurns: order.missedTurns ?? DEFAULT_MISSED_TURNS,
    players,
    ...(format && { format, serverKey, witnesses }),
  };
  const created = createMatch(id, setup, createdAt.toISOString());
  const needsInvite = visibility === 'PRIVATE' && players === null;
  const record: MatchRecord = {
    id,
    appId,
    game: game.id,
    visibility,
    hostId: order.hostId ?? null,
    seatCount,
    preset: presetOf(game, options),
    advice: order.advice ?? true,
    inviteCode: needsInvite ? newCode() : null,
    spectatorCode: visibility === 'PRIVATE' ? newCode() : null,
    queueId: order.queueId ?? null,
    ...secret,
    witnessIds,
    startsAt: order.startsAt ?? null,
    lobbyKey: order.lobbyKey ?? null,
    lobbySeconds: order.lobbySeconds ?? null,
    hostLeft: false,
    removedIds: [],
    metadata: order.metadata ?? null,
    rematchId: null,
    pausedAt: null,
    pausedFor: [],
    extendedTo: null,
    clockRevision: 0,
    createdAt,
    state: created.match,
  };
  return { record, created };
}

function newCode(): string {
  return randomBytes(12).toString('base64url');
}

function presetOf(game: Game, options: Setup['options']): string | null {
  const isSame = (preset: string): boolean =>
    isDeepStrictEqual(resolveOptions(game, preset), options);
  return Object.keys(game.presets).find(isSame) ?? null;
}
