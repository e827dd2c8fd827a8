import {
  exportOf,
  forged,
  operator,
  playOut,
  receiptFor,
  signerOf,
} from '../../../test/support/export.js';
import { idOf, Table } from '../../../test/support/table.js';
import { findGame } from '../../games/catalogue.js';
import { greedy } from '../../games/index.js';
import { hashText } from '../log/dice.js';
import { readKeys } from '../log/receipt.js';
import { LogVerifier } from './log-verifier.js';
import { noteInWords } from './remarks.js';
import { verifyExport } from './verify.js';

const serverTable = (more) =>
  new Table(greedy, { diceSource: 'SERVER', options: { target: 1500 }, ...more });
const verify = (file, options) => verifyExport(file, { findGame, ...options });
const codes = (remarks) => remarks.map(({ code }) => code);
const ruling = { type: 'rule', dispute: idOf('dispute'), by: idOf('key'), verdict: 'UPHELD' };

const table = playOut(serverTable());
const honest = exportOf(table);
const last = honest.entries.length - 1;
const FIRST_ROLL = 4;
const OTHER_HASH = hashText('other');

describe('an honest log', () => {
  it('verifies, and gives the result', () => {
    const { outcome, match, signedBy, warnings, notes } = verify(honest);
    expect(outcome).toBe('VALID');
    expect(match).toMatchObject({ status: 'FINISHED', entries: last + 1 });
    expect(match.seats.map(({ score }) => score)).toEqual(table.scores);
    expect(match.seats.map(({ place }) => place)).toEqual(table.places);
    expect(signedBy).toBe(operator.keys.keys[0].kid);
    expect(codes(warnings)).toEqual(['KEY_FROM_EXPORT', 'NAMES_NOT_SIGNED']);
    expect(notes).toEqual([]);
  });

  it('agrees with all that a player saved', () => {
    const { valid, warnings } = verify(honest, {
      keys: readKeys(operator.keys),
      receipts: [0, 3, last].map((seq) => receiptFor(honest.entries[seq])),
      commitment: table.links[0].toUpperCase(),
      seed: `seed of ${table.players[1]}`,
    });
    expect(valid).toBe(true);
    expect(codes(warnings)).toEqual(['NAMES_NOT_SIGNED']);
  });

  it('may end at the roll limit, with no link left to reveal', () => {
    const short = { ...greedy, rollLimit: () => 3 };
    const file = exportOf(playOut(new Table(short, { diceSource: 'SERVER' })));
    expect(file.entries.at(-1).end).toMatchObject({ reason: 'ROLL_LIMIT', nextLink: null });
    expect(verify(file, { findGame: () => short }).valid).toBe(true);
  });

  it('may start with fewer seats than were offered', () => {
    for (const offered of [5, 20]) {
      expect(verify(exportOf(serverTable({ setup: { rollLimit: 512 * offered } }))).valid).toBe(
        true,
      );
    }
  });

  it('warns of physical dice and an open end, and notes what the host did', () => {
    const kept = new Table(greedy);
    kept.do(kept.moveCommand('roll', { dice: [1, 2, 3, 4, 6, 6] }, 'HOST'));
    kept.do(kept.moveCommand('keep', { dice: [1] }, 'HOST')).do({ type: 'undo', by: 'HOST' });
    const { valid, warnings, notes } = verify(exportOf(kept));
    expect(valid).toBe(true);
    expect(codes(warnings)).toEqual(expect.arrayContaining(['PHYSICAL_DICE', 'NOT_ENDED']));
    expect(notes).toMatchObject([
      { code: 'MOVED_BY_OTHER', seqs: [4, 5] },
      { code: 'UNDONE', seqs: [6] },
    ]);
    expect(notes.map(noteInWords)).toEqual([
      expect.stringMatching(/^At roll 1: .* was played for by the host\.$/),
      'After roll 1: A move was taken back by the host.',
    ]);
  });

  it('warns when no seat gave a seed', () => {
    const players = [idOf('player 0'), idOf('player 1')];
    const unseeded = serverTable({ lobby: true, setup: { players } }).do({ type: 'start' });
    expect(codes(verify(exportOf(unseeded)).warnings)).toContain('NO_SEEDS');

    const oneSeed = serverTable({ lobby: true, setup: { players } })
      .do({ type: 'join', player: players[1], seedHash: OTHER_HASH, bot: null })
      .do({ type: 'start' });
    expect(codes(verify(exportOf(oneSeed)).warnings)).not.toContain('NO_SEEDS');
  });

  it('shows the roll that voiding the match suppressed', () => {
    const { notes } = verify(exportOf(serverTable().do({ type: 'void', by: 'APP' })));
    expect(notes[0].message).toContain(
      `start of ${honest.entries[FIRST_ROLL].roll.dice.join('-')}`,
    );
  });

  it('follows a ruling after the end, and reports it', () => {
    const amended = playOut(serverTable()).do({ ...ruling, remedy: 'AMEND', scores: [1, 2] });
    const { valid, match, notes } = verify(exportOf(amended));
    expect(valid).toBe(true);
    expect(match.seats.map(({ place }) => place)).toEqual([2, 1]);
    expect(notes).toMatchObject([{ code: 'RULING', seqs: [last + 1] }]);
  });

  it('may hold fields from a later release, which are hashed with the rest', () => {
    const later = forged(honest, (entries) => {
      entries[0].region = 'north';
      entries[FIRST_ROLL].roll.tray = 2;
    });
    const { valid, warnings } = verify(later);
    expect(valid).toBe(true);
    expect(warnings.find(({ code }) => code === 'UNKNOWN_FIELDS').message).toContain(
      'region, roll.tray',
    );
    later.entries[0].region = 'south';
    expect(verify(later).fault).toMatchObject({ seq: 1, field: 'prev' });
  });
});

