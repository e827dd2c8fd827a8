// Files that read without a fault in the wrong way, each beside the honest files that look like it.
import { defaultRules } from '../../src/core/tournaments/rules.shapes.js';
import { planImport } from '../../src/server/spreadsheets/plan/import-plan.js';
import { readResults } from '../../src/server/spreadsheets/read-results.js';
import { csv, fileOf, inShort, read } from '../support/result-files.js';

/** `asked` has each file with what its answers come to, and `unasked` each with its standings. */
function kind(title, asked, unasked) {
  describe(title, () => {
    test.each(asked)('%j is asked about', async (given, answers) => {
      const file = fileOf(given);
      const { doubt } = await read(file);
      const outcomes = await Promise.all(
        (doubt?.choices ?? []).map(async ({ label, layout }) => [
          label,
          await inShort(file, layout),
        ]),
      );
      expect(Object.fromEntries(outcomes)).toMatchObject(answers);
      expect(outcomes.map(([, standings]) => standings).join()).not.toContain('?');
    });
    test.each(unasked)('%j is not', async (given, standings) => {
      expect(await inShort(fileOf(given))).toBe(standings);
    });
  });
}

const ANN = 'Ann 1/1, Bob 0.5/1, Cat 0/1';
const BOB = 'Bob 1/1, Ann 0.5/1, Cat 0/1';
const CAT = 'Cat 1/1, Ann 0.5/1, Bob 0/1';
const BOTH = 'Bob 1.5/2, Ann 1/2, Cat 0.5/2';

kind(
  'rounds under unknown headings',
  [
    'Team,Crown,Swan,Points | Ann,41,30,9 | Bob,35,44,6 | Cat,28,37,4',
    'Team,Crown,Swan,Pld,Points | Ann,41,30,2,9 | Bob,35,44,2,6 | Cat,28,37,2,4',
    'Ref,Team,Crown,Swan,Points | 9001,Ann,41,30,9 | 9002,Bob,35,44,6 | 9003,Cat,28,37,4',
  ].map((file) => [file, { 'Yes, each column is a round': BOTH, 'No, count only "Points"': ANN }]),
  [
    ['Player,Turns,Busts,Score | Ann,9,3,4100 | Bob,9,4,3500 | Cat,8,6,2800', ANN],
    ['Player,Age,Rating,Score | Ann,30,35,41 | Bob,52,40,35 | Cat,47,38,28', ANN],
  ],
);

const SEATS = 'Table,Player,Score';
const THREE = 'Round,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Winner';
const byColumn = (yes) => ({ 'Yes, go by that column': yes, 'No, go by the scores': ANN });
kind(
  'a column that says who won',
  [
    [`${SEATS},Finish | 1,Ann,41,2 | 1,Bob,35,1 | 1,Cat,28,3`, byColumn(BOB)],
    [`${SEATS},Ended | 1,Ann,41,2nd | 1,Bob,35,3rd | 1,Cat,28,1st`, byColumn(CAT)],
    [`${THREE} | 1,Ann,41,Bob,35,Cat,28,Cat`, byColumn(CAT)],
    [`${SEATS},Winner | 1,Ann,41,Cat | 1,Bob,35, | 1,Cat,28,`, byColumn(CAT)],
    [`${SEATS},Won? | 1,Ann,41,no | 1,Bob,35,yes | 1,Cat,28,no`, byColumn(BOB)],
    [`${SEATS},Finish | 1,Ann,41,2 | 1,Bob,35,1 | 1,Cat,28,5`, { 'No, go by the scores': ANN }],
    ['Player,R1,R1 Finish | Ann,41,2 | Bob,35,1 | Cat,28,3', byColumn(BOB)],
    [
      'Round,Player 1,Score 1,Finish 1,Player 2,Score 2,Finish 2 | 1,Ann,41,2,Bob,35,1',
      { 'Yes, 1 is the winner': 'Bob 1/1, Ann 0/1' },
    ],
    ['Date,Ann,Bob,Cat,Winner | 6 Jan,41,35,28,Bob', byColumn(BOB)],
  ],
  [
    [`${SEATS},Finish | 1,Ann,41,1 | 1,Bob,35,2 | 1,Cat,28,3`, ANN],
    ['Player,R1,R1 Finish | Ann,41,1 | Bob,35,2 | Cat,28,3', ANN],
    ['Player,Points,Won,Lost | Ann,9,3,0 | Bob,4,1,1 | Cat,0,0,3', ANN],
    [`${SEATS},Lane | 1,Ann,41,2 | 1,Bob,35,1 | 1,Cat,28,3`, ANN],
    [`${SEATS},Finish time | 1,Ann,41,21:05 | 1,Bob,35,21:01 | 1,Cat,28,21:09`, ANN],
    [`${THREE} | 1,Ann,41,Bob,35,Cat,28,Ann`, ANN],
    [`${SEATS},Winner | 1,Ann,41,x | 1,Bob,35, | 1,Cat,28,`, ANN],
  ],
);

