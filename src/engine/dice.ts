// How dice follow from the chain and the players' seeds, in the terms of docs/log-format.md.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

export const LOG_FORMAT = 'rollbook/1';

const tag = (name: string): Uint8Array => utf8ToBytes(`${LOG_FORMAT}/${name}\0`);
const [LINK, MIX, ROLL] = [tag('link'), tag('mix'), tag('roll')];
const NO_SEED = new Uint8Array(32);
/** 252 is 42 × 6: the bytes below it give every face equally often. */
const FIRST_SKIPPED_BYTE = 252;

const u32 = (n: number): Uint8Array => Uint8Array.of(n >>> 24, n >>> 16, n >>> 8, n);
const uuidBytes = (uuid: string): Uint8Array => hexToBytes(uuid.replaceAll('-', ''));

export function hashText(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/**
 * Gives, for link `n` of a match's chain, the bytes whose SHA-256 is link `n - 1`. Every call
 * reuses one buffer, because a chain takes thousands of them.
 */
export function linkPreimages(matchId: string): (n: number, link: Uint8Array) => Uint8Array {
  const prefix = concatBytes(LINK, uuidBytes(matchId));
  const bytes = concatBytes(prefix, new Uint8Array(4 + 32));
  const view = new DataView(bytes.buffer);
  return (n, link) => {
    view.setUint32(prefix.length, n);
    bytes.set(link, prefix.length + 4);
    return bytes;
  };
}

export function linkBefore(matchId: string, n: number, link: string): string {
  return bytesToHex(sha256(linkPreimages(matchId)(n, hexToBytes(link))));
}

export function mixSeeds(matchId: string, seedHashes: readonly (string | null)[]): string {
  const seeds = seedHashes.map((hash) => (hash === null ? NO_SEED : hexToBytes(hash)));
  return bytesToHex(sha256(concatBytes(MIX, uuidBytes(matchId), ...seeds)));
}

/** The 32 bytes of block `block`, from 0, that roll `n` takes its dice from. */
export function rollBytes(link: string, mix: string, n: number, block: number): Uint8Array {
  return hmac(sha256, hexToBytes(link), concatBytes(ROLL, hexToBytes(mix), u32(n), u32(block)));
}

/** The die that a byte gives; null for a byte that is skipped. */
export function faceOf(byte: number): number | null {
  return byte < FIRST_SKIPPED_BYTE ? (byte % 6) + 1 : null;
}

export function drawDice(link: string, mix: string, n: number, count: number): number[] {
  const dice: number[] = [];
  for (let block = 0; dice.length < count; block++) {
    for (const byte of rollBytes(link, mix, n, block)) {
      if (dice.length === count) break;
      const die = faceOf(byte);
      if (die !== null) dice.push(die);
    }
  }
  return dice;
}
