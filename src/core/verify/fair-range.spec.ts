import { sum } from '../kit/faces.js';
import { fairRange, frequencyTest } from './fair-range.js';

/** The chance of each count of one face, built up die by die. */
function chancesOfCounts(dice) {
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    const before = chances;
    chances = [...before, 0].map((chance, count) => (chance * 5 + (before[count - 1] ?? 0)) / 6);
  }
  return chances;
}

it.each([0, 1, 5, 6, 38, 39, 60, 500])(
  'the range for %i dice is as narrow as 99% allows',
  (dice) => {
    const { low, high } = fairRange(dice);
    const chances = chancesOfCounts(dice);
    const tail = 0.01 / 12;
    expect(sum(chances.slice(0, low))).toBeLessThanOrEqual(tail);
    expect(sum(chances.slice(0, low + 1))).toBeGreaterThan(tail);
    expect(sum(chances.slice(high + 1))).toBeLessThanOrEqual(tail);
    expect(sum(chances.slice(high))).toBeGreaterThan(tail);
  },
);

it('the range for ten billion dice is 3.144 standard deviations each way', () => {
  const { expected, low, high } = fairRange(1e10);
  const deviation = Math.sqrt((1e10 * 5) / 36);
  expect((expected - low) / deviation).toBeCloseTo(3.144, 2);
  expect((high - expected) / deviation).toBeCloseTo(3.144, 2);
});

it.each([
  [[0, 0, 0, 0, 0, 0], 0, 1],
  [[7, 7, 7, 7, 7, 7], 0, 1],
  [[5, 8, 9, 8, 10, 20], 13.4, 0.0199],
  [[6000, 0, 0, 0, 0, 0], 30_000, 0],
])('the faces %j have a chi-square of %d', (faces, chiSquare, pValue) => {
  expect(frequencyTest(faces)).toEqual({
    chiSquare: expect.closeTo(chiSquare, 6),
    pValue: expect.closeTo(pValue, 4),
  });
});
