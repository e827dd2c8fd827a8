// The arithmetic behind one roll of server dice, laid out for a person to follow.
import { bytesToHex } from '@noble/hashes/utils.js';
import { faceOf, linkBefore, rollBytes } from '../log/dice.js';

export interface RollWorking {
  /** What the link hashes to. It must be the link revealed before, or the commitment for roll 1. */
  linkBefore: string;
  /** The HMAC blocks that the roll needed, in hex. */
  blocks: string[];
  /** The bytes that were read, each with its die; null for a byte that is skipped. */
  bytes: { byte: number; die: number | null }[];
}

export function rollWorking(
  matchId: string,
  mix: string,
  { n, link, count }: { n: number; link: string; count: number },
): RollWorking {
  const working: RollWorking = { linkBefore: linkBefore(matchId, n, link), blocks: [], bytes: [] };
  let drawn = 0;
  while (drawn < count) {
    const block = rollBytes(link, mix, n, working.blocks.length);
    working.blocks.push(bytesToHex(block));
    for (const byte of block) {
      if (drawn === count) break;
      const die = faceOf(byte);
      working.bytes.push({ byte, die });
      if (die !== null) drawn++;
    }
  }
  return working;
}
