// Totals that only their numbers give away, in each shape of file, and whole seasons with none.
import { csv, inShort, read } from '../../support/result-files.js';

const SCORES = {
  Maeve: [5200, 2950, 8100],
  Tom: [3100, 5600, 2200],
  Priya: [4450, 3350, 5900],
  Olu: [6100, 4800, 3650],
  Jean: [2750, 6400, 4150],
  Karl: [3950, 7050, 4700],
};
const ALL = Object.keys(SCORES);
const [LION, CROWN] = [ALL.slice(0, 3), ALL.slice(3)];
const WEEKS = [0, 1, 2];

const sum = (scores) => scores.reduce((a, b) => a + b, 0);
const average = (scores) => Math.round(sum(scores) / scores.length);
const bestTwo = (scores) => sum(scores) - Math.min(...scores);
const rows = (names) => names.map((name) => [name, ...SCORES[name]]);
const total = (name, members, formula = sum) => [
  name,
  ...WEEKS.map((week) => formula(members.map((member) => SCORES[member][week]))),
];
const teams = (formula) => [
  ...rows(LION),
  total('Lion', LION, formula),
  ...rows(CROWN),
  total('Crown', CROWN, formula),
];
const LADIES = [
  total('Ladies', ['Maeve', 'Priya', 'Jean']),
  total('Gents', ['Tom', 'Olu', 'Karl']),
];

const lines = (some) => some.map((cells) => cells.join()).join('\n');
const SHAPES = {
  'a row for each player': (list) => lines([['Name,Week 1,Week 2,Week 3'], ...list]),
  'a row for each seat': (list) =>
    lines([
      ['Week,Player,Score'],
      ...WEEKS.flatMap((week) =>
        list.map((row) => (row[0] ? [week + 1, row[0], row[week + 1]] : [])),
      ),
    ]),
  'a column for each player': (list) =>
    lines([
      ['Game', ...list.map(([name]) => `${name} score`)],
      ...WEEKS.map((week) => [week + 1, ...list.map((row) => row[week + 1])]),
    ]),
  'one week': (list) => lines([['Player,Score'], ...list.map((row) => row.slice(0, 2))]),
};

/** One question, after which the standings are those of the file without its totals. */
async function expectSettled(file, plain) {
  const { doubt } = await read(file);
  const [no, ...others] = doubt.choices;
  expect(await inShort(file, no.layout)).toBe(await inShort(plain));
  for (const { layout } of others) expect((await read(file, layout)).doubt).toBeUndefined();
}

describe.each(Object.entries(SHAPES))('with %s, one question settles', (shape, written) => {
  const cases = {
    'team totals': teams(sum),
    'totals above the teams': [
      total('Lion', LION),
      ...rows(LION),
      total('Crown', CROWN),
      ...rows(CROWN),
    ],
    'the total of one team': teams(sum).slice(0, -1),
    'the best two': teams(bestTwo),
    'team averages': teams(average),
    'subtotals and their total': [...teams(sum), total('Club', ALL)],
    'totals of rows that are not neighbours': [...rows(ALL), ...LADIES],
    ...(shape !== 'one week' && {
      'the total of a few': [...rows(ALL), total('Committee', ['Maeve', 'Jean'])],
      'the average of a few': [...rows(ALL), total('Juniors', ['Tom', 'Olu', 'Karl'], average)],
      'the best two of one team': [...teams(bestTwo).slice(0, -1)],
      'a row on another scale': [...rows(ALL), ['Biscuits', 12, 12, 18]],
    }),
  };
  test.each(Object.entries(cases))('%s', (_, list) =>
    expectSettled(written(list), written(rows(ALL))),
  );
});

describe('a row with little to tell it by', () => {
  test.each([
    ['Kitty', 12, 12, 18],
    ['Raffle', 4000, 5000, 4500],
    ['Tea', 120, 150, 180],
  ])('%s below a gap is asked about', (...row) => {
    const written = SHAPES['a row for each player'];
    return expectSettled(written([...rows(ALL), [], row]), written(rows(ALL)));
  });

  test('two teams of two are enough in one week', () =>
    expectSettled(
      csv('Player,Score | Ada,50 | Bo,30 | Reds,80 | Cy,40 | Di,70 | Blues,110'),
      csv('Player,Score | Ada,50 | Bo,30 | Cy,40 | Di,70'),
    ));
});

