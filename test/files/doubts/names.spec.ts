// Where the names are, and which of them are players.
import { answered, csv, expectAsked, fileOf, inShort, read } from '../../support/result-files.js';

describe('the column of names', () => {
  test('is asked about under an unknown heading', async () => {
    await expectAsked('Round,Who,Score | 1,Ada,45 | 1,Bo,30', /no Player column/, [
      'Ada 1/1, Bo 0/1',
    ]);
  });

  test("is not where a form's question heads it", async () => {
    const file = 'Week,What is your name?,What was your score? | 1,Ann,41 | 1,Bob,35';
    expect(await inShort(csv(file))).toBe('Ann 1/1, Bob 0/1');
  });
});

describe('surnames under Last', () => {
  test('are asked about beside rounds', async () => {
    const file = 'First,Last,R1,R2 | Ann,Lee,41,50 | Ann,Fox,35,44';
    expect(await answered(file, ['Yes, it holds surnames'])).toBe('Ann Lee 2/2, Ann Fox 0/2');
  });

  test('are asked about beside one score', async () => {
    expect(
      await answered('First,Last,Score | Ann,Lee,41 | Ann,Fox,35', [
        'Under "First" and "Last" together',
      ]),
    ).toBe('Ann Lee 1/1, Ann Fox 0/1');
  });
});

describe('a column for each player', () => {
  const RIGHT = 'Ann 2/2, Bob 0/2';

  test('is asked about where only the names head the columns', async () => {
    const file = 'Ann,Bob | 41,35 | 44,30 | , | 85,65';
    expect(await answered(file, ['Yes, each column is a player', 'No, leave it out'])).toBe(RIGHT);
  });

  test('is asked about where one holds the subs', async () => {
    const file = 'Date,Ann,Bob,Subs | 6 Jan,41,35,10 | 13 Jan,44,30,12';
    expect(await answered(file, ['No, leave it out'])).toBe(RIGHT);
  });

  test.each(['George Best', 'D', 'Win', 'Rolls'])(
    'a column headed %s may be a player',
    async (name) => {
      const file = `Date,Ada,Bo,${name} | 6 Jan,31,42,57 | 13 Jan,28,35,49`;
      expect(await answered(file, ["Yes, they are a player's"])).toBe(
        `${name} 2/2, Bo 1/2, Ada 0/2`,
      );
    },
  );

  test('a column headed Tot may be a player, though it is named like a figure', async () => {
    const file = 'Date,Ada,Bo,Tot | 6 Jan,31,42,57 | 13 Jan,28,35,49';
    expect(await answered(file, ["Yes, they are a player's", 'Yes, a player'])).toBe(
      'Tot 2/2, Bo 1/2, Ada 0/2',
    );
  });

  test.each(['Mins', 'Turns'])('%s is no player', async (heading) => {
    const file = `Game,Ada,Bo,Cy,${heading} | 1,224,301,265,38 | 2,193,257,166,41 | 3,299,184,202,44`;
    expect(await answered(file, [])).toBe('Bo 2/3, Ada 1.5/3, Cy 1/3');
  });

  test('a fee is not asked about as a player', async () => {
    const file = 'Date,Ada,Bo,Fee | 6 Jan,31,42,10 | 13 Jan,28,35,10';
    expect(await answered(file, [])).toBe('Bo 2/2, Ada 0/2');
  });
});

