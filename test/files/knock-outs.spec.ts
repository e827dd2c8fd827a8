// Heats, semi-finals and a final, side by side.
import { answered, csv, inShort, read } from '../support/result-files.js';

describe('a knock-out with a row for each player', () => {
  const ROWS = 'Ada,1,50,1,30 | Bo,1,40,, | Cy,2,45,1,60 | Di,2,20,,';

  test.each([
    'Player,Heat table,Heat score,Final table,Final score',
    'Player,R1 table,R1 score,Final table,Final',
    'Player,Heat,Heat score,Grand Final table,Grand Final score',
    'Player,Heat,Score,Semi,Score',
    'Player,Heat,Heat score,Semi,Semi score',
    ',Round 1,,Final, | Player,Table,Score,Table,Score',
  ])("has each stage's tables under %s", async (header) => {
    expect(await inShort(csv(`${header} | ${ROWS}`))).toBe('Cy 2/2, Ada 1/2, Bo 0/1, Di 0/1');
  });

  test.each(['Semi-final', 'Semi Final', 'Quarter-final'])(
    'has the tables of a %s',
    async (stage) => {
      const header = `Player,Heat table,Heat score,${stage} table,${stage} score`;
      const rows = 'Ada,1,50,1,30 | Bo,1,40,2,25 | Cy,2,45,1,60 | Di,2,20,2,15';
      expect(await inShort(csv(`${header} | ${rows}`))).toBe('Cy 2/2, Ada 1/2, Bo 1/2, Di 0/2');
    },
  );

  test.each(['out', 'n/a', 'DNQ'])('may say %s of those who did not get through', async (word) => {
    const file = `Player,Heat,Final | Ada,50,30 | Bo,40,${word} | Cy,45,60 | Di,20,${word} | Ed,10,${word}`;
    expect(await inShort(csv(file))).toMatch(/^Cy 1.75.2, Ada 1.2, Bo 0.5.1/);
  });

  test('names the cells that keep its final from being read', async () => {
    const file = 'Player,Heat,Final | Ada,50,30 | Bo,40,x | Cy,45,60 | Di,20,x | Ed,10,x';
    expect((await read(csv(file))).doubt.question).toMatch(
      /"Final" look like a round's scores.*write abs/,
    );
  });

  test('asks about a Final score that only some have', async () => {
    const file =
      'Player,Round 1 score,Round 2 score,Final score | Ada,50,45,30 | Bo,40,20, | Cy,45,40,60';
    expect(await answered(file, ['Yes, each column is a round'])).toBe('Cy 2/3, Ada 2/3, Bo 0/2');
  });
});
