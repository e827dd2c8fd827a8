import { ApiError } from '../../platform/errors.js';
import { FairScheduler } from '../../platform/fair-scheduler.js';

/** Whose job it is. Anyone can make more players, so their app has a limit as well. */
export interface Owner {
  app: string;
  caller: string;
}

export interface QueueLimits {
  caller: number;
  app: number;
  all: number;
}

/** Runs one job at a time, with callers taking turns, and refuses a job when too many wait. */
export class FairQueue {
  private readonly scheduler = new FairScheduler(1);
  private readonly waiting = new Set<{ owner: Owner | null }>();

  constructor(private readonly limits: QueueLimits) {}

  /** A job with no owner is never refused: there must be few of them. */
  run<T>(owner: Owner | null, task: () => Promise<T>): Promise<T> {
    if (owner) this.checkRoom(owner);
    const job = { owner };
    this.waiting.add(job);
    return this.scheduler.run(owner?.caller ?? '', task).finally(() => this.waiting.delete(job));
  }

  private checkRoom({ app, caller }: Owner): void {
    const waiting = [...this.waiting];
    const isFull =
      waiting.length >= this.limits.all ||
      waiting.filter(({ owner }) => owner?.app === app).length >= this.limits.app ||
      waiting.filter(({ owner }) => owner?.caller === caller).length >= this.limits.caller;
    if (!isFull) return;
    const detail = 'options: too many unusual sets are waiting to be solved; try again shortly';
    throw new ApiError('UNAVAILABLE', detail, { retryAfterSeconds: 2 });
  }
}
