const MINUTE = 60;
const HOUR = 60 * MINUTE;

/** Seconds to wait after each failure. They add up to just over a day. */
const WAITS = [
  5,
  30,
  2 * MINUTE,
  10 * MINUTE,
  30 * MINUTE,
  HOUR,
  2 * HOUR,
  4 * HOUR,
  8 * HOUR,
  9 * HOUR,
];
/** A receiver that comes back is not met by everything that it missed in the same instant. */
const SPREAD = 0.1;

const LONGEST_ASKED = 24 * HOUR;

/** What a `Retry-After` header asks for, in either of its forms. Anything else asks for nothing. */
export function secondsAskedBy(retryAfter: string, now: number): number {
  const text = retryAfter.trim();
  const isDate = /^[A-Z][a-z]+, .+ GMT$/.test(text);
  const seconds = /^\d+$/.test(text) ? Number(text) : isDate ? (Date.parse(text) - now) / 1000 : 0;
  return Math.min(Math.max(seconds || 0, 0), LONGEST_ASKED);
}

/** Seconds until the next attempt, or undefined when it is time to give up. */
export function secondsToRetry(
  failures: number,
  random: () => number,
  askedSeconds = 0,
): number | undefined {
  const wait = WAITS[failures - 1];
  return wait === undefined ? undefined : Math.max(wait, askedSeconds) * (1 + SPREAD * random());
}