const HEAT = `Round,${SEATS} | 1,1,Ann,41 | 1,1,Bob,35 | 1,1,Cat,28`;
kind(
  'a table named Final',
  [
    [
      `${HEAT} | 2,Final,Ann,20 | 2,Final,Bob,21 | 3,1,Ann,9 | 3,1,Cat,8`,
      {
        'Yes, it is the final': 'Bob 1.5/2, Ann 2/3, Cat 0/2',
        'No, it counts like any other': 'Ann 2/3, Bob 1.5/2, Cat 0/2',
      },
    ],
    [
      `${HEAT} | 2,Final,Bob,21 | 2,Final,Cat,22 | 2,Plate,Ann,30 | 2,Plate,Dan,9`,
      {
        'Yes, it is the final': 'Cat 1/2, Bob 0.5/2, Ann 2/2, Dan 0/1',
        'No, it counts like any other': 'Ann 2/2, Cat 1/2, Bob 0.5/2, Dan 0/1',
      },
    ],
  ],
  [
    [`${HEAT} | 2,Final,Ann,21 | 2,Final,Bob,20`, 'Ann 2/2, Bob 0.5/2, Cat 0/1'],
    [
      `Round,${SEATS},Place | 1,1,Ann,41, | 1,1,Bob,35, | 2,final,Bob,2, | 2,final,Cat,3,`,
      'Ann 1/1, Cat 1/1, Bob 0/2',
    ],
  ],
);

describe('a final in a later file', () => {
  let ids = 0;
  const empty = { rules: defaultRules('OPEN'), diceSource: 'PHYSICAL' };
  const plan = async (text, before?, layout?) =>
    planImport(
      { ...empty, entrants: [], applicants: [], rounds: [], ...before?.after },
      await readResults(Buffer.from(csv(text)), { layout }),
      () => `${++ids}`,
    );

  test('is weighed against the rounds that are stored', async () => {
    const final = `Round,${SEATS} | 2,Final,Bob,20 | 2,Final,Cat,21`;
    expect((await plan(final)).doubt).toBeUndefined();
    expect((await plan(final, await plan(HEAT))).doubt.question).toMatch(/named Final/);
  });

  test('stays one round when a file with no rounds is imported again', async () => {
    const file = `${SEATS} | 1,Ann,41 | 1,Bob,35 | Final,Ann,20 | Final,Bob,21`;
    const first = await plan(file, undefined, { finalTables: 'FINAL' });
    expect(first.after.rounds.map(({ isFinal }) => isFinal)).toEqual([false, true]);
    expect((await plan(file, first, { finalTables: 'FINAL' })).after).toEqual(first.after);
  });
});

