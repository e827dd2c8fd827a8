// A receipt is a compact JWS (RFC 7515) signed with Ed25519 (RFC 8037). The server signs; this reads.
import { hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad, utf8 } from '@scure/base';
import { z } from 'zod';
import { Refusal } from '../kit/refusal.js';
import { canonicalJson } from './canonical.js';
import { hashShape } from './entry.shapes.js';
import { isSame } from './json.js';
import { primitives } from './primitives.js';

const publicKeyShape = z
  .object({
    kty: z.literal('OKP').describe('The key type of RFC 8037.'),
    crv: z.literal('Ed25519').describe('The curve.'),
    x: z.string().describe('The 32 bytes of the public key, in base64url.'),
    kid: z.string().describe("The key's RFC 7638 thumbprint, by which a receipt names it."),
    alg: z.literal('EdDSA').describe('The signature algorithm.'),
    use: z.literal('sig').describe('The key checks signatures.'),
  })
  .meta({ id: 'PublicKey', description: 'A key that checks receipts, as a JSON Web Key.' });

export const keySetShape = z
  .object({ keys: z.array(publicKeyShape).describe('The keys, retired ones included.') })
  .meta({ id: 'KeySet', description: 'The keys that check receipts, as a JSON Web Key Set.' });

export type KeySet = z.infer<typeof keySetShape>;

const anyKeySetShape = z.object({ keys: z.array(z.unknown()) });
const usableKeyShape = publicKeyShape.pick({ kty: true, crv: true, x: true });
// RFC 7515 has a reader refuse critical extensions that it does not know, and we know none.
const headerShape = z.object({
  alg: z.literal('EdDSA'),
  kid: z.string(),
  crit: z.never().optional(),
});
const claimShape = z.object({ match: z.guid(), seq: z.int().min(0), hash: hashShape });

/** What a receipt says: that entry `seq` of this match has this hash. */
export type Claim = z.infer<typeof claimShape>;
export type Receipt = Claim & { kid: string };

/** Public keys (`x`) by thumbprint. */
export type PublicKeys = ReadonlyMap<string, string>;

/** The RFC 7638 thumbprint of the Ed25519 key `x`. */
export function keyIdOf(x: string): string {
  const members = canonicalJson({ crv: 'Ed25519', kty: 'OKP', x });
  return base64urlnopad.encode(hexToBytes(primitives.sha256(members)));
}

/** For what one key alone may sign. */
export function onlyKey(x: string): PublicKeys {
  return new Map([[keyIdOf(x), x]]);
}

/** The key set that publishes these keys. */
export function keySetOf(keys: string[]): KeySet {
  return {
    keys: keys.map((x) => ({
      kty: 'OKP',
      crv: 'Ed25519',
      x,
      kid: keyIdOf(x),
      alg: 'EdDSA',
      use: 'sig',
    })),
  };
}

/**
 * The Ed25519 keys of a key set; undefined if it is not one. A key's own `kid` is only a label that
 * anyone could copy, so each is filed under its computed thumbprint.
 */
export function readKeys(keySet: unknown): PublicKeys | undefined {
  const keys = anyKeySetShape.safeParse(keySet).data?.keys;
  const usable = keys?.flatMap((key) => usableKeyShape.safeParse(key).data?.x ?? []);
  return usable && new Map(usable.map((x) => [keyIdOf(x), x]));
}

/** What the receipt says, without asking who signed it. */
export function readReceipt(jws: unknown): Receipt | Refusal {
  return readSigned(jws, claimShape);
}

/** What the receipt says, if one of these keys signed it. A refusal reads on from "the receipt". */
export function checkReceipt(jws: unknown, keys: PublicKeys): Receipt | Refusal {
  return checkSigned(jws, keys, claimShape);
}

/**
 * That a witness's receipt is for this very entry. It goes into the log, so it may hold nothing
 * else. The server and the verifier must agree on this, or a witness could spoil an honest log.
 */
export function checkWitnessReceipt(jws: unknown, key: string, claim: Claim): Refusal | undefined {
  const keys = onlyKey(key);
  const receipt = checkReceipt(jws, keys);
  if (receipt instanceof Refusal) {
    const signer = keyNamedIn(jws);
    return signer === undefined || keys.has(signer)
      ? receipt
      : refuse('names another key than its own');
  }
  const { kid, ...signed } = receipt;
  if (!isSame(signed, claim)) return refuse('is for another entry');
  const [header, payload] = String(jws).split('.', 2).map(decodeJson);
  const isBare = isSame(header, { alg: 'EdDSA', kid }) && isSame(payload, claim);
  return isBare ? undefined : refuse('has further fields');
}

/** The payload of any JWS of ours, if it has this shape and one of these keys signed it. */
export function checkSigned<Payload extends object>(
  jws: unknown,
  keys: PublicKeys,
  shape: z.ZodType<Payload>,
): (Payload & { kid: string }) | Refusal {
  const signed = readSigned(jws, shape);
  if (signed instanceof Refusal) return signed;
  const x = keys.get(signed.kid);
  if (x === undefined) return refuse('was signed with a key that is not among the public keys');
  return isSignedBy(String(jws), x) ? signed : refuse('has a signature that does not hold');
}

/** The key that a JWS names, whatever it says and whether or not it holds. */
export function keyNamedIn(jws: unknown): string | undefined {
  const header = typeof jws === 'string' ? jws.split('.')[0] : undefined;
  return headerShape.safeParse(decodeJson(header)).data?.kid;
}

function readSigned<Payload extends object>(
  jws: unknown,
  shape: z.ZodType<Payload>,
): (Payload & { kid: string }) | Refusal {
  const parts = typeof jws === 'string' ? jws.split('.') : [];
  if (parts.length !== 3) return refuse('is missing or cut short');
  const kid = keyNamedIn(jws);
  if (kid === undefined) return refuse('does not have the header of an EdDSA signature');
  const payload = shape.safeParse(decodeJson(parts[1])).data;
  return payload ? { ...payload, kid } : refuse('does not name what it is for');
}

function refuse(detail: string): Refusal {
  return new Refusal(detail, 'VALIDATION_FAILED');
}

function decodeJson(part = ''): unknown {
  try {
    return JSON.parse(utf8.encode(base64urlnopad.decode(part)));
  } catch {
    return undefined;
  }
}

function isSignedBy(jws: string, x: string): boolean {
  const lastDot = jws.lastIndexOf('.');
  try {
    const signature = base64urlnopad.decode(jws.slice(lastDot + 1));
    const signed = utf8ToBytes(jws.slice(0, lastDot));
    return primitives.verifyEd25519(signature, signed, base64urlnopad.decode(x));
  } catch {
    return false;
  }
}
