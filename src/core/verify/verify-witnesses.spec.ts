import {
  exportOf,
  forged,
  operator,
  playOut,
  receiptFor,
  signerOf,
} from '../../../test/support/export.js';
import { idOf, Table } from '../../../test/support/table.js';
import { recordOf, required, WitnessedTable } from '../../../test/support/witnessed-table.js';
import { findGame } from '../../games/catalogue.js';
import { hashEntry } from '../log/canonical.js';
import { readKeys } from '../log/receipt.js';
import { verifyExport } from './verify.js';

const game = findGame('greedy');
const [league, sponsor, stranger] = ['league', 'sponsor', 'stranger'].map(signerOf);
const thumbprint = (signer) => signer.keys.keys[0].kid;
const VOID = { type: 'void', by: 'APP' };
const RULING = { type: 'rule', dispute: idOf(1), by: idOf(2), verdict: 'REJECTED', remedy: 'NONE' };

const newTable = (given) => new WitnessedTable(game, { names: ['league', 'sponsor'], ...given });
const inPlay = (moves = 6) => playOut(newTable(), moves);
const verify = (file, options) =>
  verifyExport(file, { findGame, keys: readKeys(operator.keys), ...options });
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const lastCall = ({ entries }) => entries.findLast(({ type }) => type === 'called');
const unclosed = (file) => ({
  ...file,
  witnesses: file.witnesses.map((each) => ({ ...each, closing: null })),
});
const resigned = (file) => ({
  ...file,
  receipt: receiptFor(file.entries.at(-1), stranger),
  keys: { keys: [...operator.keys.keys, ...stranger.keys.keys] },
});
const against = (file, record, options) =>
  verify(file, { witnesses: [required('league', record)], ...options });
const finding = (outcome, words) => ({
  outcome,
  fault: { check: 'WITNESS' },
  summary: expect.stringContaining(words),
});

const ended = inPlay().do(VOID);
const honest = ended.export();

it('names each witness by its thumbprint, and says when that counts', () => {
  const found = verify(honest, { witnesses: [required('sponsor')] });
  expect(found).toMatchObject({
    outcome: 'VALID',
    witnesses: [
      { thumbprint: thumbprint(league), name: 'league', required: false, closed: true },
      { thumbprint: thumbprint(sponsor), name: 'sponsor', required: true, record: null },
    ],
  });
  expect(codesOf(found)).toEqual(['WITNESS_TRUST', 'NAMES_NOT_SIGNED']);
});

describe.each([
  ['with the rules', {}],
  ['without them', { findGame: () => undefined }],
])('a verifier %s', (_, options) => {
  const seq = lastCall(ended).seq + 1;
  const claim = { match: ended.match.id, seq: seq - 1, hash: hashEntry(lastCall(ended)) };
  const header = { alg: 'EdDSA', kid: thumbprint(sponsor) };

  it.each([
    ['a link of its own choosing', (parts) => (parts[1].link = '0'.repeat(64)), 'is not the one'],
    ['an old link', (parts) => (parts[1] = ended.entries[5].roll.witnesses[1]), 'is not the one'],
    ['the witnesses out of order', (parts) => parts.reverse(), 'is not the one'],
    ['a witness left out', (parts) => parts.pop(), 'one link from each'],
    ['a witness too many', (parts) => parts.push(parts[0]), 'one link from each'],
    ["another's receipt", (parts) => (parts[1].receipt = parts[0].receipt), 'another key than'],
    [
      'a receipt for another entry',
      (parts) => (parts[1].receipt = receiptFor(ended.entries[4], sponsor)),
      'is for another entry',
    ],
    [
      'a message in a receipt',
      (parts) => (parts[1].receipt = sponsor.sign({ ...claim, note: 'hello' })),
      'further fields',
    ],
    [
      "a message in a receipt's header",
      (parts) => (parts[1].receipt = sponsor.sign(claim, { ...header, note: 'hello' })),
      'further fields',
    ],
  ])('refuses a roll with %s', (_, change, words) => {
    const file = forged(honest, (entries) => change(entries[seq].roll.witnesses));
    expect(verify(file, options)).toMatchObject({
      ...finding('INVALID', words),
      fault: { check: 'WITNESS', seq },
    });
  });

  it('refuses a closing that does not hold, and a witness that the log lacks', () => {
    const [first] = honest.witnesses;
    for (const [file, listed] of [
      [honest, { ...first, closing: receiptFor(lastCall(ended), league) }],
      [honest, { ...first, closing: receiptFor(ended.lastEntry, sponsor) }],
      [honest, { ...first, closing: true }],
      [honest, { ...first, key: stranger.keys.keys[0].x, closing: null }],
      [inPlay().export(), first],
    ]) {
      expect(verify({ ...file, witnesses: [listed] }, options)).toMatchObject(
        finding('INVALID', ''),
      );
    }
  });

  it('does not blame the operator for a copy that a stranger changed and signed', () => {
    const copy = resigned(unclosed(newTable().do(VOID).export()));
    const record = recordOf('league', ended.lastEntry);
    const found = against(copy, record, { ...options, keys: undefined });
    expect(found).toMatchObject(finding('INVALID', 'it is a forgery unless'));
    expect(found.summary + found.nextStep).not.toMatch(/two histories|prove/);
    expect(against(copy, record, { ...options, keys: readKeys(copy.keys) })).toMatchObject(
      finding('INVALID', 'the operator signed two histories'),
    );
  });

  it('refuses a server key that the server does not publish', () => {
    const file = newTable({ setup: { serverKey: stranger.keys.keys[0].x } }).export();
    expect(verify(file, options)).toMatchObject(finding('INVALID', "not among the server's"));
  });

  it.each([
    ['differs from the log', () => lastCall(newTable().call()), () => newTable().do(VOID)],
    ['is a call after the end', () => lastCall(inPlay(12)), () => ended],
    ['is an ending after the end', () => inPlay(12).do(VOID).lastEntry, () => ended],
  ])('accuses the operator only if it signed a record that %s', (_, entryOf, tableOf) => {
    const [entry, file] = [entryOf(), tableOf().export()];
    expect(against(file, recordOf('league', entry), options)).toMatchObject(
      finding('INVALID', 'the operator signed two histories'),
    );
    const record = recordOf('league', entry, stranger);
    const borrowed = [file.receipt, receiptFor(file.entries[0]), undefined];
    const elsewhere = operator.sign({ match: idOf(3), seq: entry.seq, hash: hashEntry(entry) });
    for (const serverReceipt of [record.serverReceipt, elsewhere, ...borrowed]) {
      expect(against(file, { ...record, serverReceipt }, options)).toMatchObject(
        finding('UNREADABLE', 'nothing shows who is right'),
      );
    }
  });
});

