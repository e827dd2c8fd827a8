// In a witnessed match a seat first calls for its roll, and nothing but a void can come between the two.
import { Refusal } from '../kit/refusal.js';
import { isSame } from '../log/json.js';
import type { Command, MatchState, MoveCommand } from './match.js';

/** How long a call stays open before the clock may void the match. */
export const CALL_LIFETIME_MS = 24 * 60 * 60 * 1000;

/** When the clock may void the open call, in milliseconds since 1970; null without one. */
export function callExpiryOf({ call, head }: MatchState): number | null {
  return call ? Date.parse(head.at) + CALL_LIFETIME_MS : null;
}

/** Refuses whatever may not follow an open call. */
export function checkOpenCall({ call }: MatchState, command: Command): Refusal | undefined {
  const isVoid = command.type === 'void' || (command.type === 'rule' && command.remedy === 'VOID');
  if (!call || isVoid || (command.type === 'move' && command.witnesses)) return undefined;
  return awaitingWitness(call.n);
}

export function awaitingWitness(n: number): Refusal {
  return new Refusal(`roll ${n} has been called, and is waiting for a witness`, 'UNAVAILABLE');
}

/** That a move of a witnessed match is the roll that was called, if it is a roll or follows a call. */
export function checkAnswersCall(
  { call, setup }: MatchState,
  { seat, by, move, input, witnesses }: Omit<MoveCommand, 'type'>,
): Refusal | undefined {
  if (!call) {
    const isUncalled = move === 'roll' && setup.witnesses !== undefined;
    return isUncalled ? new Refusal('a witnessed roll must be called first') : undefined;
  }
  if (move !== 'roll' || seat !== call.seat || by !== call.by || !isSame(input, call.input)) {
    return new Refusal(`only the roll that was called may follow the call for roll ${call.n}`);
  }
  if (witnesses?.length === setup.witnesses?.length) return undefined;
  return new Refusal('the roll needs one link from each witness');
}
