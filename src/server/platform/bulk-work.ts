import { Injectable } from '@nestjs/common';
import { FairScheduler } from './fair-scheduler.js';
import type { Requester } from './requester.js';

/** Enough for the log of an ordinary match. */
const STEPS_OF_A_SHORT_JOB = 5;

/** Long jobs, such as reading a log or building a chain, run here in steps of a few milliseconds. */
@Injectable()
export class BulkWork {
  private readonly short = new FairScheduler(2);
  /** A move takes several turns of the event loop, and must not meet a step in each of them. */
  private readonly long = new FairScheduler(1, { restsBetween: true });

  /** A step must not wait for another, or for a transaction. It throws once the requester has gone. */
  step<T>(requester: Requester, work: () => T | Promise<T>): Promise<T> {
    const scheduler = ++requester.steps > STEPS_OF_A_SHORT_JOB ? this.long : this.short;
    return scheduler.run(requester.account, () => {
      requester.throwIfGone();
      return work();
    });
  }
}
