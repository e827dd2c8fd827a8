// The checks on one entry. Each gives the fault that it finds, or nothing.
import { z } from 'zod';
import type { Game } from '../kit/game.js';
import type { Refusal } from '../kit/refusal.js';
import { MAX_SEATS, MIN_SEATS } from '../kit/shapes.js';
import { diceSchemeOf } from '../log/dice-scheme.js';
import { type Entry, type EntryOf, entryShapes, type EntryType } from '../log/entry.shapes.js';
import { isLogFormat, LOG_FORMATS } from '../log/formats.js';
import { differences, isObject, whyUnloggable } from '../log/json.js';
import type { MatchState } from '../play/match.js';
import { rollLimitOf } from '../play/setup.js';
import { optionsInForce } from '../play/versions.js';
import { type Check, type Fault, invalid, mismatchOf, unreadable } from './fault.js';

const compiledShapes = new Map<string, z.ZodType<Entry>>();

/** Compiling makes a shape several times faster, but a page's security policy may forbid it. */
function shapeOf(type: EntryType): z.ZodType<Entry> {
  const plain: z.ZodType<Entry> = entryShapes[type];
  if (z.config().jitless) return plain;
  const compiled = compiledShapes.get(type) ?? z.compile(plain);
  compiledShapes.set(type, compiled);
  return compiled;
}

/** The entry without any field that this verifier does not know. */
export function readEntry(raw: unknown, seq: number): Entry | Fault {
  // First, since another format may allow what this one does not.
  if (seq === 0 && isObject(raw) && raw.format !== undefined && !isLogFormat(raw.format)) {
    const recorded = whyUnloggable(raw.format) ?? raw.format;
    const mismatch = { field: 'format', expected: LOG_FORMATS, recorded };
    return unreadable(seq, 'the format is one that this verifier does not know', mismatch);
  }
  const reason = whyUnloggable(raw);
  if (reason) return invalid('FORMAT', seq, `the entry holds ${reason}`);
  if (!isObject(raw) || typeof raw.type !== 'string') {
    const mismatch = { expected: 'an object with a type', recorded: raw };
    return invalid('FORMAT', seq, 'there is something other than an entry', mismatch);
  }
  if (!Object.hasOwn(entryShapes, raw.type)) {
    const mismatch = { field: 'type', expected: Object.keys(entryShapes), recorded: raw.type };
    return unreadable(seq, 'the type is one that this verifier does not know', mismatch);
  }
  const parsed = shapeOf(raw.type as EntryType).safeParse(raw, { reportInput: true });
  if (parsed.success) return parsed.data;
  return invalid('FORMAT', seq, 'a field is missing or malformed', mismatchOf(parsed.error));
}

/** That the entry comes straight after `before`, or opens the log when there is nothing before. */
export function checkPlace(entry: Entry, before: MatchState | undefined): Fault | undefined {
  const seq = before ? before.head.seq + 1 : 0;
  const fault = (field: keyof Entry, expected: unknown, message: string): Fault =>
    invalid('CHAIN', seq, message, { field, expected, recorded: entry[field] });

  if (entry.seq !== seq) return fault('seq', seq, 'an entry is missing, repeated or out of order');
  if (!before) {
    if (entry.type !== 'created') return fault('type', 'created', 'the match was never created');
    return entry.prev === null ? undefined : fault('prev', null, 'the log claims an earlier entry');
  }
  const { id, head } = before;
  if (entry.match !== id) return fault('match', id, 'the entry belongs to another match');
  if (entry.prev !== head.hash) {
    const message = `the log does not follow on from entry ${head.seq}, so one of the two was changed`;
    return fault('prev', head.hash, message);
  }
  if (Date.parse(entry.at) < Date.parse(head.at)) {
    return fault('at', `${head.at} or later`, 'the time runs backwards');
  }
  return undefined;
}

export function checkSetup(created: EntryOf<'created'>, game: Game): Fault | undefined {
  const options = game.shapes.options.safeParse(created.options, { reportInput: true });
  const wrongOption = options.success
    ? differences(options.data, created.options, 'options')[0]
    : mismatchOf(options.error, 'options');
  if (wrongOption) return invalid('RULES', 0, 'an option is missing or not allowed', wrongOption);
  const inForce = optionsInForce(game, created.options);
  const clash = game.checkOptions?.(inForce, inForce);
  if (clash) return invalid('RULES', 0, `the options contradict each other (${clash.detail})`);
  return checkDiceSetup(created) ?? checkRollLimit(created, game, MIN_SEATS, 0);
}

