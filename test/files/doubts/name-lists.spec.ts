// Several columns of names, under headings that do not say whose numbers are whose.
import { answered, asked, expectUnasked } from '../../support/result-files.js';

const AS_TABLES = ['Yes, each row is a table'];
const RESULTS = 'Crown 2/2, Oak 1/2, Swan 0/2';

describe('a fixture list', () => {
  test.each(['H,A', 'F,A', 'HS,AS', 'For,Against', 'Legs,Legs'])(
    'with %s between Home and Away is asked about',
    async (scores) => {
      const file = `Week,Home,${scores},Away | 1,Crown,7,3,Swan | 2,Oak,4,6,Crown | 3,Swan,5,8,Oak`;
      expect(await answered(file, AS_TABLES)).toBe(RESULTS);
    },
  );

  test.each(['Home team,Away team,Home,Away', 'Player 1,Player 2,P1,P2'])(
    'under %s is asked about',
    async (header) => {
      const file = `Week,${header} | 1,Crown,Swan,7,3 | 2,Oak,Crown,4,6 | 3,Swan,Oak,5,8`;
      expect(await answered(file, AS_TABLES)).toBe(RESULTS);
    },
  );

  test.each(['Home,,Away,', '1st,Score,2nd,Score', 'Winner,Score,Runner-up,Score'])(
    'with a score after each name, under %s, is asked about',
    async (header) => {
      const file = `Week,${header} | 1,Crown,7,Swan,3 | 2,Crown,6,Oak,4 | 3,Oak,8,Swan,5`;
      expect(await answered(file, AS_TABLES)).toBe(RESULTS);
    },
  );

  test('takes the numbers beside the names, and not the crowd', async () => {
    const rows = '1,Crown,7,3,Swan,,40 | 2,Oak,4,6,Crown,,25 | 3,Swan,5,8,Oak,,31';
    expect(await answered(`Week,Home,H,A,Away,,Crowd | ${rows}`, AS_TABLES)).toBe(RESULTS);
  });
});

describe('lists of names', () => {
  test('under weeks may each be that round', async () => {
    const file = 'Week 3,Score,Week 4,Score | Ada,90,Cy,80 | Bo,70,Ada,60 | Cy,20,Bo,35';
    const { byAnswer } = await asked(file);
    expect(byAnswer['No, each list is a round']).toBe('Ada 1.5/2, Cy 1/2, Bo 0.5/2');
  });

  test.each(['Table 1,Score,Table 2,Score', 'Table 1,,Table 2, | Name,Score,Name,Score'])(
    "under %s may be the tables of each title's week",
    async (header) => {
      const file =
        `Week 1 | ${header} | Ada,90,Cy,70 | Bo,80,Di,60 |  | ` +
        `Week 2 | ${header} | Ada,55,Bo,45 | Cy,30,Di,75`;
      expect(await answered(file, ['No, each list is a table'])).toBe(
        'Ada 2/2, Di 1/2, Cy 1/2, Bo 0/2',
      );
    },
  );
});

test.each([
  'Date,Winner,Loser,Ada,Bo | 6 Jan,Ada,Bo,90,70 | 13 Jan,Bo,Ada,20,80',
  'Date,Pub,Weather,Ada,Bo | 6 Jan,Crown,Wet,90,70 | 13 Jan,Swan,Dry,20,80',
  'Player,Captain,Week 1,Week 2 | Ada,Cy,90,20 | Bo,Ada,70,80',
])('nothing is asked about %s', expectUnasked);
