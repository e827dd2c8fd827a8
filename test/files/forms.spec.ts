// A row for each table, and what web forms add.
import { csv, inShort } from '../support/result-files.js';

describe('a row for each table', () => {
  const SENT = 'ID,Start time,Completion time,Email,Name';

  test.each([
    `${SENT},Round,Player 1,Score 1,Player 2,Score 2 | 1,20:10,20:11,anonymous,,1,Ann,41,Bob,35 | 2,20:15,20:16,anonymous,,2,Ann,44,Bob,30`,
    `${SENT},Round,Table,Player 1 name,Player 1 score,Player 2 name,Player 2 score | 1,20:10,20:11,,Ann,1,1,Ann,41,Bob,35 | 2,20:15,20:16,,Bob,2,1,Ann,44,Bob,30`,
    'Timestamp,Week,Player 1,Player 2,Who won? | 6/1/26 20:10,1,Ann,Bob,Ann | 13/1/26 20:15,2,Bob,Ann,Ann',
    'Week,Home,,,,Away | 1,Ann,41,v,35,Bob | 2,Bob,30,v,44,Ann',
    'Ronda,Jugador 1,Puntos 1,Jugador 2,Puntos 2 | 1,Ann,41,Bob,35 | 2,Bob,30,Ann,44',
    'Ronde,Speler 1,Punten 1,Speler 2,Punten 2 | 1,Ann,41,Bob,35 | 2,Bob,30,Ann,44',
  ])('is read from %j', async (text) => {
    expect(await inShort(csv(text))).toBe('Ann 2/2, Bob 0/2');
  });

  test.each([
    'Week,Home,Result,Away | 1,Ada,90-70,Bo | 2,Bo,20 – 80,Ada | 3,Ada,v,Bo',
    'Week,Player 1,Player 2,Score | 1,Ada,Bo,90:70 | 2,Bo,Ada,20:80',
  ])('has both scores in one cell in %j', async (text) => {
    expect(await inShort(csv(text))).toBe('Ada 2/2, Bo 0/2');
  });

  test('one score where two are due is a bad row', async () => {
    const text = 'Home,Result,Away | Ada,90-70,Bo | Cy,52,Di';
    expect(await inShort(csv(text))).toBe('3: The result "52" is not two scores, such as 52-31.');
  });
});

test.each([
  ['Player', ''],
  ['Your name', ''],
  ['Player', 'Captain'],
])("a form's column %s goes before the Name that the form adds: '%s'", async (heading, sender) => {
  const row = (name, score) => `6 Jan 21:01,6 Jan 21:02,anonymous,${sender},${name},1,${score}`;
  const file = `Start time,Completion time,Email,Name,${heading},Week,Score | ${row('Ada', 90)} | ${row('Bo', 70)}`;
  expect(await inShort(csv(file))).toBe('Ada 1/1, Bo 0/1');
});

test.each([
  'Table,Player 1,Score 1,Points 1,Player 2,Score 2,Points 2 | 1,Ada,7,2,Bo,3,0 | 2,Cy,9,2,Di,8,0',
  'Week,Your name,Your score,Opponent 1,Opponent 1 score | 1,Ada,7,Bo,3 | 1,Cy,9,Di,8',
])('a row is a table in %s', async (text) => {
  expect(await inShort(csv(text))).toBe('Cy 1/1, Ada 1/1, Di 0/1, Bo 0/1');
});
