/** The time of logs and deadlines. Inject it in place of `Date`, so that a test server can move it. */
export class Clock {
  /** In milliseconds since 1970. */
  now(): number {
    return Date.now();
  }

  date(): Date {
    return new Date(this.now());
  }
}
