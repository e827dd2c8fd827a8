import fc from 'fast-check';
import { exportOf, forged, operator, playOut, signerOf } from '../../../test/support/export.js';
import { junk, pathsIn, put, valueAt } from '../../../test/support/json-paths.js';
import { withSigningPlayers } from '../../../test/support/signing-table.js';
import { idOf, Table } from '../../../test/support/table.js';
import { recordOf, required, WitnessedTable } from '../../../test/support/witnessed-table.js';
import { nativePrimitives } from '../../server/platform/native-primitives.js';
import { findGame, games } from '../../games/catalogue.js';
import { hashText } from '../log/dice.js';
import { primitives, usePrimitives } from '../log/primitives.js';
import { verifyExport } from './verify.js';

const verify = (file, options) => verifyExport(file, { findGame, ...options });

// A witnessed or signed log has dozens of signatures to check.
const before = primitives;
beforeAll(() => usePrimitives(nativePrimitives));
afterAll(() => usePrimitives(before));

const signing = (Kind) => (game, given) =>
  withSigningPlayers(new Kind(game, { ...given, lobby: true }));
const KINDS = {
  plain: (game, given) => new Table(game, given),
  witnessed: (game, given) => new WitnessedTable(game, { ...given, names: ['league', 'sponsor'] }),
  signed: signing(Table),
  'witnessed and signed': signing(WitnessedTable),
};

/** A match with a little of everything: moves, the clock, a resignation, an ending and a ruling. */
function eventfulMatch(game, newTable = KINDS.plain) {
  const table = newTable(game, { diceSource: 'SERVER', seats: 4, setup: { moveSeconds: 30 } });
  table.now += 30_000;
  table.do(table.moveCommand(table.legalMoves[0].move, table.legalMoves[0].input, 'CLOCK'));
  playOut(table.resign(3), 8);
  if (table.turnSeat !== null) table.do({ type: 'void', by: 'APP' });
  const ruling = { dispute: idOf('dispute'), by: idOf('key'), verdict: 'UPHELD', remedy: 'AMEND' };
  table.do({ type: 'rule', ...ruling, scores: [4, 3, 2, 1] });
  return table.export?.() ?? exportOf(table);
}

const WORDS = [
  'PLAYER',
  'HOST',
  'APP',
  'BOT',
  'CLOCK',
  'EXPERT',
  'PHYSICAL',
  'TIMEOUT',
  'REJECTED',
  'VOID',
  'PLAYED_OUT',
  'roll',
  'bank',
  'voided',
  'slam',
];

/** Values that could pass for this one. */
function liesAbout(value) {
  if (value === null) return [0, 1, idOf('lie'), hashText('lie'), 'CASUAL', []];
  if (typeof value === 'boolean') return [!value];
  if (typeof value === 'number') return [value + 1, value - 1, value + 50, value * 2 + 2];
  if (Array.isArray(value)) return [[...value, value[0] ?? 1], value.toReversed(), []];
  if (typeof value === 'object') return [{}];
  if (value.length === 64) return [hashText(value)];
  if (value.length === 128) return [hashText(value).repeat(2)];
  if (value.length === 43) return [operator.keys.keys[0].x, signerOf('lie').keys.keys[0].x];
  if (value.startsWith('eyJ'))
    return [operator.sign({}), value.replace(/[^.]{8}(?=.{8}$)/, 'AAAAAAAA')];
  if (value.length === 36) return [idOf(value), idOf('player 1')];
  if (!value.endsWith('Z')) return WORDS;
  return [-1, 1, 60_000].map((shift) => new Date(Date.parse(value) + shift).toISOString());
}

// What a lie can change and still leave a history that could have happened. No die, link, seed,
// event, or score or place from play is among them.
const OPEN_TO_CHOICE =
  /^(\w+\.at|created\.(app|tournament|table|options\.\w+|rollLimit|moveSeconds|missedTurns)|(move|left)\.by|move\.input(\..+)?|ruling\.(dispute|by|(places|scores)(\.\d+)?))$/;

const CASES = [
  ...games.map((game) => ({ game, kind: 'plain' })),
  ...Object.keys(KINDS)
    .slice(1)
    .map((kind, at) => ({ game: games[at], kind })),
];

