// Lists side by side, which may be tables, rounds, or the seats of one table a row.
import { answered, csv, expectAsked, inShort, read } from '../../support/result-files.js';

describe('lists side by side that are tables', () => {
  const lists = (rows) => `Table 1,,,Table 2, | Name,Score,,Name,Score | ${rows}`;
  const FIRST = lists('Ann,41,,Cat,50 | Bob,35,,Dan,20');

  test('are asked about with no titles', async () => {
    const file = 'Name,Score,Name,Score | Ada,90,Cy,70 | Bo,80,Di,60';
    await expectAsked(file, /more than once/, [
      'Ada 1/1, Bo 1/1, Cy 0/1, Di 0/1',
      'Ada 1/1, Bo 0/1',
      'Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1',
    ]);
  });

  test('are asked about under titles, on one sheet or on several', async () => {
    expect(await answered(FIRST, ['No, each list is a table of round 1'])).toBe(
      'Cat 1/1, Ann 1/1, Bob 0/1, Dan 0/1',
    );
    const weeks = { 'Week 1': FIRST, 'Week 2': lists('Ann,45,,Bob,60 | Cat,30,,Dan,25') };
    expect(await answered(weeks, ['No, each list is a table'])).toBe(
      'Ann 2/2, Bob 1/2, Cat 1/2, Dan 0/2',
    );
  });
});

describe('tables side by side, beside a Week column', () => {
  const lists =
    'Week,Player,Score,Player,Score | 1,Ada,50,Di,61 | 1,Bo,44,Ed,72 | 1,Cy,31,Flo,58 | ' +
    '2,Ada,47,Bo,66 | 2,Di,39,Cy,52 | 2,Flo,26,Ed,70';

  test.each([',Table 1,,Table 2,', ',Division A,,Division B,'])(
    'are asked about under %s',
    async (titles) => {
      expect(await answered(`${titles} | ${lists}`, ['No, each list is a table'])).toBe(
        'Ed 2/2, Ada 2/2, Bo 1/2, Di 1/2, Flo 0/2, Cy 0/2',
      );
    },
  );

  test('are a table a row without titles', async () => {
    expect(await answered(lists, [])).toBe('Ed 2/2, Bo 1/2, Di 1/2, Flo 1/2, Cy 1/2, Ada 0/2');
  });
});

describe('lists side by side that are rounds', () => {
  const LISTS = 'Player,Score,Player,Score | Ann,41,Bob,44 | Bob,35,Cat,37 | Cat,28,Ann,30';
  const BOTH = 'Bob 1.5/2, Ann 1/2, Cat 0.5/2';

  test('are asked about with no titles', async () => {
    expect(await answered(LISTS, ['No, each list is a round'])).toBe(BOTH);
  });

  test('are asked about under unknown titles', async () => {
    const file = `Crown,,Swan, | ${LISTS.replaceAll('Player', 'Name')}`;
    expect(await answered(file, ['No, each list is a round'])).toBe(BOTH);
  });

  test.each([
    ['weeks', `Week 1,,Week 2, | ${LISTS}`, BOTH],
    [
      'weeks, with Name for one Player',
      `Week 1,,Week 2, | ${LISTS.replace('Player', 'Name')}`,
      BOTH,
    ],
    [
      'rounds, each with its total',
      'Name,R1,Name,R2 | Ann,41,Bob,44 | Bob,35,Ann,30 | Total,76,Cat,37 | ,,Total,111',
      'Bob 1/2, Ann 1/2, Cat 0.5/1',
    ],
  ])('are read with no question under %s', async (_, text, expected) => {
    expect(await inShort(csv(text))).toBe(expected);
  });

  test('have their totals named in a note', async () => {
    const { notes } = await read(
      csv('Name,R1,Name,R2 | Ann,41,Bob,44 | Bob,35,Ann,30 | Total,76,Cat,37'),
    );
    expect(notes).toContain('A total was ignored in each of these rows: 4.');
  });
});
