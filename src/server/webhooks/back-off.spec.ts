import { secondsToRetry } from './back-off.js';

function waits(random) {
  const all = [];
  for (let wait; (wait = secondsToRetry(all.length + 1, random));) all.push(wait);
  return all;
}
const hours = (seconds) => seconds.reduce((sum, wait) => sum + wait) / 3600;

describe('the back-off', () => {
  test('starts within seconds and only grows', () => {
    const soonest = waits(() => 0);
    expect(soonest[0]).toBe(5);
    expect(soonest).toEqual(soonest.toSorted((a, b) => a - b));
  });

  test('goes on for a day, however the spread falls, and then gives up', () => {
    expect(hours(waits(() => 0))).toBeGreaterThanOrEqual(24);
    expect(hours(waits(() => 1))).toBeLessThan(28);
  });
});
