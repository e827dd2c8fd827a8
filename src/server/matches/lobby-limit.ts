import { Inject, Injectable } from '@nestjs/common';
import type { Prisma } from '../generated/prisma/client.js';
import { Database } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import type { MatchOrder } from './new-match.js';
import type { Participant } from './participants.js';

export const MAX_LOBBIES_PER_HOST = 100;
export const MAX_LOBBIES_PER_APP = 10_000;
/** Bots play on unasked, so one who hosts their matches could give the server any amount of work. */
export const MAX_IN_PLAY_PER_HOST = 200;

/** Lobbies in which one player has reserved a seat for another, and in which any players have. */
export const MAX_INVITATIONS = { fromOne: 10, fromAll: 100 };

/** Each lobby costs a chain and a row until it lapses, so nobody may open them without end. */
@Injectable()
export class LobbyLimit {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly db: Database,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** A player's matches are made one at a time, or a burst of them would all pass one count. */
  inTurn<T>(caller: Participant, create: () => Promise<T>): Promise<T> {
    return caller.role === 'PLAYER' ? this.queue.run(caller.id, create) : create();
  }

  async check(
    caller: Participant,
    { hostId, players }: Pick<MatchOrder, 'hostId' | 'players'>,
  ): Promise<void> {
    if (this.settings.rateLimit === 0) return;
    if (hostId) await this.checkHost(hostId);
    else if (caller.role === 'PLAYER') await this.checkSeated(caller.id);
    else await this.checkApp(caller.appId);
    if (caller.role !== 'PLAYER') return;
    for (const player of players ?? []) {
      if (player !== caller.id) await this.checkInvitations(caller.id, player);
    }
  }

  /** The rematch of a quick match or of a tournament's table has no host. */
  private async checkSeated(playerId: string): Promise<void> {
    const where = { playerId, status: 'LOBBY', match: { hostId: null } } as const;
    const open = await this.db.matchPlayer.count({ where, take: MAX_LOBBIES_PER_HOST });
    if (open >= MAX_LOBBIES_PER_HOST) throw tooManyLobbies(MAX_LOBBIES_PER_HOST);
  }

  private async checkInvitations(from: string, playerId: string): Promise<void> {
    const { fromOne, fromAll } = MAX_INVITATIONS;
    const count = (match: Prisma.MatchWhereInput, take: number): Promise<number> =>
      this.db.matchPlayer.count({ where: { playerId, status: 'LOBBY', match }, take });
    if ((await count({ players: { some: { playerId: from } } }, fromOne)) >= fromOne) {
      throw tooMany(`players: you already share ${fromOne} open lobbies with ${playerId}`);
    }
    if ((await count({ hostId: { not: playerId } }, fromAll)) >= fromAll) {
      throw tooMany(`players: ${playerId} already has ${fromAll} invitations waiting`);
    }
  }

  /** The lobbies that the app's keys opened. */
  private async checkApp(appId: string): Promise<void> {
    const where = { appId, status: 'LOBBY', hostId: null } as const;
    const open = await this.db.match.count({ where, take: MAX_LOBBIES_PER_APP });
    if (open >= MAX_LOBBIES_PER_APP) throw tooManyLobbies(MAX_LOBBIES_PER_APP);
  }

  private async checkHost(hostId: string): Promise<void> {
    const counts = await this.db.matchPlayer.groupBy({
      by: ['status'],
      where: { playerId: hostId, status: { in: ['LOBBY', 'PLAYING'] }, match: { hostId } },
      _count: true,
    });
    for (const { status, _count: count } of counts) {
      if (status === 'LOBBY' && count >= MAX_LOBBIES_PER_HOST) {
        throw tooManyLobbies(MAX_LOBBIES_PER_HOST);
      }
      if (status === 'PLAYING' && count >= MAX_IN_PLAY_PER_HOST) {
        throw tooMany(`you host ${MAX_IN_PLAY_PER_HOST} matches in play; finish or resign some`);
      }
    }
  }
}

function tooManyLobbies(most: number): ApiError {
  return tooMany(
    `${most} of your lobbies are open; start or cancel some, or wait for them to lapse`,
  );
}

function tooMany(detail: string): ApiError {
  return new ApiError('RATE_LIMITED', detail, { retryAfterSeconds: 60 });
}
