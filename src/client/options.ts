import type { AnyGame } from '../core/kit/game.js';
import type { Fault } from '../core/verify/fault.js';
import type { ApiOptions } from './api.js';
import type { Match } from './match.js';
import type { EvidenceStorage } from './storage.js';
import type { Entry } from './types.js';
import type { WitnessAccount } from './witnesses.js';

export interface RollbookOptions<Added extends AnyGame = never> extends ApiOptions {
  /** Where receipts, seeds and keys outlive the page, such as `localStorage`. Default: nowhere. */
  storage?: EvidenceStorage;
  /** The operator's key set, from a place that you trust. Default: what the server publishes. */
  keys?: unknown;
  /** The witnesses that every match must have: each one's address, or its key set. Default: none. */
  witnesses?: readonly (string | Pick<WitnessAccount, 'keys'>)[];
  /** Games other than the built-in ones, so that their matches are typed and verified too. */
  games?: readonly Added[];
  /** Called at once when something about a match is false. Default: it is written to the console. */
  onFault?: (fault: Fault, match: Match) => void;
  /** Whether to join with a fresh key, and sign each move with it. Default: true. */
  signMoves?: boolean;
  /** Called at once for a move in the player's name that their key did not sign. Default: the console. */
  onUnsignedMove?: (entry: Entry, match: Match) => void;
}

export interface OpenOptions {
  /** For a private match in which the player has no seat yet. */
  inviteCode?: string | null;
  /** To watch a private match without a seat. */
  spectatorCode?: string | null;
}

export function logFault(fault: Fault, { id, faultInWords }: Match): void {
  const level = fault.outcome === 'INVALID' ? 'error' : 'warn';
  console[level](`Rollbook could not verify match ${id}. ${faultInWords}`, fault);
}

export function logUnsignedMove({ seq }: Entry, { id }: Match): void {
  console.warn(
    `Entry ${seq} of Rollbook match ${id} is in this player's name, but was not signed here.`,
  );
}
