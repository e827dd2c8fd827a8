import TestSequencer from '@jest/test-sequencer';

/** The sweeps over every operation take longest, and small files should come last to even out the workers. */
const rankOf = ({ path }) =>
  [/(access|fuzz)\.spec/, /test.api./].filter((sign) => sign.test(path)).length;

/** Jest goes by a file's size until it has timed it, which in a fresh clone it has not. */
export default class LongestFirst extends TestSequencer {
  sort(tests) {
    return super.sort(tests).toSorted((a, b) => rankOf(b) - rankOf(a));
  }
}
