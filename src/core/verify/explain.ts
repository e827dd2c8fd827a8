// A fault for a player: what happened, to whom, and what to do next.
import { spell } from '../kit/faces.js';
import { isObject } from '../log/json.js';
import { printable } from '../log/printable.js';
import { type Fault, faultInWords } from './fault.js';
import { readEntry } from './verify-entry.js';

export type NameOf = (player: string) => string;

export interface Story {
  /** The log as recorded, bad entries and all. */
  entries: readonly unknown[];
  /** In seat order. */
  seats: readonly { player: string }[];
  nameOf: NameOf;
}

const LONGEST_NAME = 40;

/** `names` is unsigned text from a file, by player id. */
export function namer(names: unknown, seats: () => Story['seats']): NameOf {
  return (player) => {
    const name = isObject(names) ? names[player] : undefined;
    if (typeof name === 'string') return printable(name, LONGEST_NAME);
    const seat = seats().findIndex((each) => each.player === player);
    return seat < 0 ? 'A player' : `Seat ${seat}`;
  };
}

/** As `faultInWords`, but with the player's name and the roll's number where the entry has them. */
export function explainFault(fault: Fault, story: Story): string {
  const { seq, message, field, expected, recorded } = fault;
  const moment = seq === null ? undefined : momentOf(seq, story);
  const sentence = moment ? `At ${moment} (entry ${seq}), ${message}.` : faultInWords(fault);
  return field === 'roll.dice' && isDice(expected) && isDice(recorded)
    ? `${sentence} The log shows ${spell(recorded)}, where the true dice are ${spell(expected)}.`
    : sentence;
}

export function isDice(value: unknown): value is number[] {
  const isFace = (face: unknown): boolean => [1, 2, 3, 4, 5, 6].some((each) => each === face);
  return Array.isArray(value) && value.length <= 12 && value.every(isFace);
}

function momentOf(seq: number, { entries, seats, nameOf }: Story): string | undefined {
  const entry = readEntry(entries[seq], seq);
  if (!('type' in entry)) return undefined;
  if (entry.type === 'joined') return `${nameOf(entry.player)}'s joining`;
  if (entry.type === 'left') return `${nameOf(entry.player)}'s leaving`;
  if (entry.type === 'started') return 'the start of play';
  if (entry.type === 'ruling') return "a referee's ruling";
  if (entry.type === 'called') {
    const caller = seats[entry.seat]?.player;
    return caller && `${nameOf(caller)}'s call for a roll`;
  }
  const player = entry.type === 'move' && seats[entry.seat]?.player;
  if (!player) return undefined;
  // Counted, because the number in a bad entry may be the very thing that is false.
  const rolls = entries.slice(0, seq + 1).filter((each) => isObject(each) && each.move === 'roll');
  if (entry.move === 'roll') return `${nameOf(player)}'s roll ${rolls.length}`;
  return `${nameOf(player)}'s move${rolls.length > 0 ? ` after roll ${rolls.length}` : ''}`;
}

export const AFTER_A_SLIP =
  'That is no sign of cheating, but it leaves the file unchecked against what you saved. Copy it again, whole, and check it against a fresh export of the same match.';

/** What to do about a fault in a saved file. */
export function nextStepAfter({ outcome, check, field, recorded }: Fault): string {
  if (check === 'WITNESS' && outcome === 'UNREADABLE') {
    return "This accuses nobody, but that witness does not vouch for this file. Make sure that it is the right witness, and try a fresh export. If that ends the same, ask the witness's keeper and the operator.";
  }
  if (check === 'WITNESS' && field === 'hash') {
    return "Rely on neither history. Keep this file and the witness's record, which together prove it, and show them to a referee or the organiser.";
  }
  if (outcome === 'UNREADABLE') {
    return 'This says nothing against the match. Download the export again, and check it with the newest release.';
  }
  const complain = 'keep this file and your receipts, and show them to a referee';
  if (check !== 'SAVED' || field === 'keys') {
    return `Do not rely on this file. Download the export again from the server: if that fails too, ${complain}.`;
  }
  if (field !== 'hash') {
    return `Make sure that you saved it from this very match, and copied it exactly. If so, ${complain}.`;
  }
  return recorded === null
    ? `If this file is older than your receipt, download it again. If a fresh one stops short too, ${complain}.`
    : `Your receipt is sound, and this file is not the history that it was given for: ${complain}.`;
}
