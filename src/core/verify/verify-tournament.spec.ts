import fc from 'fast-check';
import { exportOf, forged, operator, playOut, signerOf } from '../../../test/support/export.js';
import { junk, pathsIn, put, valueAt } from '../../../test/support/json-paths.js';
import { entrant, tournamentOf } from '../../../test/support/paper-tournament.js';
import { idOf, Table } from '../../../test/support/table.js';
import { describeTournament } from '../../cli/verify/tournament-report.js';
import { findGame } from '../../games/catalogue.js';
import { snakeEyes } from '../../games/index.js';
import { readKeys } from '../log/receipt.js';
import { standingsOf } from '../tournaments/standings/standings.js';
import { claimFor } from './tournament-signature.js';
import { verifyTournament } from './verify-tournament.js';
import { verifyExport } from './verify.js';

const id = idOf('tournament');
const NAMES = ['Ada', 'Bo', 'Cy'];
const players = NAMES.map((_, seat) => idOf(`player ${seat}`));

function playedTable(seed) {
  const setup = { tournament: id, table: idOf(`table ${seed}`), players };
  const options = { teams: 3, target: 11 };
  const played = playOut(
    new Table(snakeEyes, { diceSource: 'SERVER', seats: 3, options, seed, setup }),
  );
  const result = NAMES.map((entrantId, seat) => ({
    entrantId,
    score: played.scores[seat],
    place: played.places[seat],
  }));
  const table = {
    id: setup.table,
    label: '1',
    entrantIds: NAMES,
    matchId: played.match.id,
    result,
    resultSource: 'MATCH',
  };
  return { table, match: exportOf(played) };
}

const played = [1, 2].map(playedTable);
const entrants = NAMES.map((name, seat) => entrant(name, { playerId: players[seat] }));
const event = tournamentOf(
  'TABLES',
  entrants,
  {},
  played.map(({ table }) => [table]),
);
const honest = JSON.stringify({
  format: 'rollbook-tournament/1',
  id,
  name: 'Ring toss night',
  game: 'snake-eyes',
  options: { teams: 2, target: 11, accuracy: 3 },
  diceSource: 'SERVER',
  ...event,
  standings: standingsOf(event),
  matches: played.map(({ match }) => match),
});

function verifyAfter(change) {
  const file = JSON.parse(honest);
  change(file, file.rounds[0].tables[0]);
  return verifyTournament(file, findGame, (match, onStep) =>
    verifyExport(match, { findGame, onStep }),
  );
}

/** As a careful cheat would, who also works out the standings again. */
const consistently = (change) => (file, table) => {
  change(file, table);
  file.standings = standingsOf(file);
};
const addPoints = (_, { result }) => (result[0].score += 5);

it('verifies every match, and recomputes the standings', () => {
  const found = verifyAfter(() => {});
  expect(found).toMatchObject({
    outcome: 'VALID',
    notes: [],
    matches: [{ valid: true }, { valid: true }],
  });
  expect(found.tournament).toMatchObject({
    results: { fromMatches: 2, typed: 0 },
    standings: standingsOf(event),
  });
  expect(describeTournament('file', found)).toMatch(
    new RegExp(`1 +[\\d.]+ +${standingsOf(event)[0].entrant.name}`),
  );
});

