import type { Game } from '../../core/kit/game.js';
import {
  bytesToSign,
  type Deed,
  resignation,
  signatureHolds,
} from '../../core/log/move-signature.js';
import { canonicalJson } from '../../core/log/canonical.js';
import { deedOfMove, keyOf } from '../../core/play/deed.js';
import { type MatchState, type SignableCommand, turnSeatOf } from '../../core/play/match.js';
import { ApiError } from '../platform/errors.js';

/** A signature names the entry before it, so without `expectedSeq` a late one would look false. */
export function checkSignedInPlace(input: { signature?: string; expectedSeq?: number }): void {
  if (input.signature === undefined || input.expectedSeq !== undefined) return;
  throw refusal('needs expectedSeq beside it');
}

/** Comes before any die is drawn, so that the time of a refusal tells nothing about the roll. */
export function checkSignature(
  signature: string,
  command: SignableCommand,
  match: MatchState,
  game: Game,
): void {
  const deed = deedOf(command, match, game);
  if (!deed) return;
  const key = keyOf(match, deed.player);
  if (key === undefined) throw refusal('this player gave no key on joining');
  const { seq, hash } = match.head;
  if (signatureHolds(signature, bytesToSign(hash, deed), key)) return;
  throw refusal(`is not this player's, after entry ${seq}, on ${canonicalJson(deed)}`);
}

/** Undefined for a move out of turn, which the engine refuses in better words. */
function deedOf(command: SignableCommand, match: MatchState, game: Game): Deed | undefined {
  if (command.type === 'leave') return resignation(command.player);
  const seat = command.seat === turnSeatOf(match) ? match.seats[command.seat] : undefined;
  // A call is signed as the roll that it asks for.
  return seat && deedOfMove(seat.player, { move: 'roll', ...command }, game, match.position);
}

function refusal(detail: string): ApiError {
  return new ApiError('VALIDATION_FAILED', `signature: ${detail}`);
}
