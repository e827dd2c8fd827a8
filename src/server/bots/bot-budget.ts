import { Inject, Injectable, Optional } from '@nestjs/common';
import type { MatchRecord } from '../matches/match-record.js';
import { Budget } from '../platform/budget.js';
import { FairScheduler } from '../platform/fair-scheduler.js';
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
  private readonly alone = new FairScheduler(1, { restsBetween: true });

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    @Optional() most: typeof MAX_BOT_MOVES = MAX_BOT_MOVES,
  ) {
    this.byHost = new Budget(most.hostAMinute, 60);
    this.aloneByHost = new Budget(most.aloneForHostADay, DAY_SECONDS);
    this.aloneByApp = new Budget(most.aloneForAppADay, DAY_SECONDS);
  }

  /** Counts one move, and gives 0; or the milliseconds that the bot must wait. */
  async spend(record: MatchRecord): Promise<number> {
    const host = this.payerFor(record);
    if (host === null) return 0;
    const waitMs = await this.byHost.spend(host);
    if (waitMs > 0 || hasPerson(record)) return waitMs;
    return (await this.aloneByHost.spend(host)) || this.aloneByApp.spend(record.appId);
  }

  /** Bots that keep nobody waiting move one at a time, with rests that let people's moves through. */
  pace(record: MatchRecord, move: () => Promise<void>): Promise<void> {
    const host = this.payerFor(record);
    return host === null || hasPerson(record) ? move() : this.alone.run(host, move);
  }

  /** A match with no host is the app's own affair. */
  private payerFor({ hostId }: MatchRecord): string | null {
    return this.settings.rateLimit === 0 ? null : hostId;
  }
}

function hasPerson({ state }: MatchRecord): boolean {
  return state.seats.some(({ bot }, seat) => !bot && state.position?.places[seat] === null);
}
