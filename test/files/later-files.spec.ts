// The layout of one file, sent again with next week's.
import { csv, fileOf, inShort, read } from '../support/result-files.js';

/** The later file, with the layout that the earlier one was read by. */
async function carried(earlier, later, given?) {
  const { layout } = await read(fileOf(earlier), given);
  const file = fileOf(later);
  return { ...(await read(file, layout)), inShort: await inShort(file, layout) };
}

describe('a column', () => {
  test.each([
    [
      'that is added before Total is read',
      'Player,Week 1,Total | Ada,90,90 | Bo,70,70',
      'Player,Week 1,Week 2,Total | Ada,90,80,170 | Bo,70,20,90',
      'Ada 2/2, Bo 0/2',
    ],
    [
      'that takes the place of an ignored one is read',
      'Player,Week 1,Notes | Ada,90, | Bo,70,Late',
      'Player,Week 1,Week 2 | Ada,90,80 | Bo,70,20',
      'Ada 2/2, Bo 0/2',
    ],
    [
      'for a new player is read',
      'Game,Ada,Bo,Notes | 1,90,70,Wet',
      'Game,Ada,Bo,Cy,Notes | 1,90,70,,Wet | 2,80,20,95,',
      'Ada 1.5/2, Cy 1/1, Bo 0/2',
    ],
    [
      'keeps its role when it moves',
      'Table,Player,Score,Paid | 1,Ada,90,2 | 1,Bo,70,4',
      'Table,Player,Paid,Score | 1,Ada,2,90 | 1,Bo,4,70',
      'Ada 1/1, Bo 0/1',
    ],
    [
      'is found when the title above it goes',
      'Tuesday league | Table,Player,Score | 1,Ada,90 | 1,Bo,70',
      'Table,Player,Score | 1,Cy,95 | 1,Ada,90 | 1,Bo,70',
      'Cy 1/1, Ada 0.5/1, Bo 0/1',
    ],
  ])('%s', async (_, earlier, later, standings) => {
    expect((await carried(earlier, later)).inShort).toBe(standings);
  });

  test('keeps its role when it is renamed', async () => {
    const given = { sheets: [{ columns: ['PLAYER', 'SCORE'] }] };
    const { inShort } = await carried(
      'Player,Crown | Ada,90 | Bo,70',
      'Player,Swan | Ada,20 | Bo,70',
      given,
    );
    expect(inShort).toBe('Bo 1/1, Ada 0/1');
  });

  test('that an answer left out stays out, and its neighbour does not', async () => {
    const { doubt } = await read(fileOf('Player,Week 1,Week 2,Xmas | Ada,90,80,35 | Bo,70,20,95'));
    const { layout } = doubt.choices.find(({ label }) => label === 'No, leave them out');
    const later = 'Player,Week 1,Week 2,Week 3,Xmas | Ada,90,80,60,35 | Bo,70,20,45,95';
    expect(await inShort(fileOf(later), layout)).toBe('Ada 3/3, Bo 0/3');
  });

  test('that was ignored while it was empty is guessed again', async () => {
    const { doubt } = await carried(
      'Player,Week 1,Week 2,Xmas | Ada,90,80, | Bo,70,20,',
      'Player,Week 1,Week 2,Xmas | Ada,90,80,35 | Bo,70,20,95',
    );
    expect(doubt.question).toContain('"Xmas" look like scores');
  });

  test('is as the caller says, once they have chosen another header row', async () => {
    const file = fileOf('Player,Score | Cy,5 | Di,4 | Score,Player | 90,Ada | 70,Bo');
    const { layout } = await read(file);
    const sheets = [{ headerRow: 4, columns: ['SCORE', 'PLAYER'] }];
    expect(await inShort(file, { ...layout, sheets })).toBe('Ada 1/1, Bo 0/1');
  });
});

