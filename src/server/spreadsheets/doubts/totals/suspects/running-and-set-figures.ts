import { isFarBelow, isLargeScore, sum } from '../../../numbers.js';
import { type List, type ScoreLists, scoresOf, type Suspect } from './score-lists.js';

const MOST_ROUNDS = 60;
const RARE_SHARE = 1 / 4;

/** One round's scores: that of the row in question, and the rest. */
interface Split {
  readonly own: number;
  readonly rest: readonly number[];
}

/**
 * A first or last row that is about the rounds: a running total, or a target.
 *
 *     Player,Week 1,Week 2
 *     Ada,91,83
 *     Bo,72,24
 *     So far,163,270
 */
export function runningAndSetFigures({ lists }: ScoreLists): Suspect[] {
  const rounds = lists.slice(0, MOST_ROUNDS);
  const [list = []] = rounds;
  return [...list.slice(0, 1), ...list.slice(-1)].flatMap(({ name }) => {
    const splits = rounds.flatMap((each) => splitBy(name, each) ?? []);
    if (splits.length < 2 || splits.some(({ own }) => own <= 0)) return [];
    if (isRunningTotal(splits)) return { name, reason: "always has the others' total so far" };
    return isSetFigure(splits) ? { name, reason: 'always has a set figure, unlike a score' } : [];
  });
}

function splitBy(name: string, list: List): Split | undefined {
  const own = list.find((seat) => seat.name === name);
  return own && { own: own.score, rest: scoresOf(list.filter((seat) => seat !== own)) };
}

function isRunningTotal(splits: readonly Split[]): boolean {
  let total = 0;
  return splits.every(({ own, rest }) => own === (total += sum(rest))) && isLargeScore(total);
}

/** The same again and again, or a round number that nobody passes, while the others' scores vary. */
function isSetFigure(splits: readonly Split[]): boolean {
  if (new Set(splits.map(({ rest }) => rest.join())).size === 1) return false;
  const others = splits.flatMap(({ rest }) => rest);
  const isRare = (test: (score: number) => boolean): boolean =>
    others.filter(test).length < others.length * RARE_SHARE;
  const always = (test: (own: number, other: number) => boolean): boolean =>
    splits.every(({ own, rest }) => rest.every((other) => test(own, other)));
  const isRound = (score: number): boolean => score % 10 === 0;
  const isLimit = always((own, other) => isRound(own) && own >= other);
  if (isLimit && isRare(isRound)) return true;

  const figure = splits[0]?.own;
  if (splits.some(({ own }) => own !== figure) || others.includes(figure ?? 0)) return false;
  // Twice may be chance, and so may any number of small scores.
  const isOften = splits.length > 2 && isRare((score) => !isLargeScore(score));
  return isLimit || isOften || always(isFarBelow);
}