describe('a log that was rewritten, chained and signed afresh', () => {
  it('names a changed die, with both values', () => {
    const { dice } = honest.entries[FIRST_ROLL].roll;
    const recorded = dice.with(0, (dice[0] % 6) + 1);
    const { fault } = verify(forged(honest, (log) => (log[FIRST_ROLL].roll.dice = recorded)));
    expect(fault).toMatchObject({ seq: FIRST_ROLL, field: 'roll.dice', expected: dice, recorded });
  });

  // prettier-ignore
  it.each([
    ['an option left out', 'RULES', 0, 'options.inherit', (log) => delete log[0].options.inherit],
    ['an option out of range', 'RULES', 0, 'options.target', (log) => (log[0].options.target = 7)],
    ['an option made up', 'RULES', 0, 'options', (log) => (log[0].options.bonus = 1)],
    ['a roll limit of its own', 'RULES', 0, 'rollLimit', (log) => (log[0].rollLimit = 1000)],
    ['no commitment', 'DICE', 0, 'commitment', (log) => (log[0].commitment = null)],
    ['a seat reserved twice', 'SEATING', 0, 'players', (log) => (log[0].players = [idOf(1), idOf(1)])],
    ['an entry before the first', 'CHAIN', 0, 'prev', (log) => (log[0].prev = OTHER_HASH)],
    ['no creation', 'CHAIN', 0, 'type', (log) => (log[0] = { ...log[1], seq: 0, prev: null })],
    ['a commitment to physical dice', 'DICE', 0, 'commitment', (log) => (log[0].diceSource = 'PHYSICAL')],
    ['another commitment', 'DICE', 4, 'roll.link', (log) => (log[0].commitment = OTHER_HASH)],
    ['a seed swapped', 'SEATING', 3, 'seats.1.seedHash', (log) => (log[3].seats[1].seedHash = null)],
    ['the seats reordered', 'SEATING', 3, 'seats.0.player', (log) => log[3].seats.reverse()],
    ['a player who joins twice', 'SEATING', 2, null, (log) => (log[2].player = log[1].player)],
    ['a roll skipped', 'DICE', 4, 'roll.n', (log) => Object.assign(log[4].roll, { n: 2, link: table.links[2] })],
    ['a link withheld', 'DICE', 4, 'roll.link', (log) => delete log[4].roll.link],
    ['a die too few', 'DICE', 4, 'roll.dice', (log) => log[4].roll.dice.pop()],
    ['a die with seven spots', 'FORMAT', 4, 'roll.dice.0', (log) => (log[4].roll.dice[0] = 7)],
    ['a move out of turn', 'RULES', 4, null, (log) => (log[4].seat = 1)],
    ['a default spelled out', 'RULES', 4, 'input.inherit', (log) => (log[4].input.inherit = false)],
    ['a roll beside another move', 'DICE', 5, 'roll', (log) => (log[5].roll = log[4].roll)],
    ['a score', 'RULES', 4, 'scores', (log) => (log[4].scores[1] = 50)],
    ['a fraction', 'FORMAT', 4, null, (log) => (log[4].extra = 0.5)],
    ['an entry dropped', 'CHAIN', 4, 'seq', (log) => log.splice(4, 1)],
    ["another match's entry", 'CHAIN', 4, 'match', (log) => (log[4].match = idOf('other'))],
    ['time running backwards', 'CHAIN', 5, 'at', (log) => (log[5].at = log[0].at)],
    ['the places', 'RULES', last, 'end.places', (log) => log[last].end.places.reverse()],
    ['the end left out', 'RULES', last, 'end', (log) => delete log[last].end],
    ['the next link withheld', 'RULES', last, 'end.nextLink', (log) => (log[last].end.nextLink = null)],
    ['a false next link', 'DICE', last, 'end.nextLink', (log) => (log[last].end.nextLink = OTHER_HASH)],
    ['a move after the end', 'RULES', last + 1, null, (log) => log.push({ ...log[5], seq: last + 1, at: log[last].at })],
  ])('fails for %s', (_, check, seq, field, change) => {
    expect(verify(forged(honest, change)).fault).toMatchObject({ outcome: 'INVALID', check, seq, field });
  });

  it('fails for a roll limit too low for the seats that started', () => {
    const { fault } = verify(exportOf(serverTable({ seats: 3, setup: { rollLimit: 1024 } })));
    expect(fault).toMatchObject({ seq: 4, field: 'rollLimit', expected: 1536, recorded: 1024 });
  });

  it('counts reserved players who never joined among those seats', () => {
    const setup = { players: [1, 2, 3].map(idOf), rollLimit: 1024 };
    const { fault } = verify(exportOf(serverTable({ lobby: true, setup }).do({ type: 'start' })));
    expect(fault).toMatchObject({ seq: 1, field: 'rollLimit', expected: 1536 });
  });

  it('fails for an undo that names another move than the one it took back', () => {
    const undone = new Table(greedy).rolls('123466').keep(1).do({ type: 'undo', by: 'HOST' });
    const { fault } = verify(forged(exportOf(undone), (log) => (log[6].undoes = 4)));
    expect(fault).toMatchObject({ check: 'RULES', seq: 6, field: 'undoes', expected: 5 });
  });

  it('gives the result as it stood before the bad entry', () => {
    const { match } = verify(forged(honest, (log) => log[last].end.places.reverse()));
    expect(match).toMatchObject({ status: 'PLAYING', entries: last });
  });

  it.each([
    ['plays', 2, (timed) => timed.moveCommand('roll', {}, 'CLOCK')],
    [
      'removes a seat',
      0,
      ({ players }) => ({ type: 'leave', player: players[0], reason: 'TIMEOUT', by: 'CLOCK' }),
    ],
  ])('fails when the clock %s a millisecond early', (_, missedTurns, command) => {
    const timed = serverTable({ setup: { moveSeconds: 30, missedTurns } });
    timed.now += 30_000;
    const file = exportOf(timed.do(command(timed)));
    expect(verify(file)).toMatchObject({ valid: true, notes: [{ seqs: [4] }] });
    const early = forged(file, (log) => (log[4].at = new Date(timed.now - 1).toISOString()));
    expect(verify(early).fault).toMatchObject({ check: 'CLOCK', seq: 4 });
  });
});

