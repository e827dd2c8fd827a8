import {
  exportOf,
  forged,
  operator,
  playOut,
  receiptFor,
  signerOf,
} from '../../../test/support/export.js';
import { idOf, Table } from '../../../test/support/table.js';
import { describeVerification } from '../../cli/verify/report.js';
import { findGame } from '../../games/catalogue.js';
import { greedy } from '../../games/index.js';
import { hashText } from '../log/dice.js';
import { readKeys } from '../log/receipt.js';
import { verifyExport } from './verify.js';

const newTable = (more) =>
  new Table(greedy, { diceSource: 'SERVER', options: { target: 1000 }, ...more });
const table = playOut(newTable());
const honest = exportOf(table);
const verify = (saved, file = honest) => verifyExport(file, { findGame, ...saved });
const [early, late] = [1, 6].map((seq) => receiptFor(honest.entries[seq]));
const [firstSeed, lastSeed] = table.players.map((id) => `seed of ${id}`);
const [commitment] = table.links;
const mistyped = (text, at) =>
  text.slice(0, at) + (text[at] === 'a' ? 'b' : 'a') + text.slice(at + 1);

it.each([
  ['wrapped over lines', [early, late].map((jws) => jws.replace(/.{60}/g, '$&\r\n  ')).join('\n')],
  ['quoted in a mail', `> ${early.replace(/.{70}/g, '$&\n> ')}\n> ${late}`],
  ['labelled', `Receipt 1: ${early}\nReceipt 2. ${late} thanks`],
  ['in a JSON list', JSON.stringify([early, late], null, 2)],
  ["in the SDK's evidence", JSON.stringify({ receipts: [early, late], seeds: [lastSeed] })],
])('receipts %s just work', (_, text) => {
  expect(verify({ receipts: [text] })).toMatchObject({ valid: true, confirmed: { receipts: 2 } });
});

it.each([
  ['a receipt cut short', { receipts: [late.slice(0, -9)] }, 'your receipt could not be read'],
  [
    'a receipt without its start',
    { receipts: [`${early} ${late.slice(9)}`] },
    'receipt 2 of 2 could not',
  ],
  [
    'a cut receipt before a whole one',
    { receipts: [`${early.slice(0, 120)}\n${late}`] },
    'receipt 1 of 2 could not',
  ],
  ['no receipt at all', { receipts: [''] }, 'could not be read'],
  [
    "another match's receipt",
    { receipts: [receiptFor(newTable({ seed: 1 }).lastEntry)] },
    'another match',
  ],
  ['a mistyped commitment', { commitment: mistyped(commitment, 30) }, 'copied wrongly'],
  ['half a commitment', { commitment: commitment.slice(0, 20) }, 'could not be read'],
  ['a seed with a stray space', { seed: `${lastSeed} ` }, 'stray spaces'],
  ['an empty seed', { seed: '' }, 'empty'],
  ["a seed's hash", { seed: hashText(lastSeed) }, 'fingerprint'],
])('%s is a slip, and neither a fault nor a pass', (_, saved, words) => {
  const found = verify(saved);
  expect(found).toMatchObject({ valid: false, outcome: 'UNREADABLE', logHolds: 'EVERYTHING' });
  expect(found.summary).toMatch(new RegExp(`^The log verifies; .*${words}`));
  expect(describeVerification('file', found)).toMatch(/^CHECK WHAT YOU SAVED/);
});

it('no one mistyped character of a receipt is taken for fraud', () => {
  const short = forged(honest, (log) => log.splice(2));
  const receipts = [...early].map((_, at) => mistyped(early, at));
  expect(verify({ receipts }, short)).toMatchObject({
    outcome: 'UNREADABLE',
    confirmed: { receipts: 0 },
  });
});

it('a slip does not hide a fault', () => {
  const rewritten = forged(honest, (log) => (log[5].by = 'APP'));
  expect(verify({ receipts: ['junk', late] }, rewritten).outcome).toBe('INVALID');
});

describe('a forged file with a genuine receipt', () => {
  const stranger = signerOf('stranger');
  const file = forged(honest, (log) => (log[5].by = 'APP'), stranger);

  it.each([{}, { keys: readKeys(operator.keys) }])('is blamed', (options) => {
    expect(verify({ receipts: [early], ...options }, file)).toMatchObject({
      outcome: 'INVALID',
      summary: expect.stringMatching(
        /^(This file does not come from|The log is not signed by) the server/,
      ),
      nextStep: expect.stringContaining('Do not rely on this file'),
    });
  });

  it('is doubted when it lists the genuine key beside its own', () => {
    const keys = { keys: [...stranger.keys.keys, ...operator.keys.keys] };
    expect(verify({ receipts: [early] }, { ...file, keys }).warnings[0].code).toBe('KEY_CHANGED');
  });
});

it('a file that may be older than a receipt is not called cut short', () => {
  const older = forged(honest, (log) => log.splice(5));
  expect(verify({ receipts: [late], fileMayBeOlder: true }, older).outcome).toBe('UNREADABLE');
});

it.each([
  [{}, null, false, 'Player 1 was the last'],
  [{ seed: firstSeed }, false, false, 'did not come last: Player 1 gave a seed after you'],
  [{ seed: lastSeed, receipts: [late] }, true, false, 'would show that the operator could not'],
  [{ seed: lastSeed, receipts: [early], refusedSeeds: ['a'] }, true, false, '2 sets of dice'],
  [{ seeds: [firstSeed, lastSeed], receipts: [early] }, true, true, 'nobody chose the dice'],
])('says whose seed came last: case %#', (saved, isYours, nobodyChose, words) => {
  expect(verify(saved).lastSeed).toEqual({
    player: table.players[1],
    isYours,
    nobodyChose,
    message: expect.stringContaining(words),
  });
});

it('a seed does not come last when someone leaves the lobby after it', () => {
  const lobby = newTable({ lobby: true });
  const players = [0, 1, 2].map((n) => idOf(`player ${n}`));
  for (const player of players)
    lobby.do({ type: 'join', player, seedHash: hashText(player), bot: null });
  lobby.do({ type: 'leave', player: players[0], reason: 'RESIGNED', by: 'PLAYER' });
  const file = exportOf(lobby.do({ type: 'start' }));
  expect(verify({ seed: players[2] }, file).lastSeed.message).toContain('left the lobby after you');
  expect(verify({ seed: players[0] }, file).valid).toBe(true);
});

it('an amended match says so beside its scores', () => {
  const ruling = { dispute: idOf('dispute'), by: idOf('key'), verdict: 'UPHELD', remedy: 'AMEND' };
  const found = verify(
    {},
    exportOf(playOut(newTable()).do({ type: 'rule', ...ruling, scores: [1, 2] })),
  );
  expect(found.summary).toContain('by that ruling Player 1 won');
  expect(describeVerification('file', found)).toContain(
    `Player 0 (amended from ${table.scores[0].toLocaleString('en')}, place ${table.places[0]})`,
  );
});
