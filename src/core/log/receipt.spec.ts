import {
  calculateJwkThumbprint,
  CompactSign,
  compactVerify,
  createLocalJWKSet,
  exportJWK,
  generateKeyPair,
} from 'jose';
import { operator, signerOf } from '../../../test/support/export.js';
import { idOf } from '../../../test/support/table.js';
import { hashText } from './dice.js';
import { checkReceipt, keyIdOf, readKeys } from './receipt.js';

const claim = { match: idOf('match'), seq: 7, hash: hashText('entry') };
const [key] = operator.keys.keys;
const { kid } = key;
const keys = readKeys(operator.keys);
const receipt = operator.sign(claim);
const [header, payload, signature] = receipt.split('.');

describe('jose agrees', () => {
  it("on a key's thumbprint", async () => {
    expect(keyIdOf(key.x)).toBe(await calculateJwkThumbprint(key));
  });

  it('on a receipt that we accept', async () => {
    expect(checkReceipt(receipt, keys)).toEqual({ ...claim, kid });
    const verified = await compactVerify(receipt, createLocalJWKSet(operator.keys));
    expect(JSON.parse(Buffer.from(verified.payload).toString())).toEqual(claim);
  });

  it('on a receipt that it signed, laid out another way and with a further field', async () => {
    const { privateKey, publicKey } = await generateKeyPair('EdDSA');
    const jwk = await exportJWK(publicKey);
    const signed = await new CompactSign(
      new TextEncoder().encode(JSON.stringify({ iat: 1, ...claim }, null, 2)),
    )
      .setProtectedHeader({ kid: await calculateJwkThumbprint(jwk), alg: 'EdDSA' })
      .sign(privateKey);
    expect(checkReceipt(signed, readKeys({ keys: [jwk] }))).toMatchObject(claim);
  });
});

it.each([
  ['that is not text', 7, 'missing or cut short'],
  ['with a fourth part', `${receipt}.`, 'missing or cut short'],
  ['with no algorithm', operator.sign(claim, { alg: 'none', kid }), 'header'],
  [
    'with a critical extension',
    operator.sign(claim, { alg: 'EdDSA', kid, crit: ['b64'] }),
    'header',
  ],
  ['without a hash', operator.sign({ ...claim, hash: undefined }), 'does not name'],
  ['without a signature', `${header}.${payload}.`, 'does not hold'],
  ['with a padded signature', `${receipt}==`, 'does not hold'],
  [
    'with another payload',
    operator.sign({ ...claim, seq: 8 }).replace(/[^.]+$/, signature),
    'does not hold',
  ],
  [
    "that borrows the key's id",
    signerOf('stranger').sign(claim, { alg: 'EdDSA', kid }),
    'does not hold',
  ],
])('a receipt %s is refused', (_, jws, words) => {
  expect(checkReceipt(jws, keys).detail).toContain(words);
});

it('a key cannot pass for another by copying its id', () => {
  const stranger = signerOf('stranger');
  const disguised = readKeys({ keys: [{ ...stranger.keys.keys[0], kid }] });
  const jws = stranger.sign(claim, { alg: 'EdDSA', kid });
  expect(checkReceipt(jws, disguised).detail).toContain('not among the public keys');
});

it('keys of other kinds in a key set are passed over', () => {
  expect(readKeys({ keys: [{ kty: 'RSA', n: 'AQAB' }, null, key] })).toEqual(keys);
  expect(readKeys([key])).toBeUndefined();
});
