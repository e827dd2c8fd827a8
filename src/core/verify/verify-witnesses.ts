// Holds a good log against its witnesses: their closings, and those that the reader asked for.
import { Refusal } from '../kit/refusal.js';
import type { Entry } from '../log/entry.shapes.js';
import { isObject } from '../log/json.js';
import { checkWitnessReceipt, type Claim, keyIdOf, type PublicKeys } from '../log/receipt.js';
import type { MatchState } from '../play/match.js';
import { type Fault, invalid, unsettled } from './fault.js';
import { type Warning, warning } from './remarks.js';
import { compareRecord, readRecord, type WitnessedLog } from './witness-record.js';

/** A witness that the match must have. */
export interface RequiredWitness {
  /** All that it publishes, from `readKeys`. Entry 0 must name one of them. */
  keys: PublicKeys;
  /** Its record of the match, as it came. Null if it has none, and undefined if it was not asked. */
  record?: unknown;
  /** What to call it if the match lacks it, such as its address. */
  label?: string;
}

export interface VerifiedWitness {
  key: string;
  /** Of `key`: what a reader knows the witness by. */
  thumbprint: string;
  /** From the export: unsigned, untrusted text. */
  name: string | null;
  /** Whether the reader gave its keys. */
  required: boolean;
  /** Whether it signed the entry that ends the match. */
  closed: boolean;
  /** How its own record stands to the log; null if it was not asked. */
  record: 'AGREES' | 'AHEAD' | 'NONE' | null;
}

/** A log whose entries hold. `hashes` are by `seq`. */
interface Log extends Pick<WitnessedLog, 'doubtfulSigner'> {
  match: MatchState;
  entries: readonly Pick<Entry, 'end'>[];
  hashes: readonly string[];
}

export interface WitnessFindings {
  /** An `INVALID` one if there is any. */
  fault: Fault | undefined;
  witnesses: VerifiedWitness[];
  warnings: Warning[];
}

/** That the key under which the witnesses know the server is one that it owns up to. */
export function checkServerKey({ setup }: MatchState, keys: PublicKeys): Fault | undefined {
  if (setup.serverKey === undefined || keys.has(keyIdOf(setup.serverKey))) return undefined;
  const message = "the key that the witnesses were shown is not among the server's public keys";
  const mismatch = { field: 'serverKey', expected: [...keys.values()], recorded: setup.serverKey };
  return invalid('WITNESS', 0, message, mismatch);
}

/** That an export's `witnesses` are entry 0's, and that each `closing` holds. */
export function checkClosings(listed: unknown, log: Log): Fault | undefined {
  const { witnesses } = log.match.setup;
  if (!witnesses || listed === undefined) return undefined;
  const ending = endingOf(log);
  const items: unknown[] = Array.isArray(listed) ? listed : [undefined];
  for (const [at, item] of items.entries()) {
    const { key: claimed, closing = null } = isObject(item) ? item : {};
    const key = witnesses.find((each) => each.key === claimed)?.key;
    if (key === undefined) {
      const mismatch = {
        field: `witnesses.${at}.key`,
        expected: witnesses.map((each) => each.key),
      };
      return invalid('WITNESS', null, 'the file names a witness that its log lacks', mismatch);
    }
    if (closing === null) continue;
    const refusal = ending
      ? checkWitnessReceipt(closing, key, ending)
      : new Refusal('is for an ending that the log lacks');
    if (!refusal) continue;
    const message = `the closing receipt of witness ${keyIdOf(key)} ${refusal.detail}`;
    return invalid('WITNESS', ending?.seq ?? null, message, { field: `witnesses.${at}.closing` });
  }
  return undefined;
}

/** `listed` is an export's `witnesses`, if `checkClosings` has passed them. */
export function checkWitnesses(
  log: Log,
  required: readonly RequiredWitness[] = [],
  listed?: unknown,
): WitnessFindings {
  const { id, setup } = log.match;
  const ending = endingOf(log);
  const witnesses = (setup.witnesses ?? []).map(({ key }) => asListed(key, listed));
  const witnessed: WitnessedLog = {
    id,
    serverKey: setup.serverKey,
    hashAt: (seq) => log.hashes[seq],
    hasEnded: ending !== undefined,
    doubtfulSigner: log.doubtfulSigner,
  };

  const faults: Fault[] = [];
  for (const { keys, record, label } of required) {
    const own = witnesses.find(({ thumbprint }) => keys.has(thumbprint));
    const who = `witness ${own?.thumbprint ?? label ?? [...keys.keys()][0]}`;
    const seen = readRecord(record);
    // Even if the log lacks this witness: its record may show that the witness was swapped.
    const standing =
      record === undefined ? null : record === null ? 'NONE' : compareRecord(seen, witnessed, who);
    const isFault = standing !== null && typeof standing === 'object';
    if (!own) faults.push(unsettled(`${who} is not among this match's witnesses`));
    if (isFault) faults.push(standing);
    if (!own || isFault) continue;
    own.required = true;
    own.record = standing ?? own.record;
    if (ending && seen) own.closed ||= !checkWitnessReceipt(seen.receipt, own.key, ending);
  }

  const open = ending ? witnesses.filter(({ closed }) => !closed) : [];
  for (const { thumbprint } of open.filter((each) => each.required)) {
    faults.push(unsettled(`the match has ended, but witness ${thumbprint} has not closed it`));
  }
  const withRecord = (wanted: VerifiedWitness['record']): VerifiedWitness[] =>
    witnesses.filter(({ record }) => record === wanted);
  return {
    fault: faults.find(({ outcome }) => outcome === 'INVALID') ?? faults[0],
    witnesses,
    warnings: [
      ...(log.doubtfulSigner === undefined ? [] : [warning('KEY_NOT_WITNESSED')]),
      ...warningOn('NOT_NEWEST', withRecord('AHEAD')),
      ...warningOn('NOT_CLOSED', open),
      // A witness first hears of a match at its first call, or at its end.
      ...warningOn('NO_RECORD', log.match.rollsUsed > 0 ? withRecord('NONE') : []),
    ],
  };
}

function endingOf({ match, entries, hashes }: Log): Claim | undefined {
  const seq = entries.findLastIndex(({ end }) => end !== undefined);
  const hash = hashes[seq];
  return hash === undefined ? undefined : { match: match.id, seq, hash };
}

function asListed(key: string, listed: unknown): VerifiedWitness {
  const items = Array.isArray(listed) ? listed.filter(isObject) : [];
  const { name, closing } = items.find((each) => each.key === key) ?? {};
  return {
    key,
    thumbprint: keyIdOf(key),
    name: typeof name === 'string' ? name : null,
    required: false,
    closed: typeof closing === 'string',
    record: null,
  };
}

function warningOn(code: Warning['code'], witnesses: VerifiedWitness[]): Warning[] {
  const named = witnesses.map(({ thumbprint }) => thumbprint).join(', ');
  return named ? [warning(code, `${named}.`)] : [];
}
