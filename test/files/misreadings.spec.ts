import { defaultRules } from '../../src/core/tournaments/rules.shapes.js';
import { newEntrant, newTable } from '../../src/core/tournaments/state.js';
import { planImport, planInSteps } from '../../src/server/spreadsheets/plan/import-plan.js';
import { readResults } from '../../src/server/spreadsheets/read-results.js';
import { csv, inShort, read } from '../support/result-files.js';

const PAIRS = 'Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1';
const MERGED = 'Ada 1/1, Bo 0.67/1, Cy 0.33/1, Di 0/1';
const OPPONENTS =
  'Round,Player,Opponent,Score | 1,Ada,Bo,90 | 1,Cy,Di,70 | 1,Bo,Ada,80 | 1,Di,Cy,60';
const WEEKS = 'Player,R1,R2 | Ada,900,300 | Bo,700,800 | Cy,500,100';
const RIGHT = 'Bo 1.5/2, Ada 1.5/2, Cy 0/2';
const any = expect.any(String);

test.each([
  [OPPONENTS, PAIRS],
  [
    'Round,Player,Opponent,Score,Opponent score | 1,Ada,Bo,90,80 | 1,Bo,Ada,80,90',
    'Ada 1/1, Bo 0/1',
  ],
  [OPPONENTS.replace('Opponent', 'vs.'), PAIRS],
  [`${OPPONENTS} | 1,Ed,BYE,`, 'Ada 1/1, Cy 1/1, Ed 1/0, Bo 0/1, Di 0/1'],
  ['Player,Opponent,Score | Ada,Bo,90 | Bo,Ada,80 | Ada,Bo,70 | Bo,Ada,60', 'Ada 2/2, Bo 0/2'],
  [
    'Player,Opponents,Score | Ada,Bo & Cy,90 | Bo,Cy & Ada,80 | Cy,Ada & Bo,70',
    'Ada 1/1, Bo 0.5/1, Cy 0/1',
  ],
  ['Player,R1 | Division A | Ada,90 | Bo,80', 'Ada 1/1, Bo 0/1'],
  ['Player,R1 | Ada,90 | Joy Division | Bo,80', 'Ada 1/1, Bo 0/1, Joy Division 0/0'],
  ['Table,Player,Score | 1,Ada,90 | 1,Bo,80 |  | 1,Cy,70 | 1,Di,60', MERGED],
  ['Round,Player,Score | 1,Ada,90 | 1,Bo,80 |  | 2,Cy,70 | 2,Di,60', PAIRS],
  ['Player,R1 | Ann,90 | Ann*,80', 'Ann 1/1, Ann* 0/1'],
  [
    'Round,Player,Points,Total | 1,Ada,90,170 | 1,Bo,70,130 | 2,Ada,80,170 | 2,Bo,60,130',
    'Ada 2/2, Bo 0/2',
  ],
])('%s is read with no question', async (text, expected) => {
  expect(await inShort(csv(text))).toBe(expected);
});

test("a marked name under an export's headings is entered, with a note", async () => {
  const text = 'Round,Table,Player,Score,Place | 1,1,Ann*,9, | 1,1,Bo,8, | 2,1,Ann,7, | 2,1,Bo,6,';
  expect((await read(csv(text))).notes).toEqual([expect.stringMatching(/only a mark.*"Ann\*"/)]);
});

test('an opponent who has no row is a fault', async () => {
  expect(await inShort(csv(`${OPPONENTS} | 1,Ed,Flo,50`))).toMatch(/^6: .*"Ed" as an opponent/);
});

