import { nameKey, tidyName } from './names.js';

it.each([
  ['Declan O’Brien', "  declan   o'brien "],
  ['Declan O´Brien', 'Declan O`Brien'],
  ['Zoë Marchetti', 'ZOE\u0308\u00a0MARCHETTI'],
  ['Jürgen Strauß', 'JÜRGEN STRAUSS'],
  ['Οδυσσέας', 'ΟΔΥΣΣΈΑΣ'],
  ['Mei', '\u200eＭｅｉ\u200b'],
])('takes %s and %s for one name', (a, b) => {
  expect(nameKey(a)).toBe(nameKey(b));
});

it.each([
  ['Zoë', 'Zoe'],
  ['Ann Marie', 'Annmarie'],
])('keeps %s and %s apart', (a, b) => {
  expect(nameKey(a)).not.toBe(nameKey(b));
});

it('shows a name as typed, less surplus spaces', () => {
  expect(tidyName(' declan \t O’Brien\n')).toBe('declan O’Brien');
});
