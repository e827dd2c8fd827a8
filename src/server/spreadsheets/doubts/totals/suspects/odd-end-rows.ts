import { isFarBelow, isLargeScore, sum } from '../../../numbers.js';
import { SUM } from '../../formulas.js';
import { type Coincidence, isBeyondChance } from './chance.js';
import type { List, ScoreLists, Suspect } from './score-lists.js';

const MOST_ROWS = 6;
const MOST_ROUNDS = 12;
/** A long list is evidence enough with fewer rounds. */
const MOST_SCORES = 2_000;
/** To call a score odd takes this many others, in all and in each round. */
const FEWEST_OTHERS = 15;
const FEWEST_OTHERS_A_ROUND = 4;

/** One round's scores: those of the rows in question, and the rest. */
interface Split {
  readonly own: readonly number[];
  readonly rest: readonly number[];
}

/**
 * A few rows at the foot or the head of a list that are not like the rest: a kitty, or totals.
 *
 *     Player,Week 1,Week 2,Week 3,Week 4
 *     Ada,910,830,415,560
 *     Bo,725,240,880,345
 *     Cy,480,655,290,935
 *     Di,305,770,645,200
 *     Tea,4,6,5,7
 */
export function oddEndRows({ lists, coincidence }: ScoreLists): Suspect[] {
  const fullest = lists.toSorted((a, b) => b.length - a.length);
  const [list = []] = fullest;
  const rounds = fullest.slice(0, Math.min(MOST_ROUNDS, 2 + MOST_SCORES / list.length));

  for (let size = Math.min(MOST_ROWS, Math.floor((list.length - 1) / 2)); size > 0; size--) {
    for (const margin of [list.slice(-size), list.slice(0, size)]) {
      const names = new Set(margin.map(({ name }) => name));
      const splits = rounds.map((each) => splitBy(names, each)).filter(({ own }) => own.length > 0);
      const reason = sumUpTheRest(splits, coincidence)
        ? `${size > 1 ? 'and its neighbours always have' : 'always has'} the sum of the others' scores`
        : oddityOf(splits);
      if (reason) return [...names].map((name) => ({ name, reason }));
    }
  }
  return [];
}

function splitBy(names: ReadonlySet<string>, list: List): Split {
  const [own, rest]: [number[], number[]] = [[], []];
  for (const { name, score } of list) {
    if (names.has(name)) own.push(score);
    else if (score) rest.push(score);
  }
  return { own, rest };
}

/** Ladies and Gents, between them, have everyone's scores. */
function sumUpTheRest(splits: readonly Split[], coincidence: Coincidence): boolean {
  const fits = splits.map(({ own, rest }) => ({
    score: sum(own),
    members: rest,
    isHighest: own.every((score) => rest.every((other) => other < score)),
  }));
  return (
    fits.every(({ score, members }) => members.length > 2 && score === sum(members)) &&
    isBeyondChance(SUM, fits, coincidence, 2)
  );
}

/** Scores of another size, in enough rounds and beside enough others to leave no doubt. */
function oddityOf(splits: readonly Split[]): string | undefined {
  if (splits.length < 2 || sum(splits.map(({ rest }) => rest.length)) < FEWEST_OTHERS)
    return undefined;
  const always = (isOdd: (score: number, other: number) => boolean): boolean =>
    splits.every(
      ({ own, rest }) =>
        rest.length >= FEWEST_OTHERS_A_ROUND &&
        own.every((score) => rest.every((other) => score > 0 && other > 0 && isOdd(score, other))),
    );
  if (always((score, other) => isLargeScore(score) && score > other * 2)) {
    return "always has more than twice anyone else's score";
  }
  return always(isFarBelow) ? 'always has far less than anyone else' : undefined;
}
