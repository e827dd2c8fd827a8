// A player's own signature on a move or a resignation, in the terms of docs/log-format.md.
import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import { canonicalJson } from './canonical.js';
import { primitives } from './primitives.js';

const MOVE_TAG_HEX = bytesToHex(utf8ToBytes('rollbook/1/move\0'));

/** What a player puts their name to. */
export interface Deed {
  player: string;
  move: string;
  /** As logged. */
  input: Record<string, unknown>;
  /** The faces of a physical throw. */
  dice: readonly number[] | null;
}

export function resignation(player: string): Deed {
  return { player, move: 'resign', input: {}, dice: null };
}

/** `prev` is the hash of the entry before the deed's own, so a signature fits one place in one log. */
export function bytesToSign(prev: string, { player, move, input, dice }: Deed): Uint8Array {
  const digest = primitives.sha256(canonicalJson({ player, move, input, dice }));
  return primitives.fromHex(MOVE_TAG_HEX + prev + digest);
}

export function signatureHolds(signature: string, message: Uint8Array, key: string): boolean {
  try {
    const publicKey = base64urlnopad.decode(key);
    return primitives.verifyEd25519(primitives.fromHex(signature), message, publicKey);
  } catch {
    return false;
  }
}

/** Whether any signature could hold under this key. */
export function isUsableKey(key: string): boolean {
  try {
    return !ed25519.Point.fromBytes(base64urlnopad.decode(key)).isSmallOrder();
  } catch {
    return false;
  }
}
