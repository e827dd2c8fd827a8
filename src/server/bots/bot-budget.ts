import { Inject, Injectable, Optional } from '@nestjs/common';
import type { MatchRecord } from '../matches/match-record.js';
import { Budget } from '../platform/budget.js';
import { type Settings, SETTINGS } from '../platform/settings.js';

/** A match of twenty bots at 10,000 takes about 2,000 moves. */
export const MAX_BOT_MOVES = {
  hostAMinute: 3000,
  aloneForHostADay: 10_000,
  aloneForAppADay: 500_000,
};
const DAY_SECONDS = 24 * 60 * 60;

/** Bots move unasked, so a few requests could otherwise buy any amount of work and of storage. */
@Injectable()
export class BotBudget {
  private readonly byHost: Budget;
  private readonly aloneByHost: Budget;
  private readonly aloneByApp: Budget;

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    @Optional() most: typeof MAX_BOT_MOVES = MAX_BOT_MOVES,
  ) {
    this.byHost = new Budget(most.hostAMinute, 60);
    this.aloneByHost = new Budget(most.aloneForHostADay, DAY_SECONDS);
    this.aloneByApp = new Budget(most.aloneForAppADay, DAY_SECONDS);
  }

  /** Counts one move, and gives 0; or the milliseconds that the bot must wait. */
  async spend({ appId, hostId, state }: MatchRecord): Promise<number> {
    // A match with no host is the app's own affair.
    if (hostId === null || this.settings.rateLimit === 0) return 0;
    const waitMs = await this.byHost.spend(hostId);
    const hasPerson = state.seats.some(
      ({ bot }, seat) => !bot && state.position?.places[seat] === null,
    );
    if (waitMs > 0 || hasPerson) return waitMs;
    return (await this.aloneByHost.spend(hostId)) || this.aloneByApp.spend(appId);
  }
}
