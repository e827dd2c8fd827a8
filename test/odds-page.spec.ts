import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { ROLLBOOK } from '../scripts/local-server.mjs';
import { findGame } from '../src/games/catalogue.js';
import { solved } from './support/solved.js';
import { strategyOf } from './support/strategies.js';

const page = readFileSync('docs/odds.md', 'utf8');

test('the page on odds gives every field, with its figure for default options', async () => {
  const stated = {};
  let gameId;
  for (const [, id, field, figures] of page.matchAll(
    /^\| (?:`([\w-]+)`)? +\| `(\w+)` .*\| ([\d., ]+)\|$/gm,
  )) {
    gameId = id ?? gameId;
    const toLastDigit = (figure) =>
      expect.closeTo(Number(figure), figure.split('.')[1].length - 0.01);
    const values = figures.trim().split(', ').map(toLastDigit);
    stated[gameId] = { ...stated[gameId], [field]: values.length > 1 ? values : values[0] };
  }

  expect(Object.keys(stated)).toHaveLength(5);
  for (const [id, odds] of Object.entries(stated)) {
    expect(solved(findGame(id), strategyOf({ id })).odds).toEqual(odds);
  }
});

test('its simulation prints what it shows', () => {
  const [, command, shown] = /\$ rollbook (simulate .*)\n([^`]*)/.exec(page);
  const printed = execFileSync(process.execPath, [ROLLBOOK, ...command.split(' ')], {
    encoding: 'utf8',
  });
  expect(printed).toBe(shown);
});

test('it gives the odds of the house rules of 10,000', () => {
  const rows = [...page.matchAll(/^\| ([56]) +\| (true|false) +\| ([\d.]+) +\| ([\d.]+) +\|$/gm)];
  expect(rows).toHaveLength(3);
  for (const [, dice, mustRoll, ...figures] of rows) {
    const options = { diceCount: Number(dice), mustRollHotDice: mustRoll === 'true' };
    const { odds } = solved(findGame('greedy'), strategyOf({ id: 'greedy' }), options);
    expect([odds.expectedScore.toFixed(1), odds.turnZilchChance.toFixed(3)]).toEqual(figures);
  }
});