describe('a name with a mark', () => {
  test('is asked about with a star or a letter in brackets', async () => {
    const file = 'Round,Player,Score | 1,Ann*,90 | 1,Bob,80 | 2,Ann,20 | 2,Bob (W),60';
    await expectAsked(file, /"Ann\*", "Bob \(W\)" the same/, [
      'Bob 1/2, Ann 1/2',
      'Ann* 1/1, Bob (W) 1/1, Bob 0/1, Ann 0/1',
    ]);
  });

  test('is asked about with a full stop', async () => {
    const file = 'Round,Player,Score | 1,Ada.,90 | 1,Bo,80 | 2,Ada,70 | 2,Bo,60';
    await expectAsked(file, /"Ada\."/, ['Ada 2/2, Bo 0/2', expect.any(String)]);
  });

  test('is another player where both play in one round', async () => {
    expect(await inShort(csv('Player,R1 | Ann,90 | Ann*,80'))).toBe('Ann 1/1, Ann* 0/1');
  });

  test("is entered with a note under an export's headings", async () => {
    const text =
      'Round,Table,Player,Score,Place | 1,1,Ann*,9, | 1,1,Bo,8, | 2,1,Ann,7, | 2,1,Bo,6,';
    expect((await read(csv(text))).notes).toEqual([expect.stringMatching(/only a mark.*"Ann\*"/)]);
  });
});

describe('a name that is spelled in two ways', () => {
  test("has the first sheet's spelling", async () => {
    const sheets = {
      'Week 1': 'Name,Score | Bob,35 | Ann,41',
      'Week 2': 'Name,Score | ann,44 | Bob,30',
    };
    expect(await inShort(fileOf(sheets))).toBe('Ann 2/2, Bob 0/2');
  });
});

describe('a seat that nobody took', () => {
  const standings = 'Ada 1.5/2, Bo 1/2, Cy 0.5/2';

  const form = (name, score = 0) =>
    'Week,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Player 4,Score 4 | ' +
    `1,Ada,50,Bo,31,Cy,44,${name},${score} | 2,Ada,42,Bo,61,Cy,27,${name},${score}`;

  test('is empty as a dash on a form', async () => {
    expect(await answered(form('-'), [])).toBe(standings);
  });

  test.each(['nobody', 'x', '0', 'No 4th player'])('is asked about as %s with 0', async (name) => {
    expect(await answered(form(name), ['No, the seat was empty'])).toBe(standings);
    expect(await answered(form(name), ['Yes, a player'])).toContain(`${name} 0/2`);
  });

  test.each([
    ['N/A', ''],
    ['n/a', 'n/a'],
    ['nobody', '-'],
  ])('is asked about as %s with "%s"', async (name, score) => {
    expect(await answered(form(name, score), ['No, the seat was empty'])).toBe(standings);
  });

  test('takes no game with it where it is the first of its row', async () => {
    const file =
      'Week,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Player 4,Score 4 | ' +
      '1,nobody,0,Ada,50,Bo,31,Cy,44 | 2,Ada,42,Bo,61,Cy,27,nobody,0 | ,Total,42,,111,,58,,44';
    expect(await answered(file, ['No, the seat was empty'])).toBe(standings);
  });

  test('is not a column of draws', async () => {
    const file = 'Week,Table,Player,Score,D,Points | 1,1,Ada,50,0,2 | 1,1,Bo,41,0,0';
    expect(await answered(file, [])).toBe('Ada 1/1, Bo 0/1');
  });

  test('is named in the fault where it has no score', async () => {
    const file = csv('Week,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3 | 1,Ada,50,Bo,31,X,');
    expect(await inShort(file)).toBe('2: "X" has neither a score nor a place.');
  });

  test('is not the loser of one game of two', async () => {
    const file = 'Week,Player 1,Score 1,Player 2,Score 2 | 1,Ada,10350,Bo,0';
    expect(await answered(file, [])).toBe('Ada 1/1, Bo 0/1');
  });

  test('is asked about as spare rows', async () => {
    const file = 'Name,Week 1,Week 2 | Ada,50,42 | Bo,31,61 | Cy,44,27 | Spare,0,0 | Spare,,';
    expect(await answered(file, ['No, the seat was empty'])).toBe(standings);
  });

  test.each([
    ['scores', 'Round,Player,Score | 1,Ada,50 | 1,Nobody,31', undefined],
    ['has a place', 'Round,Table,Player,Place | 1,1,Ada,1 | 1,1,Nobody,2', undefined],
    ['is in an export', 'Round,Table,Player,Score,Place | 1,1,Ada,50, | 1,1,Nobody,0,', undefined],
    ['is kept', 'Round,Player,Score | 1,Ada,50 | 1,Nobody,0', { keepNames: ['Nobody'] }],
  ])('is a player who %s', async (_, file, layout) => {
    expect(await inShort(csv(file), layout)).toBe('Ada 1/1, Nobody 0/1');
  });
});

