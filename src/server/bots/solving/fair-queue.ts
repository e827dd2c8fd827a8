import { ApiError } from '../../platform/errors.js';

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

interface Job {
  owner: Owner | null;
  start: () => Promise<void>;
}

/** Runs one job at a time. Callers take turns, so a long line of one delays another by one job. */
export class FairQueue {
  /** By caller, in the order of their next turns. */
  private readonly lines = new Map<string | undefined, Job[]>();
  private isRunning = false;

  constructor(private readonly limits: QueueLimits) {}

  /** A job with no owner is never refused: there must be few of them. */
  run<T>(owner: Owner | null, task: () => Promise<T>): Promise<T> {
    if (owner) this.checkRoom(owner);
    return new Promise((resolve, reject) => {
      const job = { owner, start: () => task().then(resolve, reject) };
      this.lines.set(owner?.caller, [...(this.lines.get(owner?.caller) ?? []), job]);
      if (!this.isRunning) void this.drain();
    });
  }

  private checkRoom({ app, caller }: Owner): void {
    const waiting = [...this.lines.values()].flat();
    const isFull =
      waiting.length >= this.limits.all ||
      waiting.filter(({ owner }) => owner?.app === app).length >= this.limits.app ||
      (this.lines.get(caller)?.length ?? 0) >= this.limits.caller;
    if (!isFull) return;
    const detail = 'options: too many unusual sets are waiting to be solved; try again shortly';
    throw new ApiError('UNAVAILABLE', detail, { retryAfterSeconds: 2 });
  }

  private async drain(): Promise<void> {
    this.isRunning = true;
    // A Map's iterator also visits what is added meanwhile, and so goes round and round.
    for (const [caller, [job]] of this.lines) {
      await job?.start();
      const rest = this.lines.get(caller)?.slice(1) ?? [];
      this.lines.delete(caller);
      if (rest.length > 0) this.lines.set(caller, rest);
    }
    this.isRunning = false;
  }
}