describe('a row that was left out', () => {
  const HEADER = 'Round,Player 1,Score 1,Player 2,Score 2';
  const EARLIER = `${HEADER} | 1,Ada,90,Bo,70 | 1,Cy,1,Di,2`;
  const given = { sheets: [{ skipRows: [3] }] };

  test('is followed to where it now stands', async () => {
    const later = `${HEADER} | 1,Ada,90,Bo,70 | 2,Ada,80,Bo,20 | 1,Cy,1,Di,2`;
    expect(await carried(EARLIER, later, given)).toMatchObject({
      inShort: 'Ada 2/2, Bo 0/2',
      notes: ['These rows were left out, as the layout says: 4.'],
      warnings: [],
    });
  });

  test('as a duplicate does not take its twin along, once it is deleted', async () => {
    const game = '1,Ada,90,Bo,70';
    const twice = `${HEADER} | ${game} | ${game}`;
    const next = ' | 2,Ada,80,Bo,20';
    for (const later of [twice + next, `${HEADER} | ${game}${next}`]) {
      expect(await carried(twice, later, given)).toMatchObject({
        inShort: 'Ada 2/2, Bo 0/2',
        warnings: [],
      });
    }
  });

  test('has a warning if another now has its number', async () => {
    const { warnings } = await carried(
      EARLIER,
      `${HEADER} | 1,Ada,90,Bo,70 | 2,Ada,80,Bo,20`,
      given,
    );
    expect(warnings).toMatchObject([
      { code: 'LAYOUT_OUTDATED', detail: expect.stringContaining('row 3 (2, Ada, 80, Bo, 20)') },
    ]);
  });
});

describe('a sheet', () => {
  const week = (score) => `Player,Score | Ada,${score} | Bo,50`;
  const earlier = { 'Week 1': week(90), 'Week 2': week(80) };

  test('for the next week is read with the others', async () => {
    const later = { ...earlier, 'Week 3': week(70) };
    expect((await carried(earlier, later)).inShort).toBe('Ada 3/3, Bo 0/3');
  });

  test.each([
    ['names', 'Player,Score | Ada, | Bo,'],
    ['a header', 'Player,Score'],
    ['zeros', 'Player,Score | Ada,0 | Bo,0'],
    ["last week's scores", week(80)],
  ])('that was added with only %s is read once it has results', async (_, blank) => {
    const prepared = { ...earlier, 'Week 3': blank };
    const { layout } = await carried(earlier, prepared);
    const { layout: applied } = await read(fileOf(prepared), layout);
    expect(await inShort(fileOf({ ...earlier, 'Week 3': week(70) }), applied)).toBe(
      'Ada 3/3, Bo 0/3',
    );
  });

  test.each([
    ['deleted', { 'Week 2': week(80) }, 'Ada 1/1, Bo 0/1'],
    ['renamed', { '6 Jan': week(90), '13 Jan': week(80) }, 'Ada 2/2, Bo 0/2'],
  ])('that is %s does not stop the file', async (_, later, standings) => {
    expect((await carried(earlier, later)).inShort).toBe(standings);
  });

  describe('whose score was chosen by hand', () => {
    const net = 'Player,Score,Net | Ada,90,10 | Bo,50,45';
    const chosen = (name) => ({ sheets: [{ name, columns: ['PLAYER', 'IGNORED', 'SCORE'] }] });
    const later = 'Player,Score,Net | Ada,80,15 | Bo,60,35';

    test("passes that on to next week's", async () => {
      const { inShort } = await carried(
        { 'Week 1': net },
        { 'Week 1': net, 'Week 2': later },
        chosen('Week 1'),
      );
      expect(inShort).toBe('Bo 2/2, Ada 0/2');
    });

    test('passes that on to a new sheet that is picked alone', async () => {
      const file = { Jan: net, Cup: 'Player,Score,Net | Cy,40,15 | Di,30,35' };
      const { doubt } = await carried({ Jan: net }, file, chosen('Jan'));
      const { layout } = doubt.choices.find(({ label }) => label === 'Only "Cup"');
      expect(await inShort(fileOf(file), layout)).toBe('Di 1/1, Cy 0/1');
    });

    test('keeps it under a new name, beside a sheet of notes', async () => {
      const Notes = 'Bring your own dice';
      const { inShort } = await carried({ Jan: net, Notes }, { Feb: later, Notes }, chosen('Jan'));
      expect(inShort).toBe('Bo 1/1, Ada 0/1');
    });

    test('has a warning where that is lost', async () => {
      const { warnings } = await carried(
        { Jan: net },
        { 'Week 1': net, 'Week 2': later },
        chosen('Jan'),
      );
      expect(warnings.map(({ code }) => code)).toEqual(['LAYOUT_OUTDATED']);
    });
  });

  test('that is emptied is not replaced by the standings', async () => {
    const Standings = 'Player,Points | Ada,90 | Bo,50';
    const Results = 'Round,Player,Score | 1,Ada,90 | 1,Bo,50';
    const { inShort } = await carried({ Results, Standings }, { Results: '', Standings });
    expect(inShort).toContain('"Results", which is missing or empty');
  });

  test('that had only a title is read once it has results', async () => {
    const titled = { ...earlier, 'Week 3': 'Third night' };
    const later = { ...earlier, 'Week 3': `Third night | ${week(70)}` };
    expect((await carried(titled, later)).inShort).toBe('Ada 3/3, Bo 0/3');
  });

  test.each([
    ['has another kind of name', 'Cup', undefined, 'Ada 3/3, Bo 0/3'],
    [
      'follows a week that was left out',
      'Week 3',
      { sheets: [{ name: 'Week 2' }] },
      'Ada 2/2, Bo 0/2',
    ],
  ])('that is new is asked about if it %s', async (_, name, given, standings) => {
    const later = { ...earlier, [name]: 'Round,Player,Score | 3,Ada,70 | 3,Bo,50' };
    const { doubt } = await carried(earlier, later, given);
    expect(doubt.question).toMatch(`There are results in "${name}" as well`);
    expect(await inShort(fileOf(later), doubt.choices[0].layout)).toBe(standings);
  });

  test('that was the only one is found under a new name, as that round', async () => {
    const given = { sheets: [{ name: 'Week 1', columns: ['PLAYER', 'SCORE'] }] };
    const { layout, inShort } = await carried(
      { 'Week 1': 'Who,Dice | Ada,90 | Bo,50' },
      { 'Week 2': 'Who,Dice | Ada,20 | Bo,50' },
      given,
    );
    expect([layout.sheets[0].round, inShort]).toEqual(['Week 2', 'Bo 1/1, Ada 0/1']);
  });

  test('that was left out before is not', async () => {
    const { inShort } = await carried(earlier, earlier, { sheets: [{ name: 'Week 2' }] });
    expect(inShort).toBe('Ada 1/1, Bo 0/1');
  });
});

