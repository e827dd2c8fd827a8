// Whose signature is on a move, and how many moves have none.
import type { Entry } from '../log/entry.shapes.js';
import { bytesToSign, type Deed, resignation, signatureHolds } from '../log/move-signature.js';
import { keyOf } from '../play/deed.js';
import type { MatchState } from '../play/match.js';
import { type Fault, invalid } from './fault.js';

/** Of a seat's moves and resignation, but for those that a bot or the clock made. */
export interface SignatureCount {
  /** The one that the player joined with. Only they can vouch that it is theirs. */
  key: string | null;
  signed: number;
  unsigned: number;
}

export function signatureIn(entry: Entry): string | undefined {
  return 'signature' in entry ? entry.signature : undefined;
}

/**
 * Whose move or resignation the entry claims to be; `players` are in seat order. A bot's and the
 * clock's claim no person, and a witnessed roll is claimed by its call.
 */
export function playerNamedBy(entry: Entry, players: readonly string[]): string | undefined {
  if (!('by' in entry) || entry.by === 'BOT' || entry.by === 'CLOCK') return undefined;
  if (entry.type === 'left') return entry.player;
  const isChoice = entry.type === 'called' || (entry.type === 'move' && !entry.roll?.witnesses);
  return isChoice ? players[entry.seat] : undefined;
}

/** It needs no rules, since a move is signed as it is logged. */
export function checkSignature(entry: Entry, before: MatchState): Fault | undefined {
  const signature = signatureIn(entry);
  const deed = signature === undefined ? undefined : deedIn(entry, before);
  if (signature === undefined || !deed) return undefined;
  const key = keyOf(before, deed.player);
  if (key && signatureHolds(signature, bytesToSign(before.head.hash, deed), key)) return undefined;
  return invalid('SEATING', entry.seq, "the move has a signature that is not its player's", {
    field: 'signature',
    expected: key ? `a signature on this move by the key ${key}` : null,
    recorded: signature,
  });
}

function deedIn(entry: Entry, { seats, setup }: MatchState): Deed | undefined {
  if (entry.type === 'left') return resignation(entry.player);
  if (entry.type !== 'move' && entry.type !== 'called') return undefined;
  const [player, input] = [seats[entry.seat]?.player ?? '', entry.input];
  if (entry.type === 'called') return { player, move: 'roll', input, dice: null };
  const dice = (setup.diceSource === 'PHYSICAL' && entry.roll?.dice) || null;
  return { player, move: entry.move, input, dice };
}

/** It reads on from a player's name. */
export function signaturesInWords({ key, signed, unsigned }: SignatureCount): string {
  const all = signed + unsigned;
  const moves = `${all} ${all === 1 ? 'move' : 'moves'}`;
  if (all === 0) return 'has made no move';
  return key === null && signed === 0
    ? `gave no key, so ${moves} went unsigned`
    : `signed ${signed} of ${moves}`;
}
