// Ten million dice from the production code must pass three classic tests of randomness, and
// generators spoiled on purpose must fail them. The chains are fixed, so every run gives the same.
import jStat from 'jstat';
import { v5 as uuidOf } from 'uuid';
import { drawDice, hashText, linkBefore, mixSeeds, rollBytes } from '../dist/core/log/dice.js';
import { frequencyTest } from '../dist/core/verify/fair-range.js';
import { usePrimitives } from '../dist/core/log/primitives.js';
import { nativePrimitives } from '../dist/server/platform/native-primitives.js';
import { report } from './support/report.mjs';

const DICE = 10_000_000;
const DICE_A_ROLL = 6;
const ROLLS_A_MATCH = 1024;
const SIGNIFICANCE = 0.001;

/** Calls `draw` for each roll of match after match, in the order of play. */
function generate(draw) {
  const dice = new Uint8Array(DICE + ROLLS_A_MATCH * DICE_A_ROLL);
  for (let match = 0, at = 0; at < DICE; match++) {
    const id = uuidOf(`match ${match}`, uuidOf.URL);
    const mix = mixSeeds(id, [hashText(`seed ${match}`), null]);
    const links = Array(ROLLS_A_MATCH + 1).fill(hashText(`secret ${match}`));
    for (let n = ROLLS_A_MATCH; n > 1; n--) links[n - 1] = linkBefore(id, n, links[n]);
    for (let n = 1; n <= ROLLS_A_MATCH; n++, at += DICE_A_ROLL) {
      dice.set(draw(links[n], mix, n, DICE_A_ROLL), at);
    }
  }
  return dice.subarray(0, DICE);
}

/** The usual mistake: no byte is skipped, so 1 to 4 come up 43 times in 256, and 5 and 6 only 42. */
function drawWithoutSkipping(link, mix, n, count) {
  return rollBytes(link, mix, n, 0)
    .subarray(0, count)
    .map((byte) => (byte % 6) + 1);
}

/** One die in a hundred repeats the one before, which leaves the faces as frequent as ever. */
const sticky = (dice) => dice.map((die, at) => (at % 100 === 99 ? dice[at - 1] : die));

/** Each test gives its p-value: the chance that fair dice would look at least as odd. */
const tests = {
  frequency(dice) {
    const faces = Array(6).fill(0);
    for (const die of dice) faces[die - 1]++;
    return frequencyTest(faces).pValue;
  },
  /** Wald and Wolfowitz's, on runs of low (1 to 3) and high dice. */
  runs(dice) {
    let [high, runs] = [0, 0];
    dice.forEach((die, at) => {
      if (die > 3) high++;
      if (at === 0 || die > 3 !== dice[at - 1] > 3) runs++;
    });
    const mean = 1 + (2 * high * (DICE - high)) / DICE;
    const deviation = Math.sqrt(((mean - 1) * (mean - 2)) / (DICE - 1));
    return 2 * jStat.normal.cdf(-Math.abs(runs - mean), 0, deviation);
  },
  /** Chi-square on the 36 pairs, which do not overlap. */
  serial(dice) {
    const pairs = Array(36).fill(0);
    for (let at = 0; at < DICE; at += 2) pairs[(dice[at] - 1) * 6 + dice[at + 1] - 1]++;
    const expected = DICE / 2 / 36;
    const chiSquare = pairs.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    return 1 - jStat.chisquare.cdf(chiSquare, 35);
  },
};

function rows(name, dice, target) {
  return Object.entries(tests).map(([test, pValueOf]) => ({
    name: `${name}: ${test}`,
    value: Number(pValueOf(dice).toFixed(6)),
    unit: 'p-value',
    ...target,
  }));
}

usePrimitives(nativePrimitives);
report(`Statistical tests of ${DICE.toLocaleString('en')} dice`, [
  ...rows('Production dice', generate(drawDice), { atLeast: SIGNIFICANCE }),
  ...rows('Biased and sticky on purpose', sticky(generate(drawWithoutSkipping)), {
    atMost: SIGNIFICANCE,
  }),
]);
