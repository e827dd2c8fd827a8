// What a client brings to a seat: a seed for the dice, and a key for its moves.
import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes, randomBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import { hasCode } from './error.js';

export interface Offer {
  seed: string;
  /** In hex; null for a seat that will not sign. */
  secretKey: string | null;
}

/** The fields of a request for a seat. */
export interface Offered {
  seed: string;
  key?: string;
}

export function freshOffer(signs: boolean): Offer {
  const secret = (): string => bytesToHex(randomBytes(32));
  return { seed: secret(), secretKey: signs ? secret() : null };
}

export function publicKeyOf(secretKey: string): string {
  return base64urlnopad.encode(ed25519.getPublicKey(hexToBytes(secretKey)));
}

/**
 * A server of the first release knows no keys, so it is asked again without one. The seed stays the
 * same, so a server that only pretends sees no further dice. `keep` is told before each request.
 */
export async function sendOffer<Answer>(
  offer: Offer,
  send: (fields: Offered) => Promise<Answer>,
  keep: (offer: Offer) => unknown,
): Promise<Answer> {
  const { seed, secretKey } = offer;
  await keep(offer);
  if (secretKey === null) return send({ seed });
  return send({ seed, key: publicKeyOf(secretKey) }).catch((error: unknown) => {
    if (!hasCode(error, 'VALIDATION_FAILED') || error.detail !== 'unknown field "key"') throw error;
    return sendOffer({ seed, secretKey: null }, send, keep);
  });
}