// prettier-ignore
it.each([
  ['a die', "round 2, table 1 (Ada, Bo, Cy), at Player 0's roll 1 (entry 5), the dice are not", (file) => { const { dice } = file.matches[1].entries[5].roll; dice[0] = (dice[0] % 6) + 1; }],
  ["a table's score", "round 1, table 1, the result is not the match's", consistently(addPoints)],
  ['a result taken away', "the result is not the match's", consistently((_, table) => (table.result = null))],
  ['who sat where', 'not played as the table says', (_, table) => table.entrantIds.reverse()],
  ['the options', 'not played as the table says', (file) => (file.options.target = 21)],
  ['the matches, swapped', 'not played as the table says', (file, table) => { const [other] = file.rounds[1].tables; [table.matchId, other.matchId] = [other.matchId, table.matchId]; }],
  ['a table, counted twice', 'two tables', consistently((file, table) => file.rounds.push({ ...file.rounds[0], number: 3, tables: [table] }))],
  ['a match, left out', 'round 2, table 1, the match is missing', (file) => file.matches.pop()],
  ['a match, given twice', 'there twice', (file) => file.matches.push(file.matches[0])],
  ['a result for an outsider', 'one seat and one result', (_, table) => (table.result[0].entrantId = 'Di')],
  ['a bye for an outsider', 'no entrant', (file) => file.rounds[0].byes.push('Di')],
  ['a bye for one who has a seat', 'round 1, Cy has more than one seat or bye', consistently((file) => file.rounds[0].byes.push('Cy'))],
  ['the points', 'The standing of', (file) => (file.standings[2].points += 1)],
  ['the order', 'The standings would be different', (file) => file.standings.reverse()],
  ['a line, added', 'The standings would be different', (file) => file.standings.push(file.standings[2])],
])('fails for a change to %s', (_, words, change) => {
  expect(verifyAfter(change)).toMatchObject({ outcome: 'INVALID', summary: expect.stringContaining(words) });
});

it.each([
  [
    'a correction',
    "the organiser's result counts",
    (file, table) => (addPoints(file, table), (table.resultSource = 'ORGANISER')),
  ],
  [
    'a result that was withdrawn',
    'does not count',
    (_, table) => Object.assign(table, { result: null, resultSource: 'ORGANISER' }),
  ],
  ['a round that was dropped', 'counts at no table', (file) => file.rounds.pop()],
  ['an erased player', 'no longer any entrant', (file) => (file.entrants[0].playerId = null)],
])('allows %s, and points it out', (_, words, change) => {
  const found = verifyAfter(consistently(change));
  expect(found.valid).toBe(true);
  expect(describeTournament('file', found)).toContain(words);
});

