import { Inject, Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import { SETTINGS, type Settings } from '../platform/settings.js';

export const MAX_LOBBIES_PER_HOST = 100;
export const MAX_LOBBIES_PER_APP = 10_000;
/** Bots play on unasked, so one who hosts their matches could give the server any amount of work. */
export const MAX_IN_PLAY_PER_HOST = 200;

/** Each lobby costs a chain and a row for up to a day, so nobody may open them without end. */
@Injectable()
export class LobbyLimit {
  constructor(
    private readonly db: Database,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** Without a host, it is the lobbies that the app's keys opened that count. */
  async check(appId: string, hostId?: string): Promise<void> {
    if (this.settings.rateLimit === 0) return;
    if (hostId) return this.checkHost(hostId);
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
  return tooMany(`${most} of your lobbies are open; start some, or wait a day for them to lapse`);
}

function tooMany(detail: string): ApiError {
  return new ApiError('RATE_LIMITED', detail, { retryAfterSeconds: 60 });
}
