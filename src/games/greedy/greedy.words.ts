import type { Words } from '../../core/kit/words.js';
import type { GreedyShapes } from './greedy.shapes.js';

export const greedyWords: Words<GreedyShapes> = {
  summary: 'Keep 1s, 5s and triples, then bank or push your luck.',
  howToPlay: [
    'Roll the dice and keep at least one that scores: a 1 is 100, a 5 is 50, and three alike are ' +
      '100 times their face. Three 1s have a value of their own.',
    'Then bank the points of your turn, or roll the other dice for more. A roll with nothing to ' +
      'keep is a zilch, and loses them. When every die has scored, you may roll them all again.',
    'By the standard rules, passing the target gives everyone else one last turn. The highest ' +
      'total wins.',
  ].join('\n\n'),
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
    roll: { label: 'Roll', deed: 'rolled' },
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