const Results = 'Player,Week 1,Week 2 | Ann,41,30 | Bob,35,44 | Cat,28,37';
const list = (ann, bob, cat) => `Player,Points | Ann,${ann} | Bob,${bob} | Cat,${cat}`;
const WITH_THIRD = { 'All of them': 'Ann 2/3, Bob 1.5/3, Cat 1/3', 'Only "Results"': BOTH };
kind(
  'a sheet that would be left out',
  [
    [{ Results, Replay: list(52, 33, 46) }, WITH_THIRD],
    [{ Results, Summary: list(52, 33, 46) }, WITH_THIRD],
    [{ Results, Quiz: list(7, 4, 5) }, WITH_THIRD],
    [{ Results, More: 'Player,Week 3 | Ann,52 | Bob,33 | Cat,46' }, WITH_THIRD],
    [{ Results, B: 'Player,Week 1 | Dan,9 | Eve,8' }, { 'Only "B"': 'Dan 1/1, Eve 0/1' }],
    [{ Results, Replay: list(40, 45, 31) }, { 'All of them': 'Bob 2.5/3, Ann 1.5/3, Cat 0.5/3' }],
  ],
  [
    { Sheet2: list(71, 79, 65) },
    { Sheet2: list(41, 44, 37) },
    { Sheet2: list(2, 1, 3) },
    { Sheet2: list(4, 5, 3) },
    { Standings: list(35, 43, 33) },
    { Standings: list(6, 4, 5) },
    { Draft: Results.replace('41', '14') },
    { Old: { text: list(52, 33, 46), hidden: true } },
  ].map((other) => [{ Results, ...other }, BOTH]),
);

const GAMES = 'Round,Player 1,Score 1,Player 2,Score 2';
const PLAYED = '1,Ann,3,Bob,1 | 1,Cat,2,Dan,0';
const TO_COME = {
  'Not played yet': 'Ann 2/2, Cat 1/2, Bob 0/1, Dan 0/1',
  'Played, and everyone drew': 'Ann 2/2, Cat 1/2, Bob 0.5/2, Dan 0.5/2',
};
const week = (...games) => ['Player 1,Score 1,Player 2,Score 2', ...games].join(' | ');
kind(
  'a 0-0 among small scores',
  [
    [`${GAMES} | ${PLAYED} | 2,Ann,2,Cat,1 | 2,Bob,0,Dan,0`, TO_COME],
    [`${GAMES} | 2,Ann,2,Cat,1 | 2,Bob,0,Dan,0 | ${PLAYED}`, TO_COME],
    [`${GAMES} | 1,Ann,9,Bob,7 | 1,Cat,8,Dan,5 | 2,Bob,0,Dan,0 | 2,Ann,6,Cat,4`, TO_COME],
    [
      {
        'Week 1': week('Ann,3,Bob,1', 'Cat,2,Dan,0'),
        'Week 2': week('Ann,2,Cat,1', 'Bob,0,Dan,0'),
      },
      TO_COME,
    ],
  ],
  [
    `${GAMES} | 1,Ann,2,Cat,1 | 1,Bob,0,Dan,0 | ${PLAYED.replaceAll('1,A', '2,A').replace('1,C', '2,C')}`,
    { 'Week 1': week('Ann,2,Cat,1', 'Bob,0,Dan,0'), 'Week 2': week('Ann,3,Bob,1', 'Cat,2,Dan,0') },
  ].map((file) => [file, TO_COME['Played, and everyone drew']]),
);

