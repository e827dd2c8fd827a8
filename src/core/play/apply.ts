// The one way that a match changes. The server calls it to write a log, the verifier to check one.
import { canonicalJson } from '../log/canonical.js';
import { hashText } from '../log/dice.js';
import type { End, Entry, EntryBody, Setup } from '../log/entry.shapes.js';
import { checkOpenCall } from './call.js';
import { leave, rule, undo, voidMatch } from './interruptions.js';
import { join, start } from './lobby.js';
import {
  type Command,
  copyOf,
  type Decision,
  hasEnded,
  type MatchState,
  type Surroundings,
} from './match.js';
import { call, move } from './move.js';
import { Refusal } from '../kit/refusal.js';

export interface Applied {
  match: MatchState;
  entry: Entry;
  /** The entry's canonical form: what is hashed and stored. */
  text: string;
}

const RESTARTS_THE_CLOCK = new Set<EntryBody['type']>(['started', 'move', 'undone', 'left']);

export function createMatch(id: string, setup: Setup, at: string): Applied {
  const entry: Entry = { match: id, seq: 0, prev: null, at, type: 'created', ...setup };
  return seal(entry, {
    id,
    setup,
    status: 'LOBBY',
    seats: [],
    departed: [],
    mix: null,
    rollsUsed: 0,
    position: null,
    waitingSince: null,
    clockPlayingFor: null,
    endReason: null,
    amendment: null,
  });
}

export function apply(
  before: MatchState,
  command: Command,
  surroundings: Surroundings,
): Applied | Refusal {
  const decision = checkOpenCall(before, command) ?? decide(before, command, surroundings);
  if (decision instanceof Refusal) return decision;
  const { at } = surroundings;
  const { body, changes } = decision;
  const waitingSince = RESTARTS_THE_CLOCK.has(body.type) ? at : before.waitingSince;
  const unlessChanged = { clockPlayingFor: null, call: undefined, waitingSince };
  const after: MatchState = Object.assign(copyOf(before), unlessChanged, changes);
  const { seq, hash } = before.head;
  const entry: Entry = { match: before.id, seq: seq + 1, prev: hash, at, ...body };
  if ('signature' in command && command.signature)
    Object.assign(entry, { signature: command.signature });

  const end = hasEnded(before) ? undefined : endOf(after, surroundings);
  if (!end) return seal(entry, after);
  const status = end.reason === 'VOIDED' ? 'VOID' : 'FINISHED';
  return seal({ ...entry, end }, { ...after, status, endReason: end.reason });
}

function decide(
  match: MatchState,
  command: Command,
  surroundings: Surroundings,
): Decision | Refusal {
  switch (command.type) {
    case 'join':
      return join(match, command);
    case 'start':
      return start(match, surroundings.game);
    case 'move':
      return move(match, command, surroundings);
    case 'call':
      return call(match, command, surroundings);
    case 'leave':
      return leave(match, command, surroundings);
    case 'undo':
      return undo(match, command.by, surroundings.undoPoint);
    case 'void':
      return voidMatch(match, command.by, surroundings.at);
    case 'rule':
      return rule(match, command);
  }
}

/** Every ending comes through here, and reveals the next link so that no roll can be suppressed. */
function endOf(match: MatchState, surroundings: Surroundings): End | undefined {
  const { status, position, setup, rollsUsed } = match;
  const reason = status === 'VOID' ? 'VOIDED' : position?.ending;
  if (!reason) return undefined;
  const hasNextLink = setup.commitment !== null && rollsUsed < setup.rollLimit;
  return {
    reason,
    places: reason === 'VOIDED' ? null : (position?.places as number[]),
    nextLink: hasNextLink ? surroundings.linkAt(rollsUsed + 1) : null,
  };
}

/** `match` must be a fresh object, since it is given its head in place. */
function seal(entry: Entry, match: Omit<MatchState, 'head'>): Applied {
  const text = canonicalJson(entry);
  const head = { seq: entry.seq, hash: hashText(text), at: entry.at };
  return { match: Object.assign(match, { head }), entry, text };
}
