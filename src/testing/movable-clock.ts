import { Clock } from '../server/platform/clock.js';

/** Runs as real time does, and jumps ahead when told to. */
export class MovableClock extends Clock {
  private aheadMs = 0;

  override now(): number {
    return super.now() + this.aheadMs;
  }

  jump(ms: number): void {
    if (!Number.isSafeInteger(ms) || ms < 0) {
      throw new RangeError(`the clock moves forward by whole milliseconds, not by ${ms}`);
    }
    this.aheadMs += ms;
  }
}
