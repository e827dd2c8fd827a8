// The arithmetic behind one roll of server dice, laid out for a person to follow.
import { bytesToHex } from '@noble/hashes/utils.js';
import { diceSchemeOf, type Revealed } from '../log/dice-scheme.js';
import { faceOf, rollBytes } from '../log/dice.js';
import type { Setup } from '../log/entry.shapes.js';

export interface RollWorking {
  /** What the link hashes to. It must be the link revealed before, or the commitment for roll 1. */
  linkBefore: string;
  /** What the bytes are drawn with: the match's mix, or its hash with the witnesses' links. */
  mix: string;
  /** The HMAC blocks that the roll needed, in hex. */
  blocks: string[];
  /** The bytes that were read, each with its die; null for a byte that is skipped. */
  bytes: { byte: number; die: number | null }[];
}

/** `setup` is entry 0, which only a witnessed match needs. */
export function rollWorking(
  matchId: string,
  mix: string,
  roll: Revealed & { count: number },
  setup: Pick<Setup, 'format'> = {},
): RollWorking {
  const { n, link, count } = roll;
  const scheme = diceSchemeOf(setup);
  const working: RollWorking = {
    linkBefore: scheme.linkBefore(matchId, n, link),
    mix: scheme.mixOfRoll(mix, roll),
    blocks: [],
    bytes: [],
  };
  let drawn = 0;
  while (drawn < count) {
    const block = rollBytes(link, working.mix, n, working.blocks.length);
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