const [TOP, FOOT] = ['Ann,5200 | Bob,3100 | Cat,4450', 'Dan,6100 | Eve,2750'];
const NIGHT = 'Dan 1/1, Ann 0.75/1, Cat 0.5/1, Bob 0.25/1, Eve 0/1';
const amid = (row) => `Player,Score | ${TOP} | ${row} | ${FOOT}`;
const below = (row) => `Player,Score | ${TOP} | ${FOOT} | ${row}`;
const formula = (text, cell, v, f) => ({ Night: { text, cells: { [cell]: { t: 'n', v, f } } } });
const sixth = (name) => `Dan 1/1, Ann 0.8/1, Cat 0.6/1, ${name} 0.4/1, Bob 0.2/1, Eve 0/1`;
const TABLES = `Round,${SEATS} | 1,1,Ann,5200 | 1,1,Bob,3100 | 1,2,Cat,4450 | 1,2,Dan,6100`;
const PAIRS = 'Dan 1/1, Ann 1/1, Cat 0/1, Bob 0/1';
kind(
  'a row that is no player',
  [
    ...[
      amid('Committee total,7950'),
      amid('Team A avg,3975'),
      amid('Total (juniors),5850'),
      amid('Par,4000'),
      below('Target score,5000'),
      amid('Total Crown,9200'),
      amid('Crown Ladies,7950'),
      below(' | Reds,9200'),
      formula(amid('Reds,3975'), 'B5', 3975, 'AVERAGE(B2,B7)'),
    ].map((file) => [file, { 'No, leave it out': NIGHT }]),
    [amid('Below Par,4000'), { 'Yes, a player': sixth('Below Par') }],
    [amid('Ladies,12400 | Gents,9200'), { 'No, leave them out': NIGHT }],
    [amid('Below Par,4000 | Target,5000'), { 'Only "Below Par" is a player': sixth('Below Par') }],
    [`${Results.replace('Bob', 'Par,33,38 | Bob')}`, { 'No, leave it out': BOTH }],
    [`${TABLES} | 1,2,Ladies total,9650`, { 'No, leave it out': PAIRS }],
    [
      formula(`${TABLES.replace('Score', 'Score,Place')} | 1,2,Reds,9650`, 'D6', 9650, 'D2+D4'),
      { 'No, leave it out': PAIRS },
    ],
  ],
  [
    ...['Total Eclipse', 'Crown Ladies', 'Target Practice', 'George Best', 'Parminder'].map(
      (name) => [amid(`${name},3600`), sixth(name)],
    ),
    [below(' | Flo,3600'), sixth('Flo')],
    [formula(amid('Flo,3600'), 'B5', 3600, '1200+2400'), sixth('Flo')],
    [formula(amid('Flo,3600'), 'B5', 3600, 'SUM(C5:E5)'), sixth('Flo')],
    [formula(amid('Flo,3600'), 'B5', 3600, 'SUM(Throws!B2:B9)'), sixth('Flo')],
    ['Team,Score | Ladies,41 | Gents,35 | Juniors,28', 'Ladies 1/1, Gents 0.5/1, Juniors 0/1'],
    [
      `Round,${SEATS},Place | 1,1,Ann,41, | 1,1,Par,35, | 1,1,Cat,28,`,
      'Ann 1/1, Par 0.5/1, Cat 0/1',
    ],
  ],
);

describe('weeks that are stacked under a second header', () => {
  test.each([
    ['Player,Week 3,Week 4 | Ann,52,11 | Bob,33,19 | Cat,46,15', 'Bob 2.5/4, Ann 2/4, Cat 1.5/4'],
    ['Player,Week 3, | Cat,46, | Ann,52, | Bob,33,', WITH_THIRD['All of them']],
    ['Spring | Player,Week 3, | Cat,46, | Ann,52, | Bob,33,', WITH_THIRD['All of them']],
    ['Player,Week 3,Total | Ann,52,123 | Bob,33,112 | Cat,46,111', WITH_THIRD['All of them']],
  ])('are read: %s', async (block, standings) => {
    expect(await inShort(csv(`${Results} |  | ${block}`))).toBe(standings);
  });

  test.each([
    ['Player,Week 3, | Ann,52,11 | Bob,33,', /^7: The round is missing/],
    [
      'Player,Week 3,Week 4 | Ann,52, | Bob,33,19 | Ann,,15 | Cat,1,',
      /^9: "Ann" is already listed/,
    ],
    ['Player,Week 2,Week 3 | Ann,52,11 | Bob,33,19', /"Ann" is already in round 2/],
  ])('have their faults told: %s', async (block, fault) => {
    expect(await inShort(csv(`${Results} |  | ${block}`))).toMatch(fault);
  });
});
