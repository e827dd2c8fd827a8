import { createHash } from 'node:crypto';
import { chainOf, idOf, Table } from '../../../test/support/table.js';
import { findGame } from '../../games/catalogue.js';
import { drawDice } from '../log/dice.js';
import { DiceVerifier } from '../verify/dice-verifier.js';
import { LogVerifier } from '../verify/log-verifier.js';
import { CALL_LIFETIME_MS } from './call.js';
import { clockAction, deadlineOf } from './clock.js';

const game = findGame('greedy');
const keyOf = (name) => createHash('sha256').update(name).digest('base64url');
const chains = ['league', 'sponsor'].map((name) => chainOf(idOf('match 0'), 20, name));

function witnessed(setup) {
  const witnesses = chains.map(([commitment]) => ({ key: keyOf(commitment), commitment }));
  return new Table(game, {
    diceSource: 'SERVER',
    setup: { format: 'rollbook/2', serverKey: keyOf('server'), witnesses, ...setup },
  });
}

const call = (by = 'PLAYER', seat = 0) => ({ type: 'call', seat, by, input: {} });

function rollFor({ match: { call } }, changes) {
  const witnesses = chains.map((chain) => ({ link: chain[call.n], receipt: 'a receipt' }));
  const { seat, by, input } = call;
  return { type: 'move', move: 'roll', seat, by, input, witnesses, ...changes };
}

it("takes a roll's dice from the server's link and every witness's", () => {
  const table = witnessed().do(call());
  expect(table.lastEntry).toMatchObject({ type: 'called', seat: 0, by: 'PLAYER', input: {}, n: 1 });
  expect([table.turnSeat, table.legalMoves]).toEqual([null, []]);

  table.do(rollFor(table));
  const mix = createHash('sha256')
    .update('rollbook/1/witnessed\0')
    .update(Buffer.from(table.match.mix + chains[0][1] + chains[1][1], 'hex'))
    .digest('hex');
  expect(table.lastEntry.roll.dice).toEqual(drawDice(table.links[1], mix, 1, 6));
  expect(table.match.call).toBeUndefined();
  expect(table.replay.match).toEqual(table.match);
});

it('allows a call exactly where the roll would be, and no roll without one', () => {
  const table = witnessed();
  expect(table.attempt(call('PLAYER', 1)).code).toBe('NOT_YOUR_TURN');
  expect(table.attempt({ ...call(), thrown: [1] }).detail).toMatch(/leave them out/);
  expect(table.refusalOf('roll')).toBe('a witnessed roll must be called first');
  const plain = new Table(game, { diceSource: 'SERVER' });
  expect(plain.attempt(call()).detail).toBe('a roll is called only in a witnessed match');
});

it('lets only the roll that was called, or a void, follow a call', () => {
  const table = witnessed().do(call());
  const ruling = { type: 'rule', dispute: idOf(1), by: idOf(2), verdict: 'UPHELD' };
  const resign = { type: 'leave', player: table.players[0], reason: 'RESIGNED', by: 'PLAYER' };
  for (const command of [call(), resign, { ...ruling, remedy: 'NONE' }]) {
    expect(table.attempt(command).code).toBe('UNAVAILABLE');
  }
  for (const changes of [{ seat: 1 }, { by: 'APP' }, { move: 'bank' }]) {
    expect(table.attempt(rollFor(table, changes)).detail).toMatch(/only the roll that was called/);
  }
  const { witnesses } = rollFor(table);
  expect(table.attempt(rollFor(table, { witnesses: witnesses.slice(1) })).detail).toBe(
    'the roll needs one link from each witness',
  );
  for (const command of [
    { type: 'void', by: 'APP' },
    { ...ruling, remedy: 'VOID' },
  ]) {
    const { match, entry } = table.attempt(command);
    expect([entry.end.reason, match.call]).toEqual(['VOIDED', undefined]);
  }
});

it('stops the clock during a call, and lets it void one that is a day old', () => {
  const table = witnessed({ moveSeconds: 10 }).do(call());
  table.now += CALL_LIFETIME_MS - 1;
  expect(deadlineOf(table.match)).toBeNull();
  expect(clockAction(table.match, new Date(table.now).toISOString())).toBeNull();
  expect(table.attempt({ type: 'void', by: 'CLOCK' }).detail).toMatch(/open for a day/);
  table.now += 1;
  expect(table.attempt({ type: 'void', by: 'CLOCK' }).entry.end.reason).toBe('VOIDED');
  table.do(rollFor(table));
  expect(deadlineOf(table.match)).toBe(table.now + 10_000);
});

it('counts a takeover by the clock once, however many calls it makes', () => {
  const table = witnessed({ moveSeconds: 10 });
  expect(table.attempt(call('CLOCK')).detail).toMatch(/had no right/);
  table.now += 10_000;
  let calls = 0;
  while (table.turnSeat === 0) {
    const moves = table.legalMoves;
    const { move, input } = moves.find((each) => each.move === 'roll') ?? moves[0];
    if (move !== 'roll') table.do(table.moveCommand(move, input, 'CLOCK'));
    else table.do({ ...call('CLOCK'), input }).do(rollFor(table));
    calls += Number(move === 'roll');
  }
  expect(calls).toBeGreaterThan(1);
  expect(table.match.seats[0].missed).toBe(1);
});

describe.each([
  ['with the rules', () => new LogVerifier(findGame)],
  ['without them', () => new DiceVerifier()],
])('a verifier %s', (_, verifier) => {
  const [created] = witnessed().entries;

  it.each(['rollbook/3', null, 2])('passes no judgement on the format %p', (format) => {
    const fault = verifier().push({ ...created, format, commitment: 0.5 });
    expect(fault).toMatchObject({ outcome: 'UNREADABLE', seq: 0, field: 'format' });
  });

  it.each([
    ['no witnesses', ({ witnesses, ...rest }) => rest],
    ['no format', ({ format, ...rest }) => rest],
    [
      'one witness twice',
      (each) => ({ ...each, witnesses: [0, 0].map((at) => each.witnesses[at]) }),
    ],
    ['physical dice', (each) => ({ ...each, diceSource: 'PHYSICAL', commitment: null })],
  ])('refuses a witnessed entry 0 with %s', (_, change) => {
    expect(verifier().push(change(created))).toMatchObject({ outcome: 'INVALID', check: 'DICE' });
  });
});
