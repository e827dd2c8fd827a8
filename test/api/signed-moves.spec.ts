// Signed moves over plain HTTP, signed as docs/log-format.md says and with none of our code.
import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToNumberLE, numberToBytesLE } from '@noble/curves/utils.js';
import canonicalize from 'canonicalize';
import { verifyExport } from '../../src/client/index.js';
import { forged } from '../support/export.js';
import { movePath } from '../support/matches.js';
import { highRoll } from '../support/outside-games.js';
import { useServer } from '../support/server.js';

const server = useServer({}, { games: [highRoll] });
const exportOf = ({ id }) => server.admin.get(`/v1/matches/${id}/export`);

function messageFor({ receipt }, deed) {
  const { hash } = JSON.parse(Buffer.from(receipt.split('.')[1], 'base64url'));
  const text = canonicalize({ input: {}, dice: null, ...deed });
  const digest = createHash('sha256').update(text).digest();
  return Buffer.concat([Buffer.from('rollbook/1/move\0'), Buffer.from(hash, 'hex'), digest]);
}

async function newSigner(name) {
  const player = await server.admin.newPlayer(name);
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const signs = (match, move, deed) => {
    const message = messageFor(match, { player: player.id, move, ...deed });
    return { expectedSeq: match.seq, signature: sign(null, message, privateKey).toString('hex') };
  };
  return Object.assign(player, { key: publicKey.export({ format: 'jwk' }).x, signs });
}

/** Ada hosts and is on turn. Ben gives no key. */
async function signedMatch({ game = 'greedy', key, ...order } = {}) {
  const [ada, ben] = [await newSigner('Ada'), await newSigner('Ben')];
  const { id, inviteCode } = (await ada.post(`/v1/games/${game}/matches`, order)).match;
  await ada.post(`/v1/matches/${id}/join`, { key: key ?? ada.key });
  const { match } = await ben.post(`/v1/matches/${id}/join`, { inviteCode });
  return { ada, ben, match };
}

it('logs a signature beside the input as logged, and counts the moves that have none', async () => {
  const { ada, ben, match: opening } = await signedMatch({ diceSource: 'PHYSICAL' });
  const dice = [5, 1, 2, 3, 3, 4];
  const signed = ada.signs(opening, 'roll', { dice });
  const rolled = await ada.post(movePath(opening, 'roll'), { dice, ...signed });
  expect(rolled.entries).toMatchObject([{ signature: signed.signature }]);
  expect(rolled.entries[0].input).toEqual({});
  const keep = ada.signs(rolled.match, 'keep', { input: { dice: [1, 5] } });
  await ada.post(movePath(opening, 'keep'), { dice: [5, 1], ...keep });
  await server.admin.post(movePath(opening, 'roll'), { dice: [2, 3, 4, 6] });
  const { match } = await ada.post(movePath(opening, 'roll'), { dice: [1, 2, 3, 3, 4, 6] });
  const resigned = await ada.post(`/v1/matches/${match.id}/resign`, ada.signs(match, 'resign'));
  expect(resigned.entries).toMatchObject([{ type: 'left', signature: expect.any(String) }]);

  const counts = [
    { key: ada.key, signed: 3, unsigned: 1 },
    { key: null, signed: 0, unsigned: 1 },
  ];
  const report = verifyExport(await exportOf(match));
  expect(report.outcome).toBe('VALID');
  expect(report.match.seats.map(({ signatures }) => signatures)).toEqual(counts);
  expect(report.notes.filter(({ code }) => code === 'UNSIGNED')).toMatchObject([{ seqs: [6] }]);
  const { evidence } = await ben.post(`/v1/matches/${match.id}/disputes`, {
    roll: 2,
    reason: 'Who?',
  });
  expect([evidence.valid, evidence.signatures]).toEqual([true, counts]);
  expect(evidence.warnings).toContainEqual(
    expect.stringMatching(/^At roll 2: Seat 0 joined with a key/),
  );
});

it('refuses a signature that does not hold, and changes nothing', async () => {
  const { ada, ben, match } = await signedMatch();
  const [roll, resign] = [movePath(match, 'roll'), `/v1/matches/${match.id}/resign`];
  const good = ada.signs(match, 'roll');
  const elsewhere = ada.signs((await signedMatch()).match, 'roll');
  for (const [player, path, body, detail] of [
    [ada, roll, ben.signs(match, 'roll', { player: ada.id }), "is not this player's"],
    [ada, roll, ada.signs(match, 'bank'), '"move":"roll"'],
    [ada, roll, elsewhere, "is not this player's"],
    [ada, roll, { ...good, signature: 'f'.repeat(128) }, "is not this player's"],
    [ada, roll, { ...good, signature: good.signature.slice(2) }, '128 lower-case hex'],
    [ada, roll, { signature: good.signature }, 'needs expectedSeq'],
    [ada, resign, { signature: good.signature }, 'needs expectedSeq'],
    [ada, resign, good, '"move":"resign"'],
    [ben, resign, ben.signs(match, 'resign'), 'gave no key'],
  ]) {
    expect(await player.problem(`POST ${path}`, body)).toMatchObject({
      code: 'VALIDATION_FAILED',
      detail: expect.stringMatching(`^signature: .*${detail}`),
    });
  }
  expect((await ben.problem(`POST ${roll}`, good)).code).toBe('NOT_YOUR_TURN');
  await ada.post(roll, good);
  expect((await ada.problem(`POST ${roll}`, good)).code).toBe('STALE_SEQ');
});