test.each([
  ['Round,Player,Score | 1,Ada,90 | 1,Bo,80 |  | 1,Cy,70 | 1,Di,60', /blocks/, PAIRS, MERGED],
  ['Player,R1 | Division A | Ada,90 | Bo,80 | Division B | Cy,70 | Di,60', /blocks/, PAIRS, MERGED],
  [
    'Gold | Player,R1 | Ada,90 | Bo,80 |  | Silver | Player,R1 | Cy,70 | Di,60',
    /blocks/,
    PAIRS,
    MERGED,
  ],
  ['Player,R1 | Gold | Ada,90 | Bo,80 |  | Silver | Cy,70 | Di,60', /blocks/, PAIRS, any],
  [
    'Table,Player,Score | Div 1 | 1,Ada,90 | 1,Bo,80 | Div 2 | 1,Cy,70 | 1,Di,60',
    /blocks/,
    PAIRS,
    MERGED,
  ],
  ['Division,Player,R1 | A,Ada,90 | A,Bo,80 | B,Cy,70 | B,Di,60', /"Division"/, PAIRS, MERGED],
  [`${WEEKS} | Pot,1600,1100`, /"Pot" always has the best 2 of the scores above/, RIGHT, any],
  [`${WEEKS} | Pot,1200,900`, /"Pot" always has the sum of some/, RIGHT, any],
  [`${WEEKS} | Reds,1200,900 | Di,0,0`, /"Reds"/, expect.not.stringContaining('Reds'), any],
  [
    'Table,Player,Score | 1,Ada,90 | 1,Bo,80 | 1,Cy,70 | 1,SUM,160',
    /"SUM"/,
    'Ada 1/1, Bo 0.5/1, Cy 0/1',
    any,
  ],
  [
    'Round,Table,Player,Score,Place | 1,1,Ada,90, | 1,1,Bo,80, | 1,1,Cy,70, | 1,1,SUM,170,',
    /"SUM"/,
    'Ada 1/1, Bo 0.5/1, Cy 0/1',
    any,
  ],
  [
    'Table,Player,Points,Dice total | 1,Ada,3,70 | 1,Bo,0,20 | 2,Cy,3,90 | 2,Di,0,60',
    /"Dice total" and "Points"/,
    'Cy 1/1, Ada 1/1, Di 0/1, Bo 0/1',
    PAIRS,
  ],
  [
    'Round,Player,Score | 1,Ann*,90 | 1,Bob,80 | 2,Ann,20 | 2,Bob (W),60',
    /"Ann\*", "Bob \(W\)" the same/,
    'Bob 1/2, Ann 1/2',
    'Ann* 1/1, Bob (W) 1/1, Bob 0/1, Ann 0/1',
  ],
  [
    'Round,Player,Score | 1,Ada.,90 | 1,Bo,80 | 2,Ada,70 | 2,Bo,60',
    /"Ada\."/,
    'Ada 2/2, Bo 0/2',
    any,
  ],
  ['Player,R1 | Ada,45* | Bo,30', /"45\*" has a mark/, 'Ada 1/1, Bo 0/1'],
  ['Round,Who,Score | 1,Ada,45 | 1,Bo,30', /no Player column/, 'Ada 1/1, Bo 0/1'],
])('%s is asked about, and each answer settles it', async (text, question, ...expected) => {
  const { doubt } = await read(csv(text));
  expect(doubt?.question).toMatch(question);
  const outcomes = await Promise.all(doubt.choices.map(({ layout }) => inShort(csv(text), layout)));
  expect(outcomes).toEqual(expected);
  expect(outcomes.join()).not.toContain('?');
});

describe('planning', () => {
  const tables = [newTable('a', '1', ['Di', 'Cy']), newTable('b', '2', ['Ada', 'Bo'])];
  const target = {
    rules: defaultRules('TABLES'),
    diceSource: 'PHYSICAL',
    entrants: ['Ada', 'Bo', 'Cy', 'Di'].map((id) => newEntrant({ id, name: id })),
    applicants: [],
    rounds: [{ number: 1, isFinal: false, tables, byes: [] }],
  };
  const file = (text) => readResults(Buffer.from(csv(text)));

  test('gives pairs of opponents the tables at which they were seated', async () => {
    const { after } = planImport(target, await file(OPPONENTS), () => 'new');
    const scores = after.rounds[0].tables.map(({ result }) => result.map(({ score }) => score));
    expect(scores).toEqual([
      [60, 70],
      [90, 80],
    ]);
  });

  test('can be left after the entrants and after each round', async () => {
    const rounds = await file('Player,R1,R2,R3 | Ada,9,8,7 | Bo,5,6,4');
    expect([...planInSteps({ ...target, rounds: [] }, rounds, () => 'new')]).toHaveLength(4);
  });
});
