import { Injectable } from '@nestjs/common';
import { ApiError } from './errors.js';
import { FairScheduler } from './fair-scheduler.js';
import type { Requester } from './requester.js';

const STEPS_AT_ONCE = 2;

/** Long jobs, such as reading a log or building a chain, run here in steps of a few milliseconds. */
@Injectable()
export class BulkWork {
  private readonly scheduler = new FairScheduler(STEPS_AT_ONCE);

  /** A step must not wait for another, or for a transaction. It throws once the requester has gone. */
  step<T>({ account, isGone }: Requester, work: () => T | Promise<T>): Promise<T> {
    return this.scheduler.run(account, () => {
      if (isGone()) throw new ApiError('REQUEST_TIMEOUT', 'the caller went away');
      return work();
    });
  }
}
