import { ApiError } from './errors.js';
import { FairScheduler } from './fair-scheduler.js';

export const READS_AT_ONCE = 4;
export const WENT_AWAY = new ApiError('REQUEST_TIMEOUT', 'the caller went away');

/** Whom one request's work is done for, and how much of it the request has asked for so far. */
export class Requester {
  /** Entries of logs that it reads, and those of them that its answer holds in memory. */
  readonly entries = { read: 0, held: 0 };
  /** Of `BulkWork`. */
  steps = 0;
  private reads?: FairScheduler;

  constructor(
    /** A key, a player or an address: what budgets are counted against. */
    readonly account: string,
    readonly isGone: () => boolean = () => false,
  ) {}

  throwIfGone(): void {
    if (this.isGone()) throw WENT_AWAY;
  }

  /** A GraphQL query may hold hundreds of reads, and others' moves must not queue behind them all. */
  readInTurn<T>(read: () => T | Promise<T>): Promise<T> {
    return (this.reads ??= new FairScheduler(READS_AT_ONCE)).run(this.account, () => {
      this.throwIfGone();
      return read();
    });
  }
}
