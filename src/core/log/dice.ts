// How dice follow from the chain and the players' seeds, in the terms of docs/log-format.md.
// A match's own dice come through its `DiceScheme`.
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { LOG_FORMAT } from './formats.js';
import { primitives } from './primitives.js';

// Bytes are held as hex, so that joining them is joining text.
const tag = (name: string): string => bytesToHex(utf8ToBytes(`${LOG_FORMAT}/${name}\0`));
const [LINK, MIX, ROLL, WITNESSED] = [tag('link'), tag('mix'), tag('roll'), tag('witnessed')];
const NO_SEED = '00'.repeat(32);
/** 252 is 42 × 6: the bytes below it give every face equally often. */
const FIRST_SKIPPED_BYTE = 252;

const u32 = (n: number): string => n.toString(16).padStart(8, '0');
const uuid = (id: string): string => id.replaceAll('-', '');
const hashHex = (hex: string): string => primitives.sha256(primitives.fromHex(hex));

export function hashText(text: string): string {
  return primitives.sha256(text);
}

/**
 * Gives, for link `n` of a match's chain, the bytes whose SHA-256 is link `n - 1`. Every call
 * reuses one buffer, because a chain takes thousands of them.
 */
export function linkPreimages(matchId: string): (n: number, link: Uint8Array) => Uint8Array {
  const prefix = primitives.fromHex(LINK + uuid(matchId));
  const bytes = concatBytes(prefix, new Uint8Array(4 + 32));
  const view = new DataView(bytes.buffer);
  // Not `prefix` itself: in Node it is a slice of a pool, and would keep all 8 KB of that alive.
  const offset = prefix.length;
  return (n, link) => {
    view.setUint32(offset, n);
    bytes.set(link, offset + 4);
    return bytes;
  };
}

export function linkBefore(matchId: string, n: number, link: string): string {
  return hashHex(LINK + uuid(matchId) + u32(n) + link);
}

export function mixSeeds(matchId: string, seedHashes: readonly (string | null)[]): string {
  return hashHex(MIX + uuid(matchId) + seedHashes.map((hash) => hash ?? NO_SEED).join(''));
}

export function mixWitnessLinks(mix: string, links: readonly string[]): string {
  return hashHex(WITNESSED + mix + links.join(''));
}

/** The 32 bytes of block `block`, from 0, that roll `n` takes its dice from. */
export function rollBytes(link: string, mix: string, n: number, block: number): Uint8Array {
  const message = primitives.fromHex(ROLL + mix + u32(n) + u32(block));
  return primitives.hmacSha256(primitives.fromHex(link), message);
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
