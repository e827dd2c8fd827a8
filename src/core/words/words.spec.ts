import fc from 'fast-check';
import { yacht } from '../../../test/support/yacht.js';
import { games } from '../../games/catalogue.js';
import { typeOfEvent, wordsOf } from './game-words.js';
import { fillSentence } from './sentence.js';

const nameOf = (seat) => ['Ada', '{points}'][seat];

it.each([
  ['{points} so far', { points: 1500 }, '1,500 so far'],
  ['{dice}, {dice:ascending}', { dice: [5, 1, 1] }, '5-1-1, 1-1-5'],
  ['{box} by {name}', { box: 'FULL_HOUSE', name: 'McCoy' }, 'full house by McCoy'],
  ['{a:chip/chips}, {b:chip/chips}', { a: 1, b: 0 }, '1 chip, 0 chips'],
  ['{place:ordinal}', { place: 12 }, '12th'],
  ['{tied:seat}', { tied: [0, 1], points: 3 }, 'Ada, {points}'],
  ['{turns.cargo:max}', { turns: [{ cargo: 9 }, { cargo: null }, { cargo: 11 }] }, '11'],
  ['rolled {takeOver:flag} {other:flag}', { takeOver: true }, 'rolled take over'],
  ['{constructor}', {}, ''],
  [['losing {lost}', 'zilch'], { lost: 50 }, 'losing 50'],
  [['losing {lost}', 'zilch'], { lost: 0 }, 'zilch'],
  [['{dice} in', 'none in'], { dice: [] }, 'none in'],
  [['{winner:seat} won', 'a tie'], { winner: 0 }, 'Ada won'],
  [['{winner:seat} won', 'a tie'], { winner: null }, 'a tie'],
  [['{phase=KEEP}keep', 'roll'], { phase: 'KEEP' }, 'keep'],
  [['{phase=KEEP}keep', 'roll'], { phase: 'OPEN' }, 'roll'],
  [['{scratch=true}scratched', 'banked'], { scratch: true }, 'scratched'],
])('fills %j from %j', (sentence, fields, text) => {
  expect(fillSentence(sentence, fields, nameOf)).toBe(text);
});

it('fills a sentence from any JSON that a forged log may hold', () => {
  const sentence = '{a} {a.b} {a:seat} {a:ordinal} {a:max} {a:ascending} {a:die/dice} {a=1}.';
  const property = fc.property(fc.jsonValue(), (a) => fillSentence(sentence, { a }).endsWith('.'));
  fc.assert(property, { seed: 1 });
});

it('makes what a game leaves out from its shapes', () => {
  expect(wordsOf(yacht)).toMatchObject({
    howToPlay: 'Roll: Roll the dice that you do not keep.\n\nScore: Score the dice in an open box.',
    options: [{ label: 'Turns each' }, { name: 'tableName', label: 'Table name' }],
    moves: [
      { name: 'roll', label: 'Roll', deed: ['rolled'], diceField: 'keep' },
      { name: 'score', label: 'Score', deed: ['chose Score {box}'], diceField: null },
    ],
    events: [{ name: 'boxFilled', sentence: ['box filled (points {points})'] }],
    status: expect.arrayContaining([['Last scorer {lastScorer:seat}', '']]),
  });
});

it('leaves out a field of the state whose label is null', () => {
  const { state } = wordsOf({ ...yacht, words: { state: { cards: null, dice: 'Showing' } } });
  expect(state.map(({ label }) => label)).toEqual(['Showing', 'Rolls left', 'Last scorer']);
});

it.each(games)('$name has words of its own for every option, move and event', (game) => {
  const { shapes, words } = game;
  const sorted = (object) => Object.keys(object).sort();
  expect(sorted(words.options)).toEqual(sorted(shapes.options.shape));
  expect(sorted(words.moves)).toEqual(sorted(shapes.moves));
  expect(sorted(words.events)).toEqual(shapes.event.options.map(typeOfEvent).sort());
});
