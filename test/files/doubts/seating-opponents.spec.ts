// Who sat together, going by the opponents that each row names.
import { answered, csv, inShort, read } from '../../support/result-files.js';

describe('a column of opponents', () => {
  const PAIRS = 'Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1';
  const OPPONENTS =
    'Round,Player,Opponent,Score | 1,Ada,Bo,90 | 1,Cy,Di,70 | 1,Bo,Ada,80 | 1,Di,Cy,60';

  test.each([
    ['under Opponent', OPPONENTS, PAIRS],
    ['under vs.', OPPONENTS.replace('Opponent', 'vs.'), PAIRS],
    [
      'with their scores',
      'Round,Player,Opponent,Score,Opponent score | 1,Ada,Bo,90,80 | 1,Bo,Ada,80,90',
      'Ada 1/1, Bo 0/1',
    ],
    ['with a bye', `${OPPONENTS} | 1,Ed,BYE,`, 'Ada 1/1, Cy 1/1, Ed 1/0, Bo 0/1, Di 0/1'],
    [
      'with no rounds',
      'Player,Opponent,Score | Ada,Bo,90 | Bo,Ada,80 | Ada,Bo,70 | Bo,Ada,60',
      'Ada 2/2, Bo 0/2',
    ],
    [
      'with two in a cell',
      'Player,Opponents,Score | Ada,Bo & Cy,90 | Bo,Cy & Ada,80 | Cy,Ada & Bo,70',
      'Ada 1/1, Bo 0.5/1, Cy 0/1',
    ],
  ])('is read with no question %s', async (_, text, expected) => {
    expect(await inShort(csv(text))).toBe(expected);
  });

  test('an opponent who has no row is a fault', async () => {
    expect(await inShort(csv(`${OPPONENTS} | 1,Ed,Flo,50`))).toMatch(/^6: .*"Ed" as an opponent/);
  });
});

describe('names that may be opponents', () => {
  test.each([
    ['Against', ['Yes, they are opponents'], 'Cy 1/1, Ada 1/1, Di 0/1, Bo 0/1'],
    ['Met', ['Yes, they are opponents'], 'Cy 1/1, Ada 1/1, Di 0/1, Bo 0/1'],
    ['Partner', [], 'Cy 1/1, Di 0.67/1, Ada 0.33/1, Bo 0/1'],
  ])('players who name each other under %s', async (heading, answers, standings) => {
    const file = `Week,Player,${heading},Score | 1,Ada,Bo,50 | 1,Bo,Ada,41 | 1,Cy,Di,77 | 1,Di,Cy,63`;
    expect(await answered(file, answers)).toBe(standings);
  });

  test.each([
    'Name,R1 opponent,R1 score,R2 opponent,R2 score',
    ',Week 1,,Week 2, | Name,Opponent,Score,Opponent,Score',
    'Name,vs,Week 1,vs,Week 2',
  ])('an opponent beside each round is asked about under %s', async (header) => {
    const file = `${header} | Ada,Bo,50,Cy,47 | Bo,Ada,41,Di,66 | Cy,Di,77,Ada,35 | Di,Cy,63,Bo,80`;
    expect(await answered(file, ['Yes, they are opponents'])).toBe(
      'Ada 2/2, Di 1/2, Cy 1/2, Bo 0/2',
    );
  });

  test('a visiting team under Against is nobody at the table', async () => {
    const file = 'Week,Player,Against,Score | 1,Ada,Crown,50 | 1,Bo,Crown,41';
    expect(await answered(file, [])).toBe('Ada 1/1, Bo 0/1');
  });

  test.each(['Team', 'Name'])(
    'two players beside a %s are not taken for opponents',
    async (heading) => {
      const file = `Round,${heading},Player 1,Player 2,Score 1,Score 2 | 1,Crown,Ada,Bo,41,35 | 1,Swan,Cy,Di,50,44`;
      const { standings } = await read(csv(file));
      expect(standings.map(({ name }) => name)).toEqual(['Swan', 'Crown']);
    },
  );
});

test.each(['Leg', 'Game'])(
  'opponents say who met where a %s has several pairs',
  async (heading) => {
    const file = `${heading},Player,Opponent,Score | 1,Ada,Bo,90 | 1,Bo,Ada,80 | 1,Cy,Di,70 | 1,Di,Cy,60`;
    expect(await inShort(csv(file))).toBe('Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1');
  },
);