describe('receipts and what a player saved', () => {
  const stranger = signerOf('stranger');
  const otherMatch = serverTable({ seed: 1 }).lastEntry;

  it.each([
    ['is missing', { receipt: undefined }, 'missing or cut short'],
    ['is for an earlier entry', { receipt: receiptFor(honest.entries[5]) }, 'is for entry 5'],
    ['is for an entry cut off', { entries: honest.entries.slice(0, -1) }, `is for entry ${last}`],
    ['is for another match', { receipt: receiptFor(otherMatch) }, 'another match'],
    ['has no key', { keys: stranger.keys }, 'not among the public keys'],
  ])("fails when the export's receipt %s", (_, change, words) => {
    const { outcome, summary } = verify({ ...honest, ...change });
    expect([outcome, summary]).toEqual(['INVALID', expect.stringContaining(words)]);
  });

  it('catches a change to the last entry, which no other entry covers', () => {
    const file = exportOf(table);
    file.entries[last].by = 'APP';
    expect(verify(file).fault).toMatchObject({ seq: last, field: 'hash' });
  });

  it("refuses a stranger's signature once given the operator's keys", () => {
    const file = exportOf(table, stranger);
    expect(verify(file).valid).toBe(true);
    expect(verify(file, { keys: readKeys(operator.keys) }).outcome).toBe('INVALID');
  });

  it("does not fall back on the export's keys when those given are none", () => {
    expect(verify(honest, { keys: readKeys({ keys: [] }) }).outcome).toBe('INVALID');
  });

  it('exposes a log that was rewritten, by any one of the saved receipts', () => {
    const rewritten = forged(honest, (log) => (log[5].by = 'APP'));
    const receipts = [3, 6].map((seq) => receiptFor(honest.entries[seq]));
    expect(verify(rewritten).valid).toBe(true);
    expect(verify(rewritten, { receipts }).fault).toMatchObject({ check: 'SAVED', seq: 6 });
  });

  it('exposes a log that was cut short and signed again', () => {
    const short = forged(honest, (log) => log.splice(6));
    expect(verify(short).valid).toBe(true);
    const { fault } = verify(short, { receipts: [honest.receipt] });
    expect(fault).toMatchObject({
      check: 'SAVED',
      seq: last,
      message: expect.stringContaining('cut short'),
    });
  });

  it.each([
    [{ commitment: OTHER_HASH }, 'commitment'],
    [{ seed: 'not mine' }, 'no seat has the seed'],
    [{ receipts: [receiptFor(honest.entries[2], stranger)] }, 'not among the public keys'],
  ])('fails for %j', (saved, words) => {
    expect(verify(honest, saved).fault).toMatchObject({
      check: 'SAVED',
      message: expect.stringContaining(words),
    });
  });
});

