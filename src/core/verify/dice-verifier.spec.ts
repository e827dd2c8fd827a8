import { exportOf, forged, playOut, receiptFor } from '../../../test/support/export.js';
import { Table } from '../../../test/support/table.js';
import { changeFirstDie } from '../../../test/support/tamper.js';
import { games } from '../../games/catalogue.js';
import { greedy } from '../../games/index.js';
import { hashText } from '../log/dice.js';
import { verifyExport } from './verify.js';

const withoutRules = (file, options) => verifyExport(file, { findGame() {}, ...options });
const honest = exportOf(
  playOut(new Table(greedy, { diceSource: 'SERVER', options: { target: 1000 } })),
);
const [STARTED, ROLL] = [3, 4];
const OTHER = hashText('other');

it.each(games)('finds no fault in a match of $name, and does not call it valid', (game) => {
  const file = exportOf(playOut(new Table(game, { diceSource: 'SERVER' }), 60));
  expect(withoutRules(file)).toMatchObject({
    valid: false,
    outcome: 'UNREADABLE',
    match: null,
    summary: expect.stringMatching(/scores were not checked: .*--game FILE.* No fault was found/),
  });
});

it('does not vouch for a false score, which it cannot see', () => {
  const file = forged(honest, (log) => (log.at(-1).scores[0] += 50));
  expect(withoutRules(file)).toMatchObject({ valid: false, outcome: 'UNREADABLE' });
});

const afterRoll = (log, body) =>
  log.splice(ROLL + 1, Infinity, { match: log[0].match, seq: ROLL + 1, at: log[ROLL].at, ...body });

it.each([
  ['a die', (log) => changeFirstDie(log[ROLL]), 'DICE', 'roll.dice'],
  ['a link', (log) => (log[ROLL].roll.link = OTHER), 'DICE', 'roll.link'],
  ['a missing link', (log) => delete log[ROLL].roll.link, 'DICE', 'roll.link'],
  ["a roll's number", (log) => log[ROLL].roll.n++, 'DICE', 'roll.n'],
  ['the commitment', (log) => (log[0].commitment = OTHER), 'DICE', 'roll.link'],
  ['a missing commitment', (log) => (log[0].commitment = null), 'DICE', 'commitment'],
  ['dice in another move', (log) => (log[ROLL].move = 'keep'), 'DICE', 'roll'],
  ['a seed', (log) => (log[STARTED].seats[0].seedHash = OTHER), 'SEATING', 'seats.0.seedHash'],
  ['the last link', (log) => (log.at(-1).end.nextLink = null), 'DICE', 'end.nextLink'],
  [
    'a second start',
    (log) => afterRoll(log, { type: 'started', seats: log[STARTED].seats }),
    'SEATING',
    null,
  ],
  [
    'a roll taken back',
    (log) => afterRoll(log, { type: 'undone', undoes: ROLL, by: 'APP', scores: [0, 0] }),
    'RULES',
    null,
  ],
])('catches %s', (_, change, check, field) => {
  const { fault } = withoutRules(forged(honest, change));
  expect(fault).toMatchObject({ outcome: 'INVALID', check, field });
});

it('holds the log against its hash chain, its receipt and what a player saved', () => {
  const edited = structuredClone(honest);
  edited.entries[ROLL].scores[0] = 50;
  const otherHistory = receiptFor(edited.entries[ROLL]);
  const checks = [
    withoutRules(edited),
    withoutRules({ ...honest, entries: honest.entries.slice(0, -1) }),
    withoutRules(honest, { receipts: [otherHistory] }),
    withoutRules(honest, { commitment: OTHER }),
    withoutRules(honest, { seed: 'never given' }),
  ].map(({ fault }) => `${fault.outcome} ${fault.check}`);
  expect(checks).toEqual([...Array(2).fill('INVALID CHAIN'), ...Array(3).fill('INVALID SAVED')]);
});