describe('numbers before the names', () => {
  test('are asked about, since they change from week to week', () =>
    expectAsked(
      'Week,Player,Score | 1,1. Ada,90 | 1,2. Bo,70 | 2,1. Bo,80 | 2,2. Ada,20',
      /number before it/,
      ['Bo 1/2, Ada 1/2', '1. Ada 1/1, 1. Bo 1/1, 2. Bo 0/1, 2. Ada 0/1'],
    ));

  test('are part of the name where only some have one', async () => {
    expect(await answered('Team,R1 | 1. FC Kickers,90 | Crown,70', [])).toBe(
      '1. FC Kickers 1/1, Crown 0/1',
    );
  });
});

describe('headings in another language', () => {
  const rows = '1,1,Ana,50 | 1,1,Rui,40 | 2,1,Ana,60 | 2,1,Rui,45';

  test.each(['Rodada,Mesa,Jogador,Pontos', 'Turno,Tavolo,Giocatore,Punti'])(
    'are read as %s',
    async (header) => {
      expect(await inShort(csv(`${header} | ${rows}`))).toBe('Ana 2/2, Rui 0/2');
    },
  );

  test('are not taken for players beside a column of names', async () => {
    expect(await inShort(csv(`Week,Bord,Spelare,Poäng | ${rows}`))).toContain('no Player column');
  });

  test('leave a column for each player beside the name of the game', async () => {
    const file = 'Date,Variant,Ana,Rui | 6 Jan,Slam,50,40 | 13 Jan,Whamee,60,45';
    expect(await inShort(csv(file))).toBe('Ana 2/2, Rui 0/2');
  });
});

describe('a name in two columns', () => {
  test.each(['Name,Vorname', 'Nom,Prénom', 'Name,Initial'])(
    'is asked about where relatives play: %s',
    async (headings) => {
      const file = `Table,${headings},Score | 1,Moss,Ann,50 | 1,Hart,Bob,40 | 2,Moss,Tom,30 | 2,Kerr,Di,45`;
      expect(await answered(file, ['Yes, it holds first names'])).toBe(
        'Ann Moss 1/1, Di Kerr 1/1, Bob Hart 0/1, Tom Moss 0/1',
      );
    },
  );

  test('is asked about under one heading', async () => {
    const file = 'Name,,Week 1 | Ann,Moss,50 | Bob,Hart,40';
    expect(await answered(file, ['Yes, it holds surnames'])).toBe('Ann Moss 1/1, Bob Hart 0/1');
  });

  test('is joined for each seat of a row', async () => {
    const seat = (n) => `Player ${n} first name,Player ${n} last name,Player ${n} score`;
    const file = `Round,${seat(1)},${seat(2)} | 1,Ann,Moss,50,Bob,Hart,40`;
    expect(await answered(file, [])).toBe('Ann Moss 1/1, Bob Hart 0/1');
  });
});

test('a player with the initials RD is asked about', async () => {
  const file = 'Game,JB,RD,KT | 1,50,70,30 | 2,45,60,20';
  expect(await answered(file, ['A player'])).toBe('RD 2/2, JB 1/2, KT 0/2');
});

test.each([
  ['-- BYE --', []],
  ['Free week', ['No, the seat was empty']],
  ['No opponent', ['No, the seat was empty']],
])('%s gives a bye', async (name, answers) => {
  const file = `Round,Home,Home score,Away,Away score | 1,Ada,50,Bo,40 | 1,Cy,,${name},`;
  expect(await answered(file, answers)).toBe('Ada 1/1, Cy 1/0, Bo 0/1');
});