describe('a file that is saved in another way', () => {
  const WEEK = 'Player,Week 1 | Zoë,90 | Bo,70';
  const WEEKS = 'Player,Week 1,Week 2 | Zoë,90,80 | Bo,70,20';
  const semicolons = (text) => text.replaceAll(',', ';');
  const latin = (text) => Buffer.from(csv(text), 'latin1');

  test.each([
    ['with semicolons', WEEK, semicolons(WEEKS)],
    ['with commas', semicolons(WEEK), WEEKS],
    ['as UTF-8', latin(WEEK), WEEKS],
    ['as Windows-1252', WEEK, latin(WEEKS)],
    ['as a workbook', WEEK, { League: WEEKS }],
    ['as CSV', { League: WEEK }, WEEKS],
  ])('is read the same %s', async (_, earlier, later) => {
    expect((await carried(earlier, later)).inShort).toBe('Zoë 2/2, Bo 0/2');
  });

  test('keeps a delimiter and a code page that cannot be guessed', async () => {
    const file = (score) => latin(`Player:Week 1 | £ukasz:${score} | Bo:70`);
    const given = { delimiter: ':', encoding: 'windows-1250' };
    expect((await carried(file(20), file(90), given)).inShort).toBe('Łukasz 1/1, Bo 0/1');
  });
});

test('a long layout does not say what it was made for, so that it fits in a URL', async () => {
  const weeks = Array.from({ length: 400 }, (_, nth) => nth + 1);
  const file = `Player,${weeks.map((week) => `Week ${week}`)} | Ada,${weeks} | Bo,${weeks.toReversed()}`;
  const { layout } = await read(fileOf(file));
  expect([layout.sheets[0].columns.length, layout.madeFor]).toEqual([401, undefined]);
});