it.each([
  ['of small order', Buffer.alloc(32).fill(1, 0, 1).toString('base64url')],
  ['that is no point', Buffer.alloc(32).fill(2, 0, 1).toString('base64url')],
  ['that is not canonical', Buffer.alloc(32, 255).toString('base64url')],
  ['in hex', 'ab'.repeat(32)],
])('refuses a key %s', async (_, key) => {
  const ada = await server.admin.newPlayer();
  const { code, detail } = await ada.problem('POST /v1/games/slam/quick-match', { key });
  expect([code, detail]).toEqual([
    'VALIDATION_FAILED',
    expect.stringMatching(/^key: must be [^;]+$/),
  ]);
});

it('accepts, as the verifier does, a signature that holds only with the cofactor', async () => {
  const { Point } = ed25519;
  const [secret, nonce, ofOrderTwo] = [7n, 11n, Point.fromHex(`ec${'ff'.repeat(30)}7f`)];
  const key = Buffer.from(Point.BASE.multiply(secret).toBytes());
  const { ada, match } = await signedMatch({ key: key.toString('base64url') });
  const R = Point.BASE.multiply(nonce).add(ofOrderTwo).toBytes();
  const message = messageFor(match, { player: ada.id, move: 'roll' });
  const k = bytesToNumberLE(createHash('sha512').update(R).update(key).update(message).digest());
  const S = numberToBytesLE((nonce + k * secret) % Point.Fn.ORDER, 32);
  const signature = Buffer.concat([R, S]).toString('hex');
  await ada.post(movePath(match, 'roll'), { expectedSeq: match.seq, signature });
  expect(verifyExport(await exportOf(match)).outcome).toBe('VALID');
});

it('holds a seat to its latest key, given in a lobby, a quick match or a rematch', async () => {
  const [ada, ben] = [await newSigner('Ada'), await newSigner('Ben')];
  const quick = (player, key) => player.post('/v1/games/slam/quick-match', { key, seatCount: 3 });
  const { match: lobby, entries } = await quick(ada, ben.key);
  expect(entries.at(-1).key).toBe(ben.key);
  await quick(ben);
  await ada.post(`/v1/matches/${lobby.id}/resign`);
  await ada.post(`/v1/matches/${lobby.id}/join`, { key: ada.key });
  const { match } = await server.admin.post(`/v1/matches/${lobby.id}/start`);
  const resign = `POST /v1/matches/${match.id}/resign`;
  await ada.problem(resign, ben.signs(match, 'resign', { player: ada.id }));
  await ada.ok(resign, ada.signs(match, 'resign'));
  const rematch = await ada.post(`/v1/matches/${match.id}/rematch`, { key: ben.key });
  expect(rematch.entries.at(-1).key).toBe(ben.key);
});

describe("an outside game's move, signed over GraphQL", () => {
  let file;
  beforeAll(async () => {
    const { ada, match } = await signedMatch({ game: 'highroll' });
    const input = { matchId: match.id, ...ada.signs(match, 'roll') };
    const { highrollRoll } = await ada.graphql(
      'mutation($input: HighrollRollInput!) { highrollRoll(input: $input) { entries { ... on MoveEntry { signature } } } }',
      { input },
    );
    expect(highrollRoll.entries).toEqual([{ signature: input.signature }]);
    file = await exportOf(match);
  });

  it('verifies', () => {
    expect(verifyExport(file, { games: [highRoll] }).outcome).toBe('VALID');
  });

  it.each([
    ['a changed signature', (entries) => (entries[4].signature = '0'.repeat(128))],
    ['a changed key', (entries) => (entries[1].key = file.keys.keys[0].x)],
    ['no key', (entries) => delete entries[1].key],
    ['another history before it', (entries) => (entries[0].missedTurns = 9)],
  ])('is invalid with %s, even without the rules', (_, change) => {
    const fault = { outcome: 'INVALID', check: 'SEATING', seq: 4, field: 'signature' };
    for (const games of [[highRoll], []])
      expect(verifyExport(forged(file, change), { games }).fault).toMatchObject(fault);
  });
});
