import type { Words } from '../../core/kit/words.js';
import type { GreedyShapes } from './greedy.shapes.js';
import { greedyTeaching } from './greedy.teaching.js';

export const greedyWords: Words<GreedyShapes> = {
  summary: 'Keep 1s, 5s and triples, then bank or push your luck.',
  ...greedyTeaching,
  options: {
    target: 'Target',
    mustExceed: 'Must pass the target',
    turnMinimum: 'Turn minimum',
    openingMinimum: 'Opening minimum',
    inherit: 'Take over a bank',
    threeZilches: 'Three zilches',
    threeOnes: 'Three ones',
    multiples: 'Multiples',
    straight: 'Straight',
    threePairs: 'Three pairs',
    fourAndPair: 'Four and a pair',
    twoTriples: 'Two triples',
    nothing: 'Nothing scores',
    shortStraights: 'Short straights',
    threeZilchPenalty: 'Three zilch penalty',
    lastRound: 'Last round',
    mustRollHotDice: 'Must roll hot dice',
    diceCount: 'Dice count',
  },
  moves: {
    roll: { label: 'Roll', choice: ['{inherit=true}Take over', 'Roll'], deed: 'rolled' },
    keep: { label: 'Keep', deed: 'kept' },
    bank: { label: 'Bank', deed: 'banked' },
  },
  events: {
    inherited: 'took over {points}',
    kept: '{turnPoints} so far',
    hotDice: 'hot dice',
    zilched: ['zilch, losing {lost}', 'zilch'],
    penalised: 'a third in a row costs {lost}',
    banked: '{points:point/points}',
    lastRoundBegan: 'last round began',
  },
  status: [
    'Playing to {options.target}',
    ['{phase=KEEP}dice {dice:ascending}', '{diceLeft:die/dice} to roll'],
    '{turnPoints} this turn',
    ['inherit {offer.points} with {offer.diceLeft:die/dice}', ''],
  ],
};