/** The part of a setup that is the same in every game. */
export function checkDiceSetup(setup: MatchState['setup']): Fault | undefined {
  const { diceSource, commitment, players } = setup;
  if ((diceSource === 'SERVER') !== (commitment !== null)) {
    return invalid('DICE', 0, 'server dice need a commitment, and physical dice have none', {
      field: 'commitment',
      expected: commitment === null ? 'link 0 of the chain' : null,
      recorded: commitment,
    });
  }
  if (players && new Set(players).size < players.length) {
    const mismatch = { field: 'players', expected: [...new Set(players)], recorded: players };
    return invalid('SEATING', 0, 'a player has two seats reserved', mismatch);
  }
  return checkWitnessSetup(setup);
}

function checkWitnessSetup(setup: MatchState['setup']): Fault | undefined {
  const { isWitnessed, format } = diceSchemeOf(setup);
  for (const field of ['serverKey', 'witnesses'] as const) {
    if (isWitnessed === (setup[field] !== undefined)) continue;
    const message = `a log of ${format} ${isWitnessed ? 'needs' : 'has no'} ${field}`;
    return invalid('DICE', 0, message, { field, recorded: setup[field] });
  }
  const keys = setup.witnesses?.map(({ key }) => key) ?? [];
  const mismatch = { field: 'witnesses', recorded: setup.witnesses };
  if (new Set(keys).size < keys.length) {
    return invalid('DICE', 0, 'a witness is listed twice', mismatch);
  }
  const isPhysical = isWitnessed && setup.diceSource === 'PHYSICAL';
  return isPhysical ? invalid('DICE', 0, 'physical dice take no witness', mismatch) : undefined;
}

/** The log does not say how many seats were offered, only that `seatCount` or more were. */
export function checkRollLimit(
  { options, rollLimit }: MatchState['setup'],
  game: Game,
  seatCount: number,
  seq: number,
): Fault | undefined {
  for (let seats = seatCount; seats <= MAX_SEATS; seats++) {
    if (rollLimitOf(game, options, seats) === rollLimit) return undefined;
  }
  return invalid('RULES', seq, `the roll limit is not the game's for ${seatCount} seats or more`, {
    field: 'rollLimit',
    expected: rollLimitOf(game, options, seatCount),
    recorded: rollLimit,
  });
}

/** That a roll has the next number and, with server dice, the link that follows `lastLink`. */
export function checkRoll(
  entry: Entry,
  before: MatchState,
  lastLink: string | null,
): Fault | undefined {
  if (entry.type !== 'move' || entry.move !== 'roll') return undefined;
  const n = before.rollsUsed + 1;
  if (entry.roll?.n !== n) {
    const mismatch = { field: 'roll.n', expected: n, recorded: entry.roll?.n };
    return invalid('DICE', entry.seq, 'a roll was skipped, repeated or left out', mismatch);
  }
  return checkLink(before, entry.seq, 'roll.link', n, entry.roll.link, lastLink);
}

export function checkLink(
  { id, setup }: MatchState,
  seq: number,
  field: string,
  n: number,
  link: string | null | undefined,
  lastLink: string | null,
): Fault | undefined {
  if (lastLink === null) return undefined;
  if (link && diceSchemeOf(setup).linkBefore(id, n, link) === lastLink) return undefined;
  return invalid(
    'DICE',
    seq,
    `the secret behind roll ${n} is not the one that was fixed when the match was created`,
    {
      field,
      expected: `the link that hashes to ${lastLink}`,
      recorded: link,
    },
  );
}

export function refusedEntry(entry: Entry, { detail }: Refusal): Fault {
  const { match, seq, prev, at, ...recorded } = entry;
  const isSeating = entry.type === 'joined' || entry.type === 'started';
  const isClock = 'by' in entry && entry.by === 'CLOCK';
  const check = isSeating ? 'SEATING' : isClock ? 'CLOCK' : 'RULES';
  const mismatch = { expected: 'something that the rules allow', recorded };
  return invalid(check, seq, `the rules were broken: ${detail}`, mismatch);
}

/** Causes come before their effects: a changed die is named, not the score that follows from it. */
const WRONG_FIELDS: [field: string, Check, message: string][] = [
  ['roll.dice', 'DICE', 'the dice are not those that were fixed before play'],
  ['roll', 'DICE', 'a roll or a link is recorded where there can be none'],
  ['n', 'DICE', 'a call was skipped or repeated'],
  ['seats', 'SEATING', 'the seats and seeds are not those of the players who joined'],
  ['input', 'RULES', 'the move is not written in its one allowed form'],
  ['events', 'RULES', 'what is said to have followed is not what the rules give'],
  ['scores', 'RULES', 'the scores are not those that the rules give'],
  ['end', 'RULES', 'the ending is not the one that the rules give'],
  ['', 'RULES', 'the entry is not what the rules give'],
];

export function compareEntries(expected: Entry, recorded: Entry): Fault | undefined {
  const found = differences(expected, recorded);
  for (const [start, check, message] of WRONG_FIELDS) {
    const difference = found.find(({ field }) => field.startsWith(start));
    if (difference) return invalid(check, expected.seq, message, difference);
  }
  return undefined;
}
