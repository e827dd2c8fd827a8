// Weeks that are stacked, titled, or each on a sheet.
import { csv, fileOf, inShort, read } from '../support/result-files.js';

describe('weeks that are stacked under a second header', () => {
  const WEEKS = 'Player,Week 1,Week 2 | Ann,41,30 | Bob,35,44 | Cat,28,37';
  const WITH_THIRD = 'Ann 2/3, Bob 1.5/3, Cat 1/3';
  test.each([
    ['Player,Week 3,Week 4 | Ann,52,11 | Bob,33,19 | Cat,46,15', 'Bob 2.5/4, Ann 2/4, Cat 1.5/4'],
    ['Player,Week 3, | Cat,46, | Ann,52, | Bob,33,', WITH_THIRD],
    ['Spring | Player,Week 3, | Cat,46, | Ann,52, | Bob,33,', WITH_THIRD],
    ['Player,Week 3,Total | Ann,52,123 | Bob,33,112 | Cat,46,111', WITH_THIRD],
  ])('are read: %s', async (block, standings) => {
    expect(await inShort(csv(`${WEEKS} |  | ${block}`))).toBe(standings);
  });

  test.each([
    ['Player,Week 3, | Ann,52,11 | Bob,33,', /^7: The round is missing/],
    [
      'Player,Week 3,Week 4 | Ann,52, | Bob,33,19 | Ann,,15 | Cat,1,',
      /^9: "Ann" is already listed/,
    ],
    ['Player,Week 2,Week 3 | Ann,52,11 | Bob,33,19', /"Ann" is already in round 2/],
  ])('have their faults told: %s', async (block, fault) => {
    expect(await inShort(csv(`${WEEKS} |  | ${block}`))).toMatch(fault);
  });
});

describe("a week's own sheet", () => {
  test('may list those who did not come', async () => {
    const week = (cy) => `Player,Score | Ada,90 | Bo,70 | Cy,${cy}`;
    const file = fileOf({ 'Week 1': week(''), 'Week 2': week(20) });
    expect(await inShort(file)).toBe('Ada 2/2, Bo 0.5/2, Cy 0/1');
  });

  test('needs the score of everyone who has a table', async () => {
    const file = fileOf({ 'Week 1': 'Table,Player,Score | 1,Ada,90 | 1,Bo,70 | 1,Cy,' });
    expect(await inShort(file)).toBe('4: The player has neither a score nor a place.');
  });

  test.each([
    ['Week 1', 'Player,Game 1,Game 2 | Ada,90,80 | Bo,70,20', 'Week 1'],
    [
      'Week 1',
      'Game,Table,Player,Score | 1,1,Ada,90 | 1,1,Bo,70 | 2,1,Ada,80 | 2,1,Bo,20',
      'Week 1',
    ],
    ['Week 2', 'Player,Week 1,Week 2 | Ada,90,80 | Bo,70,20', undefined],
  ])('named %s is one round if it counts games: %s', async (name, text, round) => {
    const { layout, standings } = await read(fileOf({ [name]: text }));
    expect([layout.sheets[0].round, standings[0].played]).toEqual([round, 2]);
  });

  test('that is an unedited copy makes nobody a figure', async () => {
    const week = 'Player,Score | Ada,5000 | Bo,4000 | Cy,3050';
    const { warnings } = await read(fileOf({ 'Week 1': week, 'Week 2': week }));
    expect(warnings.map(({ code }) => code)).toEqual(['COUNTED_TWICE']);
  });
});

test('a round with no tables yet may be filled with 0', async () => {
  const file = 'Player,R1 Table,R1 Score,R2 Table,R2 Score | Ada,1,90,,0 | Bo,1,70,,0';
  expect(await inShort(csv(file))).toBe('Ada 1/1, Bo 0/1');
});

test.each([
  'Week 1 results | Name,Score | Ada,50 | Bo,40 |  | Week 2 results | Name,Score | Ada,70 | Bo,60',
  'Red Lion - Week 1 | Name,Score | Ada,50 | Bo,40 | Red Lion - Week 2 |  | Name,Score | Ada,70 | Bo,60',
  'Date,6 Jan,13 Jan | Ada,50,70 | Bo,40,60',
  'Week,1,2 | Ada,50,70 | Bo,40,60',
  'Week,1,2 | Date,6 Jan,13 Jan | Ada,50,70 | Bo,40,60',
  'Week,Home,Score,Away,Score | 1,Ada,50,Bo,40 | 2,Ada,70,Bo,60 | ,Home total,120,Away total,100',
])('two weeks are read from %s', async (text) => {
  expect(await inShort(csv(text))).toBe('Ada 2/2, Bo 0/2');
});
