// The cryptography that the log rests on, in JavaScript that runs anywhere.
import { ed25519 } from '@noble/curves/ed25519.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

export interface Primitives {
  fromHex(hex: string): Uint8Array;
  /** In hex. Text is hashed as UTF-8. */
  sha256(data: string | Uint8Array): string;
  hmacSha256(key: Uint8Array, message: Uint8Array): Uint8Array;
  /**
   * By the cofactored equation, with canonical encodings and no key of small order. May throw when
   * the signature or the key is malformed.
   */
  verifyEd25519(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean;
}

export const portable: Primitives = {
  fromHex: hexToBytes,
  sha256: (data) => bytesToHex(sha256(typeof data === 'string' ? utf8ToBytes(data) : data)),
  hmacSha256: (key, message) => hmac(sha256, key, message),
  // The library's default, ZIP 215, accepts weak keys under which one signature fits any text.
  verifyEd25519: (...given) => ed25519.verify(...given, { zip215: false }),
};

export let primitives = portable;

/** Lets a platform put in faster versions of the same functions. */
export function usePrimitives(faster: Primitives): void {
  primitives = faster;
}
