/** A smaller correction is only drift. */
const LARGE_CORRECTION_MS = 2000;

/** The time of logs and deadlines. Inject it in place of `Date`, so that a test server can move it. */
export class Clock {
  /** The time when `performance.now()` was 0. Counted from there, the time ignores this machine's date. */
  private origin?: number;
  private spelt = { ms: NaN, iso: '' };
  private readonly listeners: ((ms: number) => void)[] = [];

  /** In milliseconds since 1970. */
  now(): number {
    return this.origin === undefined ? Date.now() : Math.floor(this.origin + performance.now());
  }

  date(): Date {
    return new Date(this.now());
  }

  /** As `toISOString` gives it. That is slow, and many moves fall in one millisecond. */
  iso(): string {
    const ms = this.now();
    if (ms !== this.spelt.ms) this.spelt = { ms, iso: new Date(ms).toISOString() };
    return this.spelt.iso;
  }

  /**
   * Follows another clock, which showed `time` at some point between two readings of
   * `performance.now()`. It moves only as far as that proves it wrong, so a slow answer does no harm.
   */
  follow(time: number, askedAt: number, answeredAt: number): void {
    const before = this.origin ?? Date.now() - performance.now();
    this.origin = Math.min(Math.max(before, time - answeredAt), time - askedAt);
    const ms = Math.round(this.origin - before);
    if (Math.abs(ms) >= LARGE_CORRECTION_MS) for (const listener of this.listeners) listener(ms);
  }

  /** Hears when `follow` has moved the time by seconds or more. */
  onCorrection(listener: (ms: number) => void): void {
    this.listeners.push(listener);
  }
}