it.each([
  ['no object', []],
  ['a later format', { ...honest, format: 'rollbook/3' }],
  ['another format than its log has', { ...honest, format: 'rollbook/2' }],
  ['no entries', { ...honest, entries: null }],
  ['an unknown game', forged(honest, (log) => (log[0].game = 'craps'))],
  ['a later rules version', forged(honest, (log) => (log[0].rulesVersion = 99))],
  ['an unknown type of entry', forged(honest, (log) => (log[5].type = 'constructor'))],
])('passes no judgement on %s', (_, file) => {
  expect(verify(file)).toMatchObject({ valid: false, outcome: 'UNREADABLE' });
});

describe('entry by entry', () => {
  it('gives the scores around each entry, and the dice of each roll', () => {
    const log = new LogVerifier(findGame);
    let scores = [0, 0];
    for (const entry of honest.entries) {
      expect(log.push(entry)).toBeUndefined();
      if (entry.type !== 'move') continue;
      const recomputedDice = entry.roll?.dice ?? null;
      expect(log.step).toMatchObject({
        scoresBefore: scores,
        scoresAfter: entry.scores,
        recomputedDice,
      });
      scores = entry.scores;
    }
    expect(log.match).toEqual(table.match);
  });

  it('stays at its first fault', () => {
    const log = new LogVerifier(findGame);
    log.push(honest.entries[0]);
    const fault = log.push(honest.entries[2]);
    expect(fault).toMatchObject({ seq: 1, expected: 1, recorded: 2 });
    expect(log.push(honest.entries[1])).toBe(fault);
    expect(log.match.head.seq).toBe(0);
  });
});
