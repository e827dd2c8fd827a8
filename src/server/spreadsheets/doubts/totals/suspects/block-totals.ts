import { Tally } from '../../../../../core/tournaments/collections.js';
import { type Formula, gives, OF_A_TEAM, SUM } from '../../formulas.js';
import { type FormulaMatch, isBeyondChance } from './chance.js';
import { type List, type ScoreLists, scoresOf, type Suspect } from './score-lists.js';

const LARGEST_BLOCK = 40;

interface Block extends Omit<FormulaMatch, 'isHighest'> {
  /** That of its total. */
  readonly name: string;
  readonly previous: Block | undefined;
}
type Total = Block & FormulaMatch;

/**
 * A list that falls into blocks, each with its total below it, or each with it above. The blocks
 * bear each other out, so one round is enough, and their players may change.
 *
 *     Player,Score
 *     Ada,50
 *     Bo,30
 *     Reds,80
 *     Cy,40
 *     Di,70
 *     Blues,110
 */
export function blockTotals({ lists, coincidence }: ScoreLists): Suspect[] {
  const sides = { above: lists, below: lists.map((list) => list.toReversed()) };
  for (const [nth, formula] of OF_A_TEAM.entries()) {
    for (const [side, inOrder] of Object.entries(sides)) {
      const totals = steadyTotals(inOrder, formula);
      const members = totals.flatMap((total) => total.members);
      const tries = 2 * (nth + 1) * Math.max(1, totals.length - 1);
      if (members.length < 3 || !isBeyondChance(formula, totals, coincidence, tries)) continue;
      const [fitted, listed] = [new Tally(totals.map(({ name }) => name)), timesListed(lists)];
      return totals.map(({ name }) => {
        const often = fitted.of(name) < listed.of(name) ? 'mostly' : 'always';
        return { name, reason: `${often} has ${formula.words} of the scores ${side} it` };
      });
    }
  }
  return [];
}

/** Keeps the names that are a block's total most times that they appear. Once may be a fluke. */
function steadyTotals(lists: readonly List[], formula: Formula): Total[] {
  const found: Total[][] = [];
  for (const [index, list] of lists.entries()) {
    const totals = totalsIn(list, formula);
    if (totals.length > 0) found.push(totals);
    // Most lists so far have none, so the rest are not worth searching.
    else if (index > found.length * 2 + 1) return [];
  }
  const totals = found.flat();
  if (totals.length === 0) return [];
  const fitted = new Tally(totals.map(({ name }) => name));
  const listed = timesListed(lists);
  const steady = totals.filter(({ name }) => fitted.of(name) * 2 > listed.of(name));
  return steady.length * 2 > totals.length ? steady : [];
}

function timesListed(lists: readonly List[]): Tally<string> {
  return new Tally(lists.flat().flatMap(({ name, score }) => (score ? name : [])));
}

/** None unless the blocks make up the list, or their sums stand out from the rest of it. */
function totalsIn(list: List, formula: Formula): Total[] {
  const { blocks, end } = longestChainIn(list, formula);
  const rest = scoresOf(list.slice(end));
  const hasGrandTotal = rest.length === 1 && blocks.length > 1;
  const ofPlayers = [...blocks.flatMap(({ members }) => members), ...(hasGrandTotal ? [] : rest)];
  const best = ofPlayers.reduce((a, b) => Math.max(a, b), 0);
  const totals = blocks.map((block) => ({ ...block, isHighest: block.score > best }));
  const standOut = totals.every(({ isHighest, members }) => isHighest && members.length > 2);
  return rest.length === 0 || hasGrandTotal || (formula === SUM && standOut) ? totals : [];
}

/** The blocks that follow each other furthest from the top, last first, and the index after them. */
function longestChainIn(list: List, formula: Formula): { blocks: Block[]; end: number } {
  const scores = scoresOf(list);
  // Where a block may start, with the one just before it.
  const starts = new Map<number, Block | undefined>([[0, undefined]]);
  for (const start of list.keys()) {
    if (!starts.has(start)) continue;
    const previous = starts.get(start);
    for (const [size, { name, score }] of list.slice(start, start + LARGEST_BLOCK).entries()) {
      if (size < 2 || score === 0) continue;
      const members = scores.slice(start, start + size);
      if (gives(formula, members, score))
        starts.set(start + size + 1, { name, score, members, previous });
    }
  }
  const end = Math.max(...starts.keys());
  const blocks: Block[] = [];
  for (let block = starts.get(end); block; block = block.previous) blocks.push(block);
  return { blocks, end };
}