describe.each(CASES)('in a $kind match of $game.name', ({ game, kind }) => {
  const honest = eventfulMatch(game, KINDS[kind]);
  // A player's signature, or a witness's, fixes all that came before it.
  const lastSigned = honest.entries.findLastIndex(
    (entry) => entry.signature ?? (honest.witnesses && entry.end),
  );
  // The liar rewrites each `prev` after the first anyway, so changing one changes nothing.
  const paths = pathsIn(honest.entries).filter(
    ([seq, key]) => key && (key !== 'prev' || seq === '0'),
  );

  it('the honest log verifies', () => {
    expect(verify(honest, { receipts: [honest.receipt] }).fault).toBeNull();
  });

  it('a lie about any field fails, or is a legal history that a saved receipt exposes', () => {
    const lie = fc
      .constantFrom(...paths)
      .chain((path) =>
        fc.tuple(
          fc.constant(path),
          fc.constantFrom(undefined, null, ...liesAbout(valueAt(honest.entries, path))),
        ),
      );
    const outcomes = new Set();
    const property = fc.property(lie, ([path, value]) => {
      fc.pre(JSON.stringify(value) !== JSON.stringify(valueAt(honest.entries, path)));
      const file = forged(honest, (entries) => put(entries, path, value));
      const { outcome, fault } = verify(file);
      outcomes.add(outcome);
      if (fault) return void expect(fault.seq).toBeGreaterThanOrEqual(Number(path[0]));
      const field = [honest.entries[path[0]].type, ...path.slice(1)].join('.');
      expect(Number(path[0])).toBeGreaterThanOrEqual(lastSigned);
      if (!field.endsWith('.signature')) expect(field).toMatch(OPEN_TO_CHOICE);
      expect(verify(file, { receipts: [honest.receipt] }).fault.check).toBe('SAVED');
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
    expect([...outcomes]).toEqual(expect.arrayContaining(['VALID', 'INVALID']));
  });

  it('any JSON, anywhere in the file, gets an answer and not an exception', () => {
    const property = fc.property(fc.constantFrom(...pathsIn(honest)), junk, (path, json) => {
      const file = JSON.parse(JSON.stringify(honest));
      put(file, path, JSON.parse(json));
      const { valid, fault } = JSON.parse(JSON.stringify(verify(file)));
      expect(valid).toBe(fault === null);
      if (valid) expect(JSON.stringify(file.entries)).toBe(JSON.stringify(honest.entries));
    });
    fc.assert(property, { seed: 2, numRuns: 120 });
  });
});

it("no change to a witness's record gets an honest operator accused, or an exception", () => {
  const honest = eventfulMatch(games[0], KINDS.witnessed);
  const records = honest.entries.map((entry) => recordOf('league', entry));
  const change = fc.constantFrom(...records).chain((record) =>
    fc.constantFrom(...pathsIn(record)).chain((path) => {
      const lies = fc.constantFrom(...liesAbout(valueAt(record, path)), honest.receipt);
      return fc.tuple(fc.constant(record), fc.constant(path), fc.oneof(lies, junk.map(JSON.parse)));
    }),
  );
  const outcomes = new Set();
  const property = fc.property(change, ([genuine, path, value]) => {
    const record = JSON.parse(JSON.stringify(genuine));
    put(record, path, value);
    outcomes.add(verify(honest, { witnesses: [required('league', record)] }).outcome);
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
  expect([...outcomes].sort()).toEqual(['UNREADABLE', 'VALID']);
});

it('any JSON as the whole file is unreadable', () => {
  const property = fc.property(fc.jsonValue(), (json) => verify(json).outcome === 'UNREADABLE');
  fc.assert(property, { seed: 3 });
});

it.each(['entries.4.input', 'entries.4', 'format', 'receipt', 'keys.keys.0'])(
  'nesting too deep for the stack, in %s, is refused',
  (path) => {
    const file = eventfulMatch(games[0]);
    put(file, path.split('.'), JSON.parse('['.repeat(100_000) + ']'.repeat(100_000)));
    expect(JSON.stringify(verify(file))).toContain('"valid":false');
  },
);
