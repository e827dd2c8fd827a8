import { jest } from '@jest/globals';
import { Clock } from './clock.js';

const NOON = Date.parse('2030-01-01T12:00:00Z');
let steady, clock, corrections;

beforeEach(() => {
  steady = 1000;
  jest.spyOn(performance, 'now').mockImplementation(() => steady);
  jest.spyOn(Date, 'now').mockReturnValue(NOON + 90_000);
  [clock, corrections] = [new Clock(), []];
  clock.onCorrection((ms) => corrections.push(ms));
  clock.follow(NOON, steady, steady);
});
afterEach(() => jest.restoreAllMocks());

test("a clock that follows another takes its time, and ignores the machine's date from then on", () => {
  expect([clock.now(), corrections]).toEqual([NOON, [-90_000]]);
  Date.now.mockReturnValue(0);
  steady += 500;
  expect(clock.now()).toBe(NOON + 500);
});

test('a slow answer does not move it, and drift moves it without a report', () => {
  steady += 10_000;
  clock.follow(NOON + 1, 1000, steady);
  expect(clock.now()).toBe(NOON + 10_000);
  clock.follow(NOON + 10_040, steady, steady);
  expect([clock.now(), corrections]).toEqual([NOON + 10_040, [-90_000]]);
});