it('answers, and never throws, whatever JSON stands anywhere outside the matches', () => {
  const paths = pathsIn({ ...JSON.parse(honest), matches: [0] });
  const property = fc.property(fc.constantFrom(...paths), junk, (path, json) => {
    const found = verifyAfter((file) => put(file, path, JSON.parse(json)));
    expect(describeTournament('file', found).startsWith('UNSIGNED')).toBe(found.valid);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

it('lets tables have an option that the tournament lacks, but only at its default', () => {
  expect(verifyAfter(({ options }) => delete options.accuracy).fault).toBeNull();
  expect(verifyAfter(({ options }) => delete options.target).fault).toMatchObject({
    check: 'SEATING',
    field: 'options.target',
  });
});

describe('an export that is signed as a whole', () => {
  const sign = (file, signer = operator) => {
    file.keys = structuredClone(signer.keys);
    file.signature = signer.sign(claimFor(file));
  };
  const signedThen = (change) =>
    verifyAfter((file, table) => {
      sign(file);
      change(file, table);
    });
  const proven = signedThen(() => {});
  const swapNames = ({ entrants: [a, b] }) => ([a.name, b.name] = [b.name, a.name]);
  const retype = (file) => {
    file.matches = [];
    for (const { tables } of file.rounds) {
      Object.assign(tables[0], { matchId: null, resultSource: 'ORGANISER' });
    }
  };

  it('is proven by its matches', () => {
    expect(proven).toMatchObject({ outcome: 'VALID', proof: 'MATCHES' });
    expect(describeTournament('file', proven)).toMatch(/^VERIFIED, PROVEN BY ITS MATCHES/);
  });

  it("is said to be the server's only when the key is known to be", () => {
    expect(proven.summary).toMatch(/^This file is signed with a key of its own/);
    expect(proven.nextStep).toContain('keys that the operator publishes');
    const file = JSON.parse(honest);
    sign(file);
    const keys = readKeys(operator.keys);
    const verifyMatch = (match, onStep) => verifyExport(match, { findGame, keys, onStep });
    expect(verifyTournament(file, findGame, verifyMatch, keys)).toMatchObject({
      summary: expect.stringMatching(/^The server signed this file/),
      nextStep: null,
    });
  });

  it('has signed names, as an unsigned one has not', () => {
    const unsigned = verifyAfter(() => {});
    expect(describeTournament('file', proven)).not.toContain('Names are not signed');
    expect(describeTournament('file', unsigned)).toContain('Names are not signed');
  });

  it("is the organiser's word where a result was typed", () => {
    const found = verifyAfter((file) => (retype(file), sign(file)));
    expect(found).toMatchObject({ outcome: 'VALID', proof: 'ORGANISER' });
    expect(describeTournament('file', found)).toMatch(/^THE ORGANISER'S WORD.+\n.+gave 2 of its 2/);
  });

  describe.each([
    ['two names swapped', swapNames],
    ['a table removed', (file) => (file.rounds.pop(), file.matches.pop())],
    ['every match removed, and the results retyped', retype],
  ])('with %s', (_, change) => {
    it('fails', () => {
      expect(signedThen(consistently(change)).summary).toContain('changed after the server signed');
    });

    it('is no better than unsigned once the signature is stripped', () => {
      const found = signedThen((file) => (consistently(change)(file), delete file.signature));
      expect(describeTournament('file', found)).toMatch(/^UNSIGNED, SO NOT PROVEN/);
    });
  });

  it('cannot be signed by a stranger around genuine matches', () => {
    const found = verifyAfter(
      (file) => (consistently(swapNames)(file), sign(file, signerOf('stranger'))),
    );
    expect(found).toMatchObject({
      outcome: 'INVALID',
      summary: expect.stringContaining('another key'),
    });
  });

  it("has a signature that is no match's receipt, nor the other way round", () => {
    const file = JSON.parse(honest);
    sign(file);
    const [match] = file.matches;
    expect(verifyExport({ ...match, receipt: file.signature }, { findGame }).outcome).toBe(
      'INVALID',
    );
    expect(signedThen((own) => (own.signature = match.receipt)).outcome).toBe('INVALID');
  });

  it('any change fails, leaves the standings as they were, or is unsigned and never proven', () => {
    const file = JSON.parse(honest);
    sign(file);
    const paths = pathsIn(file).filter(
      ([top, , key, seq]) => top !== 'matches' || key !== 'entries' || seq < 5,
    );
    const values = paths.map((path) => JSON.stringify(valueAt(file, path)));
    const value = fc.oneof(fc.constant(undefined), fc.constantFrom(...values), junk);
    const seen = new Set();
    const property = fc.property(
      fc.constantFrom(...paths),
      value,
      fc.boolean(),
      (path, json, strip) => {
        const found = signedThen((changed) => {
          put(changed, path, json && JSON.parse(json));
          try {
            if (['entrants', 'rounds'].includes(path[0])) changed.standings = standingsOf(changed);
          } catch {
            // The change left no tournament to fit the standings to.
          }
          if (strip) delete changed.signature;
        });
        seen.add(found.proof);
        if (!found.valid || found.proof === 'UNSIGNED') return;
        expect(strip).toBe(false);
        expect(found.tournament).toEqual(proven.tournament);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 120 });
    expect([...seen]).toEqual(expect.arrayContaining([null, 'UNSIGNED']));
  });
});

it('lists a ruling with its table', () => {
  const ruling = { dispute: idOf('dispute'), by: idOf('key'), verdict: 'REJECTED', remedy: 'NONE' };
  const found = verifyAfter((file) => {
    file.matches[0] = forged(file.matches[0], (log) => {
      const { match, seq, at } = log.at(-1);
      log.push({ match, seq: seq + 1, at, type: 'ruling', ...ruling });
    });
  });
  expect(found.rulings).toEqual([
    'In round 1, table 1 (Ada, Bo, Cy): A referee rejected a dispute.',
  ]);
});
