import { RateLimiterMemory } from 'rate-limiter-flexible';
import { ApiError } from './errors.js';

/** So much for each account in each window of time, on this node. A `most` of 0 is no limit. */
export class Budget {
  private readonly limiter: RateLimiterMemory;

  constructor(
    readonly most: number,
    windowSeconds: number,
  ) {
    this.limiter = new RateLimiterMemory({ points: most, duration: windowSeconds });
  }

  /**
   * Gives 0 if there was any budget left, and otherwise the milliseconds until there is. The last
   * amount may overdraw it, or one that is larger than the budget could never be spent.
   */
  async spend(account: string, amount = 1): Promise<number> {
    if (this.most === 0) return 0;
    const { consumedPoints, msBeforeNext } = await this.limiter.penalty(account, amount);
    return consumedPoints - amount < this.most ? 0 : Math.max(1, msBeforeNext);
  }

  /** `what` reads on from "more than 6000". */
  async spendOrRefuse(account: string, what: string, amount = 1): Promise<void> {
    const waitMs = await this.spend(account, amount);
    if (waitMs === 0) return;
    const retryAfterSeconds = Math.ceil(waitMs / 1000);
    throw new ApiError('RATE_LIMITED', `more than ${this.most} ${what}`, { retryAfterSeconds });
  }
}
