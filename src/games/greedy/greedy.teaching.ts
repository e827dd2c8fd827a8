// What a newcomer to 10,000 is told, for the options in force.
import type { Words } from '../../core/kit/words.js';

/** How four, five and six alike score, by `multiples`. */
const manyAlike = (linear: string, doubling: string, flat: string): string[] => [
  `{options.multiples=LINEAR}${linear} × three alike`,
  `{options.multiples=DOUBLING}${doubling} × three alike`,
  `{options.multiples=FLAT}${flat}`,
  '',
];

export const greedyTeaching: Pick<Words, 'rules' | 'scoring' | 'prompt' | 'ending'> = {
  rules: [
    [
      'Roll {options.diceCount} dice and keep at least one that scores. Then bank the points of ' +
        'your turn, or roll the other dice for more. A combination must come in one roll.',
      ['A bank must be at least {options.turnMinimum}.', ''],
      ['Your first bank must be at least {options.openingMinimum}.', ''],
    ],
    [
      'A roll with nothing to keep is a zilch: it ends your turn and loses its points.',
      [
        '{options.threeZilches=LOSE_ALL}A third zilch in a row loses your whole total.',
        '{options.threeZilches=LOSE_500}A third zilch in a row costs {options.threeZilchPenalty} of your total.',
        '',
      ],
      [
        '{options.mustRollHotDice=true}When every die has scored, you have hot dice and must roll them all again.',
        'When every die has scored, you have hot dice and may roll them all again.',
      ],
    ],
    [
      [
        '{options.inherit=true}After a bank, the next player may take over: start from the same ' +
          'points, but roll only the dice that were left. Whoever banked loses nothing by it.',
        '',
      ],
    ],
    [
      [
        '{options.mustExceed=true}The goal is to bank more than {options.target} in all.',
        'The goal is to bank {options.target} in all.',
      ],
      [
        '{options.lastRound=true}Everyone else then has one last turn, and the highest total ' +
          'wins. A tie goes to whoever got there first.',
        'The first to do so wins at once.',
      ],
    ],
  ],
  scoring: [
    { what: 'Each 1', worth: '100' },
    { what: 'Each 5', worth: '50' },
    { what: 'Three 1s', worth: '{options.threeOnes}' },
    { what: 'Three 2s, 3s, 4s, 5s or 6s', worth: '100 × the face' },
    { what: 'Four alike', worth: manyAlike('2', '2', '1,000') },
    { what: 'Five alike', worth: manyAlike('3', '4', '2,000') },
    { what: ['{options.diceCount=6}Six alike', ''], worth: manyAlike('4', '8', '3,000') },
    { what: '1-2-3-4-5', worth: ['{options.shortStraights=true}500', ''] },
    { what: '2-3-4-5-6', worth: ['{options.shortStraights=true}750', ''] },
    { what: '1-2-3-4-5-6', worth: ['{options.straight}', ''] },
    { what: 'Three pairs', worth: ['{options.threePairs}', ''] },
    { what: 'Four alike and a pair', worth: ['{options.fourAndPair}', ''] },
    { what: 'Two triples', worth: ['{options.twoTriples}', ''] },
    { what: 'All the dice rolled, and no other score', worth: ['{options.nothing}', ''] },
  ],
  prompt: [
    [
      '{phase=KEEP}Keep at least one die that scores. The fewer you keep, the more you can roll.',
      '{phase=OPEN}Roll afresh, or take over: start from {offer.points} with only ' +
        '{offer.diceLeft:die/dice}, and get nothing if that roll does not score.',
      '{phase=OPEN}Roll, and look for 1s, 5s and three alike.',
      '{legal.bank=true}Bank {turnPoints}, or roll on and lose them if nothing scores.',
      '{options.mustRollHotDice=true}{dice=[]}Hot dice: you must roll again, and lose {turnPoints} if nothing scores.',
      '{turnPoints} is not yet enough to bank. Roll on, and lose them if nothing scores.',
    ],
    [
      '{legal.roll=false}',
      '{onTurn.zilches=2}{options.threeZilches=LOSE_ALL}A third zilch in a row would lose your whole total.',
      '{onTurn.zilches=2}{options.threeZilches=LOSE_500}A third zilch in a row would cost {options.threeZilchPenalty} of your total.',
      '',
    ],
    ['{lastRoundAfter:seat} has reached the goal, so this is your last turn.', ''],
  ],
  ending: [
    '{lastRoundAfter:seat} reached the goal, and the others had one last turn. The highest total ' +
      'wins, and a tie goes to whoever got there first.',
    'The first to bank the goal wins at once.',
  ],
};