it('takes a record that is at the head or behind it', () => {
  const table = inPlay();
  for (const entry of [table.entries[4], lastCall(table)]) {
    const found = against(table.export(), recordOf('league', entry));
    expect([found.outcome, found.witnesses[0].record]).toEqual(['VALID', 'AGREES']);
    expect(codesOf(found)).not.toContain('NOT_NEWEST');
  }
});

it.each([
  ['a later call', inPlay(), lastCall(inPlay(12))],
  ['the ending', inPlay(), ended.lastEntry],
  ['a ruling that the server signed after the end', ended, inPlay().do(VOID).do(RULING).lastEntry],
])('warns that the log is not the newest if the record is %s', (_, table, entry) => {
  const found = against(table.export(), recordOf('league', entry));
  expect([found.outcome, codesOf(found)[0]]).toEqual(['VALID', 'NOT_NEWEST']);
});

it.each([
  ['no record', 'text'],
  ['an entry without a place', { entry: {} }],
  ['the record of another match', recordOf('league', lastCall(newTable({ seed: 1 }).call()))],
])('passes no judgement if a witness gives %s', (_, record) => {
  expect(against(honest, record)).toMatchObject(
    finding('UNREADABLE', 'not a record of this match'),
  );
});

it('warns if a witness has no record of a match that it has rolled for', () => {
  expect(codesOf(against(honest, null))).toContain('NO_RECORD');
  expect(codesOf(against(newTable().export(), null))).not.toContain('NO_RECORD');
});

it('says which required witness the match lacks', () => {
  const witnesses = [required('league'), { ...required('stranger'), label: 'stranger.json' }];
  expect(verify(honest, { witnesses })).toMatchObject(
    finding('UNREADABLE', 'stranger.json is not among'),
  );
  expect(against(exportOf(new Table(game, { diceSource: 'SERVER' })))).toMatchObject(
    finding('UNREADABLE', `${thumbprint(league)} is not among`),
  );
});

it('proves a swap from the record of the witness that was left out', () => {
  const swapped = playOut(newTable({ names: ['stranger'] }), 6).export();
  expect(against(swapped, recordOf('league', ended.entries[4]))).toMatchObject(
    finding('INVALID', 'two histories'),
  );
});

it('wants a required witness to have closed the match, in the file or in its record', () => {
  const file = unclosed(inPlay().do(VOID).do(RULING).export());
  const alone = verify(file);
  expect([alone.outcome, codesOf(alone)[0]]).toEqual(['VALID', 'NOT_CLOSED']);
  const closing = recordOf('league', ended.lastEntry);
  const unsigned = { ...closing, receipt: closing.serverReceipt };
  for (const record of [undefined, null, recordOf('league', lastCall(ended)), unsigned]) {
    expect(against(file, record)).toMatchObject(
      finding('UNREADABLE', `${thumbprint(league)} has not closed`),
    );
  }
  expect(against(file, closing)).toMatchObject({
    outcome: 'VALID',
    witnesses: [{ closed: true }, { closed: false }],
  });
});

it.each([VOID, { ...RULING, verdict: 'UPHELD', remedy: 'VOID' }])(
  'warns of a roll that was called and not made, before a $type',
  (command) => {
    const found = verify(newTable().call().do(command).export());
    expect([found.outcome, codesOf(found)[0]]).toEqual(['VALID', 'CALL_NOT_MADE']);
  },
);

it('warns of a signing key that neither the reader nor the witnesses know', () => {
  const copy = resigned(honest);
  expect(codesOf(verify(copy, { keys: undefined }))[0]).toBe('KEY_NOT_WITNESSED');
  expect(codesOf(verify(copy, { keys: readKeys(copy.keys) }))).not.toContain('KEY_NOT_WITNESSED');
  expect(codesOf(verify(honest, { keys: undefined }))).not.toContain('KEY_NOT_WITNESSED');
});

it('warns that a ruling which changed the result after the end is not witnessed', () => {
  const amend = { ...RULING, verdict: 'UPHELD', remedy: 'AMEND', places: [2, 1], scores: [0, 0] };
  const isWarned = (file) => codesOf(verify(file)).includes('RULING_NOT_WITNESSED');
  expect(isWarned(inPlay().do(VOID).do(amend).export())).toBe(true);
  expect(isWarned(inPlay().do(VOID).do(RULING).export())).toBe(false);
  expect(
    isWarned(
      inPlay()
        .do({ ...RULING, verdict: 'UPHELD', remedy: 'VOID' })
        .export(),
    ),
  ).toBe(false);
  const plain = playOut(new Table(game, { diceSource: 'SERVER' }), 2);
  expect(isWarned(exportOf(plain.do(VOID).do(amend)))).toBe(false);
});
