import { Inject, Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import { SETTINGS, type Settings } from '../platform/settings.js';

export const MAX_LOBBIES_PER_HOST = 100;
export const MAX_LOBBIES_PER_APP = 10_000;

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
    const most = hostId ? MAX_LOBBIES_PER_HOST : MAX_LOBBIES_PER_APP;
    const open = hostId
      ? await this.db.matchPlayer.count({
          where: { playerId: hostId, status: 'LOBBY', match: { hostId } },
        })
      : await this.db.match.count({ where: { appId, status: 'LOBBY', hostId: null }, take: most });
    if (open < most) return;
    const detail = `${most} of your lobbies are open; start some, or wait a day for them to lapse`;
    throw new ApiError('RATE_LIMITED', detail, { retryAfterSeconds: 60 });
  }
}
