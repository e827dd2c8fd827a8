import { secondsAskedBy, secondsToRetry } from './back-off.js';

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

test.each([
  ['120', 120],
  ['Tue, 01 Jan 2030 12:10:00 GMT', 600],
  ['Tue, 01 Jan 2030 11:00:00 GMT', 0],
  ['9'.repeat(400), 86_400],
  ['-5', 0],
  ['soon 2031', 0],
  ['', 0],
])('Retry-After: %s asks for %d seconds', (header, seconds) => {
  expect(secondsAskedBy(header, Date.parse('2030-01-01T12:00:00Z'))).toBe(seconds);
});
