import fc from 'fast-check';
import { operator } from '../../../test/support/export.js';
import { idOf } from '../../../test/support/table.js';
import { portable, usePrimitives } from '../../core/log/primitives.js';
import { checkReceipt, keyIdOf, readKeys } from '../../core/log/receipt.js';
import { nativePrimitives } from './native-primitives.js';
import { sodiumPrimitives } from './secrets/signer.js';

it('hashes as the portable primitives do', () => {
  const bytes = fc.uint8Array({ maxLength: 200, size: 'max' });
  const property = fc.property(fc.string({ unit: 'binary' }), bytes, bytes, (text, key, data) => {
    const results = [portable, nativePrimitives].map(({ sha256, hmacSha256, fromHex }) => [
      sha256(text),
      sha256(data),
      [...hmacSha256(key, data)],
      [...fromHex(sha256(data))],
    ]);
    expect(results[1]).toEqual(results[0]);
  });
  fc.assert(property, { seed: 1 });
});

describe.each([
  ['portable', portable],
  ['native', nativePrimitives],
  ['libsodium', sodiumPrimitives],
])('the %s signature check', (_, chosen) => {
  const claim = { match: idOf('match'), seq: 7, hash: '0'.repeat(64) };
  const [key] = operator.keys.keys;
  const withSignature = (jws, signature) => jws.replace(/[^.]+$/, signature.toString('base64url'));
  beforeAll(() => usePrimitives(chosen));

  it('accepts a good signature and no other', () => {
    const jws = operator.sign(claim);
    const other = Buffer.from(operator.sign({}).split('.')[2], 'base64url');
    expect(checkReceipt(jws, readKeys(operator.keys))).toMatchObject(claim);
    const tooLong = Buffer.concat([Buffer.from(jws.split('.')[2], 'base64url'), Buffer.alloc(1)]);
    for (const signature of [other, other.subarray(1), tooLong]) {
      const { detail } = checkReceipt(withSignature(jws, signature), readKeys(operator.keys));
      expect(detail).toContain('does not hold');
    }
  });

  it('refuses a weak key, under which one signature fits every text', () => {
    const neutralPoint = Buffer.alloc(32).fill(1, 0, 1);
    const x = neutralPoint.toString('base64url');
    const jws = operator.sign(claim, { alg: 'EdDSA', kid: keyIdOf(x) });
    const fitsAll = withSignature(jws, Buffer.concat([neutralPoint, Buffer.alloc(32)]));
    expect(checkReceipt(fitsAll, readKeys({ keys: [{ ...key, x }] })).detail).toContain(
      'does not hold',
    );
  });
});
