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

/** Seconds until the next attempt, or undefined when it is time to give up. */
export function secondsToRetry(failures: number, random: () => number): number | undefined {
  const wait = WAITS[failures - 1];
  return wait === undefined ? undefined : wait * (1 + SPREAD * random());
}
