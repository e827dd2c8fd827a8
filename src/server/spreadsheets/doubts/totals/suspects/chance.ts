// Among enough rows, some add up by chance. A fit counts only if chance is unlikely to explain it.
import { groupBy } from '../../../../../core/tournaments/collections.js';
import { isLargeScore, sum } from '../../../numbers.js';
import { AVERAGE, type Formula } from '../../formulas.js';

/** A score that a formula gives from some others. */
export interface FormulaMatch {
  readonly score: number;
  readonly members: readonly number[];
  /** Nobody else has as much, which is usual for a total. */
  readonly isHighest: boolean;
}

/** How likely a player is to have just this score. */
export type Coincidence = (score: number) => number;

const UNLIKELY = 0.001;
// Players' scores lie near an average, and far from a sum of many.
const LIKELIER_NEAR_AVERAGE = 2;
const MOST_RARITY_OF_A_SUM = 4;
const RARITY_OF_THE_HIGHEST = 4;
const SAMPLE = 2_000;
/** What holds for this share of the scores is taken for a rule of the game. */
const SHARE_OF_A_RULE = 0.6;
/** At each end of the scores, so that totals do not widen their spread. */
const SHARE_OF_OUTLIERS = 1 / 20;
/** Many games score only in multiples of one of these. */
const STEPS = [1000, 500, 100, 50, 25, 10, 5];

/** `tries` is how many other ways there were to find such a fit. */
export function isBeyondChance(
  formula: Formula,
  fits: readonly FormulaMatch[],
  coincidence: Coincidence,
  tries: number,
): boolean {
  // A score that equals a member's, as partners' do, is no evidence. Nor is the same fit again,
  // as where every table has the points 3, 2 and 1.
  const evidence = new Map(
    fits
      .filter(({ score, members }) => score && !members.includes(score))
      .map((fit) => [fit.score, fit]),
  );
  const chances = [...evidence.values()].map(({ score, members, isHighest }) => {
    const chance = coincidence(score);
    if (formula === AVERAGE) return Math.min(1, chance * LIKELIER_NEAR_AVERAGE);
    const rarity = Math.min(members.length, MOST_RARITY_OF_A_SUM);
    return chance / rarity / (isHighest && isLargeScore(score) ? RARITY_OF_THE_HIGHEST : 1);
  });
  return chances.reduce((a, b) => a * b, tries) < UNLIKELY;
}

/** Estimates a score's chance from how many values the scores could take, or from how often they repeat. */
export function coincidenceOf(lists: readonly (readonly number[])[]): Coincidence {
  const sorted = lists
    .slice(0, SAMPLE)
    .flatMap((list) => list.slice(0, SAMPLE / Math.min(lists.length, 100)))
    .filter(Boolean)
    .sort((a, b) => a - b);
  const step = stepOf(sorted);
  const possibleValues = spreadOf(sorted) / step + 1;
  const usual = Math.max(1 / possibleValues, shareOfEqualPairs(sorted));
  return (score) => (score % step === 0 ? usual : usual / step);
}

function stepOf(scores: readonly number[]): number {
  const divides = (step: number): boolean =>
    scores.filter((score) => score % step === 0).length > scores.length * SHARE_OF_A_RULE;
  return STEPS.find(divides) ?? 1;
}

function spreadOf(sorted: readonly number[]): number {
  const outliers = Math.floor(sorted.length * SHARE_OF_OUTLIERS);
  return (sorted.at(-1 - outliers) ?? 0) - (sorted[outliers] ?? 0);
}

function shareOfEqualPairs(scores: readonly number[]): number {
  const pairsAmong = ({ length }: readonly number[]): number => (length * (length - 1)) / 2;
  const equalPairs = sum([...groupBy(scores, (score) => score).values()].map(pairsAmong));
  // One repeat among a few scores says little.
  return Math.max(0, equalPairs - 1) / (pairsAmong(scores) || 1);
}

/**
 * A program's sample data, or a fixed scale of points, climbs by one or two steps. Such scores are
 * sums and averages of each other by design, so that a fit among them says nothing.
 */
export function followsAPattern(lists: readonly (readonly number[])[]): boolean {
  let [repeats, chances] = [0, 0];
  for (const list of lists.slice(0, SAMPLE).filter(({ length }) => length > 3)) {
    const steps = list.slice(1, SAMPLE).map((score, index) => score - (list[index] ?? 0));
    const counts = [...groupBy(steps, (step) => step).values()].map(({ length }) => length);
    const [commonest = 1, next = 1] = counts.sort((a, b) => b - a);
    repeats += commonest + next - 2;
    chances += steps.length - 2;
  }
  return repeats > chances * SHARE_OF_A_RULE;
}