describe('a total below each table', () => {
  const file = (nameOf?) =>
    lines([
      ['Round,Table,Player,Score'],
      ...WEEKS.flatMap((week) => {
        const seated = [...ALL.slice(week), ...ALL.slice(0, week)];
        return [seated.slice(0, 3), seated.slice(3)].flatMap((names, table) => [
          ...names.map((name) => [week + 1, table + 1, name, SCORES[name][week]]),
          ...(nameOf ? [['', '', nameOf(table), total('', names)[week + 1]]] : []),
        ]);
      }),
    ]);

  test('with no name is settled by one answer', () =>
    expectSettled(
      file(() => ''),
      file(),
    ));

  test('under any name is settled by one answer', () =>
    expectSettled(
      file((table) => ['Snug', 'Window'][table]),
      file(),
    ));

  test('that says what it is needs no question', async () => {
    expect(await inShort(file((table) => `Table ${table + 1} total`))).toBe(await inShort(file()));
  });
});

describe('a row of totals among the dates', () => {
  test.each([
    'Night,Ada,Bo | 6 Jan,90,70 | 13 Jan,80,20 | Season,170,90',
    'Night,Ada,Bo | So far,170,90 | 6 Jan,90,70 | 13 Jan,80,20',
    'Night,Ada,Bo | 6 Jan,90,70 | 13 Jan,80,20 | January,170,90 | Season,170,90',
  ])("the players' totals in %s are settled by one answer", (text) =>
    expectSettled(csv(text), csv('Night,Ada,Bo | 6 Jan,90,70 | 13 Jan,80,20')),
  );
});

describe('nothing is asked about', () => {
  const grid = SHAPES['a row for each player'];
  test.each(
    Object.entries({
      'a player called Kitty': grid([...rows(ALL), ['Kitty', 900, 4100, 2500]]),
      'a newcomer below a gap': grid([...rows(ALL), [], ['Una', '', 1500, 2500]]),
      'partners who share their scores': grid(
        ALL.slice(0, 3).flatMap((name) => [1, 2, 3].map((nth) => [name + nth, ...SCORES[name]])),
      ),
      'tables that always score 30, 20 and 10': lines([
        ['Round,Table,Player,Points'],
        ...WEEKS.flatMap((week) =>
          ALL.map((_, seat) => [
            week + 1,
            seat < 3 ? 1 : 2,
            ALL[(seat + week) % 6],
            30 - (seat % 3) * 10,
          ]),
        ),
      ]),
    }),
  )('%s', async (_, file) => {
    expect((await read(file)).detail).toBeUndefined();
  });

  test.each([
    [50, 200],
    [1, 80],
    [1, 7],
  ])('seasons of random scores in steps of %i up to %i steps', async (step, steps) => {
    let seed = steps;
    const score = () => step * (2 + ((seed = (seed * 48_271) % 2_147_483_647) % steps));
    for (const players of [4, 7, 12, 40, 400]) {
      for (const weeks of [1, 2, 3, 10]) {
        const each = (cell) => Array.from({ length: weeks }, cell);
        const file = lines([
          ['Name', ...each((_, week) => `Week ${week + 1}`)],
          ...Array.from({ length: players }, (_, nth) => [`Zoë ${nth}`, ...each(score)]),
        ]);
        expect([players, weeks, (await read(file)).detail]).toEqual([players, weeks, undefined]);
      }
    }
  });

  test.each([
    ['climb evenly', (nth, week) => 1000 + 50 * nth + 250 * week],
    ['are multiples', (nth, week) => 100 * (nth + 1) * (week + 2)],
    ['wrap around', (nth, week) => ((nth * 37 + week * 101) * 50) % 10_000],
  ])("a program's scores that %s", async (_, score) => {
    for (const players of [8, 20, 200]) {
      const list = Array.from({ length: players }, (_, nth) => [
        `Zoë ${nth}`,
        ...WEEKS.map((week) => score(nth, week)),
      ]);
      for (const written of Object.values(SHAPES)) {
        expect([players, (await read(written(list))).detail]).toEqual([players, undefined]);
      }
      const totals = ['Week', ...WEEKS.map((week) => sum(list.map((cells) => cells[week + 1])))];
      expect((await read(grid([...list, totals]))).detail).toContain('"Week" always has the sum');
    }
  });
});
