import { potWords } from '../../core/kit/pot.js';
import type { Words } from '../../core/kit/words.js';
import type { ShipCaptainCrewShapes } from './ship-captain-crew.shapes.js';

export const shipCaptainCrewWords: Words<ShipCaptainCrewShapes> = {
  summary: 'Find ship, captain and crew. The best cargo takes the pot.',
  howToPlay: [
    'Everyone pays the ante. You then have three rolls of five dice to find a ship (6), a captain ' +
      '(5) and a crew (4), in that order.',
    'The other two dice are your cargo. Bank it, or use a roll that is left to try for a better ' +
      'one. The highest cargo of the round takes the pot. After a tie, the pot stays for the next.',
  ].join('\n\n'),
  options: {
    ante: 'Ante',
    starterSetsAnte: 'Starter sets ante',
    pots: 'Pots',
    missPaysAnte: 'A miss pays again',
    cargoReroll: 'Cargo reroll',
  },
  moves: {
    ante: { label: 'Name the ante', deed: 'named the ante' },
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
