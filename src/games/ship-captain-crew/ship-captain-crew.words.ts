import { potWords } from '../../core/kit/pot.js';
import type { Words } from '../../core/kit/words.js';
import type { ShipCaptainCrewShapes } from './ship-captain-crew.shapes.js';

export const shipCaptainCrewWords: Words<ShipCaptainCrewShapes> = {
  summary: 'Find ship, captain and crew. The best cargo takes the pot.',
  rules: [
    [
      [
        '{options.starterSetsAnte=true}Whoever starts a round names its ante, up to {options.ante:chip/chips}, and everyone pays that into the pot.',
        'Each round, everyone pays an ante of {options.ante:chip/chips} into the pot.',
      ],
      'You then have three rolls of five dice to find a ship (6), a captain (5) and a crew (4). ' +
        'They count only in that order, though one roll may bring several.',
      ['{options.missPaysAnte=true}If you do not find all three, you pay the ante again.', ''],
    ],
    [
      'Once you have all three, the sum of the other two dice is your cargo.',
      [
        '{options.cargoReroll=EITHER}Bank it, or use a roll that is left on one of its dice or both.',
        'Bank it, or use a roll that is left on both of its dice.',
      ],
      'The new cargo stands even if it is lower.',
    ],
    [
      'The highest cargo of the round takes the pot. After a tie, or if nobody has cargo, the pot ' +
        'stays for another round.',
      'The match ends after {options.pots:pot/pots}. Your score is the chips that you won, less ' +
        'those that you paid.',
    ],
  ],
  scoring: [
    { what: '6, 5 and 4, with two other dice', worth: 'Their sum, 2 to 12' },
    { what: 'Without 6, 5 and 4', worth: 'No cargo' },
    { what: 'The one highest cargo', worth: 'The pot' },
  ],
  prompt: [
    [
      '{phase=ANTE}Name the ante. Everyone pays it, and the best cargo takes it all.',
      '{legal.keep=true}Your two spare dice are a cargo of {cargo}. Bank it, or give it up and roll one or both again.',
      'Your two spare dice are a cargo of {cargo}. Bank it, or give it up and roll for another.',
      '{setAside=[]}Roll for a ship (6), then a captain (5), then a crew (4).',
      '{setAside=[6]}You have the ship. Roll for a captain (5), then a crew (4).',
      'You have the ship and the captain. Roll for a crew (4).',
    ],
    [
      '{phase=ROLL}{rollsLeft=1}{options.missPaysAnte=true}This is your last roll, and a miss costs {ante:chip/chips}.',
      '{phase=ROLL}{rollsLeft=1}This is your last roll, and a miss leaves you without cargo.',
      '',
    ],
  ],
  ending:
    '{lastRound.winner:seat} had the highest cargo, and took the last pot. Scores are chips won, less chips paid.',
  options: {
    ante: 'Ante',
    starterSetsAnte: 'Starter sets ante',
    pots: 'Pots',
    missPaysAnte: 'A miss pays again',
    cargoReroll: 'Cargo reroll',
  },
  moves: {
    ante: { label: 'Name the ante', choice: 'Ante {chips:chip/chips}', deed: 'named the ante' },
    roll: { label: 'Roll', deed: 'rolled' },
    keep: { label: 'Keep', deed: 'kept' },
    bank: { label: 'Bank', deed: 'banked' },
  },
  events: {
    anted: 'everyone paid {chips:chip/chips}',
    setAside: 'set aside {dice}',
    kept: '',
    banked: 'a cargo of {cargo}',
    missed: 'missed',
    potStayed: 'pot stayed',
    ...potWords,
  },
  status: [
    'Round {round}',
    'pot {pot}',
    ['cargo to beat {turns.cargo:max}', ''],
    ['set aside {setAside}', ''],
    ['dice {dice:ascending}', ''],
    ['cargo {cargo}', ''],
    '{rollsLeft:roll/rolls} left',
  ],
};
