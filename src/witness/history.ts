// Whether entries continue the one history that a witness follows. It knows no game's rules.
import { z } from 'zod';
import { Refusal } from '../core/kit/refusal.js';
import { canonicalJson } from '../core/log/canonical.js';
import { hashText } from '../core/log/dice.js';
import { isObject, whyUnloggable } from '../core/log/json.js';
import { checkReceipt, onlyKey } from '../core/log/receipt.js';
import type { ExtendRequest } from '../core/log/witness.shapes.js';
import { invalid, WitnessError } from './errors.js';
import type { Head } from './heads.js';

/** The newest entry is stored, and served to anyone. */
export const MAX_HEAD_BYTES = 256 * 1024;
const MAX_SEQ = 2 ** 31 - 1;

/** All that a witness reads of every entry. The other fields are only hashed. */
const placeShape = z.object({
  match: z.guid(),
  seq: z.int().min(0).max(MAX_SEQ),
  prev: z.string().nullable(),
  type: z.string(),
});

interface Shown extends z.infer<typeof placeShape> {
  fields: Record<string, unknown>;
  text: string;
  hash: string;
}

/** Entries of one match, each of which names the hash of the one before. */
export interface Run {
  entries: Shown[];
  last: Shown;
  receipt: string;
}

const isCall = ({ type }: Shown): boolean => type === 'called';
export const isEnding = ({ fields }: Shown): boolean => fields.end !== undefined;

export function readRun({ entries: given, receipt }: ExtendRequest): Run {
  const entries = given.map(readEntry);
  const last = entries.at(-1) as Shown;
  if (isCall(last) === isEnding(last)) {
    throw invalid('the last entry must be either a `called` entry or the entry with `end`');
  }
  if (Buffer.byteLength(last.text) > MAX_HEAD_BYTES) {
    throw new WitnessError('TOO_LARGE', `the last entry is over ${MAX_HEAD_BYTES / 1024} KB`);
  }
  if (entries.some(({ match }) => match !== last.match)) {
    throw invalid('the entries are of more than one match');
  }
  return { entries, last, receipt };
}

function readEntry(fields: Record<string, unknown>, at: number): Shown {
  const unloggable = whyUnloggable(fields);
  if (unloggable) throw invalid(`entries.${at}: holds ${unloggable}`);
  const place = placeShape.safeParse(fields);
  if (!place.success)
    throw invalid(`entries.${at}: needs a \`match\`, \`seq\`, \`prev\` and \`type\``);
  const text = canonicalJson(fields);
  return { ...place.data, fields, text, hash: hashText(text) };
}

/**
 * How many links the witness will have given out once the run's last entry is its head. Throws
 * unless it may be. For a run that ends at the head, nothing changes.
 */
export function rollsAfter(head: Head, run: Run): number {
  checkSignedByServer(head, run);
  const news = entriesAfter(head, run);
  if (news.length === 0) return head.rolls;
  if (head.ended) throw forked(head, `the match ended at entry ${head.seq}`);
  if (news[0]?.seq === 0) checkOpening(head, news[0]);

  let calls = head.rolls;
  for (const entry of news) {
    const { seq, fields } = entry;
    if (isEnding(entry) && entry !== run.last) throw invalid(`entry ${seq} ends the match`);
    if (!isCall(entry)) continue;
    if (fields.n !== ++calls) throw invalid(`entry ${seq} must call roll ${calls}`);
    if (calls > head.rollLimit) throw invalid(`entry ${seq} calls a roll past the limit`);
    const isCalledOff = isEnding(run.last) && seq === run.last.seq - 1;
    if (entry !== run.last && !isCalledOff) {
      throw invalid(`entry ${seq} calls roll ${calls}, which this witness has not answered`);
    }
  }
  return isCall(run.last) ? calls : head.rolls;
}

function checkSignedByServer({ id, serverKey }: Head, { last, receipt }: Run): void {
  const claim = checkReceipt(receipt, onlyKey(serverKey));
  if (claim instanceof Refusal) {
    throw invalid(`the receipt ${claim.detail}; it must be signed by the match's \`serverKey\``);
  }
  if (
    claim.match !== id ||
    last.match !== id ||
    claim.seq !== last.seq ||
    claim.hash !== last.hash
  ) {
    throw invalid('the receipt is not for the last entry');
  }
}

function entriesAfter(head: Head, { entries, last }: Run): Shown[] {
  const held = head.seq ?? -1;
  const first = entries[0] as Shown;
  const hasGap = first.seq > held + 1 || entries.some(({ seq }, at) => seq !== first.seq + at);
  if (hasGap || last.seq < held) {
    const holds = head.seq === null ? 'no entry yet' : `entry ${held}`;
    const fault = hasGap ? 'leave a gap' : 'end before it';
    const detail = `this witness holds ${holds}, and the entries ${fault}`;
    throw new WitnessError('STALE_SEQ', detail, head.seq);
  }
  const loose = entries.find(({ prev }, at) => at > 0 && prev !== entries[at - 1]?.hash);
  if (loose) throw invalid(`entry ${loose.seq}'s \`prev\` is not the hash of the entry before`);

  const news = entries.slice(held + 1 - first.seq);
  if ((news[0] ? news[0].prev : last.hash) === head.hash) return news;
  if (head.seq === null) throw invalid("entry 0's `prev` must be null");
  throw forked(head, `it holds another entry ${held}`);
}

function checkOpening(head: Head, { type, fields }: Shown): void {
  const { rollLimit, serverKey, witnesses } = fields;
  if (type !== 'created' || rollLimit !== head.rollLimit || serverKey !== head.serverKey) {
    throw invalid(
      'entry 0 must create the match with the `rollLimit` and `serverKey` that were opened',
    );
  }
  const isOwn = (each: unknown): boolean =>
    isObject(each) && each.key === head.key && each.commitment === head.commitment;
  if (!Array.isArray(witnesses) || !witnesses.some(isOwn)) {
    throw invalid("entry 0's `witnesses` lack this witness's `key` and `commitment`");
  }
}

function forked({ id }: Head, how: string): WitnessError {
  return new WitnessError('FORKED', `this witness follows another history of match ${id}: ${how}`);
}
