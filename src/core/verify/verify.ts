// Verifies an export, as docs/log-format.md sets out. No JSON makes it throw.
import type { Entry } from '../log/entry.shapes.js';
import { isLogFormat, LOG_FORMAT, LOG_FORMATS } from '../log/formats.js';
import { isObject } from '../log/json.js';
import {
  keyIdOf,
  keyNamedIn,
  type PublicKeys,
  readKeys,
  readReceipt,
  type Receipt,
} from '../log/receipt.js';
import type { MatchState } from '../play/match.js';
import { DiceVerifier } from './dice-verifier.js';
import { AFTER_A_SLIP, explainFault, namer, nextStepAfter } from './explain.js';
import { type Fault, faultInWords, invalid, unreadable } from './fault.js';
import { lastSeedOf } from './last-seed.js';
import { type FindGame, LogVerifier, type VerifiedStep } from './log-verifier.js';
import { Remarks, warning } from './remarks.js';
import { goodLogInWords, type Verification, verifiedMatch } from './verification.js';
import { checkHeadReceipt } from './verify-receipts.js';
import { checkSaved, type GoodLog, type Saved, type Slip } from './verify-saved.js';
import {
  checkClosings,
  checkServerKey,
  checkWitnesses,
  type RequiredWitness,
  type WitnessFindings,
} from './verify-witnesses.js';

export * from './verification.js';
export type { RequiredWitness, VerifiedWitness } from './verify-witnesses.js';

export interface VerifyOptions extends Saved {
  findGame: FindGame;
  /** The operator's published keys, from `readKeys`. Without them the export's own are used. */
  keys?: PublicKeys;
  /** Witnesses that the match must have. */
  witnesses?: readonly RequiredWitness[];
  /** Called for each entry that could be replayed: the good ones, and perhaps the first bad one. */
  onStep?: (step: VerifiedStep, fault: Fault | undefined) => void;
}

type ExportFile = Record<string, unknown> & { entries: unknown[] };

export function verifyExport(file: unknown, options: VerifyOptions): Verification {
  if (!isObject(file) || typeof file.format !== 'string') {
    return refusedFile(unreadable(null, 'this is not the export of a match: it names no format'));
  }
  if (!isLogFormat(file.format)) {
    const mismatch = { field: 'format', expected: LOG_FORMATS, recorded: file.format };
    return refusedFile(
      unreadable(null, 'the format is one that this verifier does not know', mismatch),
    );
  }
  if (!Array.isArray(file.entries)) {
    return refusedFile(unreadable(null, 'the export has no list of entries'));
  }
  return verifyLog(file as ExportFile, options);
}

/** The answer for a file in which not even the first entry is good. */
export function refusedFile(fault: Fault): Verification {
  return {
    valid: false,
    outcome: fault.outcome,
    summary: faultInWords(fault),
    nextStep: nextStepAfter(fault),
    fault,
    logHolds: 'NOTHING',
    slips: [],
    witnesses: [],
    ...{ match: null, signedBy: null, confirmed: null, lastSeed: null, notes: [], warnings: [] },
  };
}

/** What stands in for the answer when a file is good, but something saved could not be held against it. */
export function slipped(
  slips: Slip[],
  verdict: string,
): Pick<Verification, 'valid' | 'outcome' | 'summary' | 'nextStep' | 'fault' | 'slips'> {
  const message = slips.map((slip) => slip.message).join('; ');
  return {
    valid: false,
    outcome: 'UNREADABLE',
    summary: `${verdict}; ${message}.`,
    nextStep: AFTER_A_SLIP,
    fault: { ...unreadable(null, message), check: 'SAVED' },
    slips,
  };
}

function verifyLog(file: ExportFile, options: VerifyOptions): Verification {
  const verifier = new LogVerifier(options.findGame);
  const nameOf = namer(file.names, () => verifier.match?.seats ?? []);
  const remarks = new Remarks(nameOf);
  const hashes: string[] = [];
  let badEntry: Fault | undefined;
  for (const entry of file.entries) {
    badEntry = verifier.push(entry);
    if (verifier.step) options.onStep?.(verifier.step, badEntry);
    if (badEntry || !verifier.step) break;
    remarks.add(verifier.step);
    hashes.push(verifier.step.after.head.hash);
  }
  if (badEntry && verifier.lacksRules) return verifyDiceAlone(file, options, badEntry);
  const { match, game } = verifier;
  if (!match || !game) return refusedFile(badEntry ?? invalid('CHAIN', 0, 'the log is empty'));

  const about = {
    match: verifiedMatch(match, game, file.names, remarks),
    notes: remarks.notes,
    warnings: [
      ...(options.keys ? [] : [warning('KEY_FROM_EXPORT')]),
      ...remarks.warnings(match, !badEntry),
      warning('NAMES_NOT_SIGNED'),
    ],
  };
  const badLog = badEntry ?? checkEnvelope(file, options, match, hashes);
  if (badLog) return { ...failed(badLog, file, match), ...about };

  const log = goodLog(file, options, match, hashes);
  const saved = checkSaved(options, log);
  const witnessed = holdAgainstWitnesses(file, options, log);
  const fault = saved.fault ?? witnessed.fault;
  if (fault) return { ...failed(fault, file, match), ...about, logHolds: 'EVERYTHING' };
  about.warnings.unshift(...witnessed.warnings);

  const { kid } = readReceipt(file.receipt) as Receipt;
  const { receipts, commitment, seedHashes, slips } = saved;
  if (!options.keys && receipts.length > 0 && receipts.every((each) => each.kid !== kid)) {
    about.warnings.unshift(warning('KEY_CHANGED'));
  }
  return {
    valid: true,
    outcome: 'VALID',
    summary: goodLogInWords(about.match, nameOf),
    nextStep: null,
    fault: null,
    logHolds: 'EVERYTHING',
    slips,
    signedBy: kid,
    confirmed: { receipts: receipts.length, commitment, seed: seedHashes.length > 0 },
    witnesses: witnessed.witnesses,
    lastSeed: lastSeedOf(log, saved, options.refusedSeeds?.length ?? 0, nameOf),
    ...about,
    ...(slips.length > 0 && slipped(slips, 'The log verifies')),
  };
}

/** A false die is false under any rules, so it is looked for even in a game that is not known. */
function verifyDiceAlone(file: ExportFile, options: VerifyOptions, noRules: Fault): Verification {
  const verifier = new DiceVerifier();
  const hashes: string[] = [];
  let badLog: Fault | undefined;
  for (const entry of file.entries) {
    badLog = verifier.push(entry);
    if (badLog || !verifier.match) break;
    hashes.push(verifier.match.head.hash);
  }
  const { match } = verifier;
  badLog ??= match && checkEnvelope(file, options, match, hashes);
  if (badLog?.outcome === 'INVALID') return failed(badLog, file, match);
  if (badLog || !match) return refusedFile(noRules);

  const log = goodLog(file, options, match, hashes);
  const { fault: unsaved, slips } = checkSaved(options, log);
  const fault = unsaved ?? holdAgainstWitnesses(file, options, log).fault;
  if (fault) return { ...failed(fault, file, match), logHolds: 'DICE' };
  const passed = 'No fault was found in its hash chain, its receipt or its dice';
  const found = [passed, ...slips.map(({ message }) => message)].join('; ');
  const summary = `${faultInWords(noRules)} ${found}.`;
  return { ...refusedFile(noRules), summary, nextStep: null, logHolds: 'DICE', slips };
}

/** What an export has around entries that hold: its receipt, its keys, its closings and its `format`. */
function checkEnvelope(
  file: ExportFile,
  options: VerifyOptions,
  match: MatchState,
  hashes: string[],
): Fault | undefined {
  const keys = keysFor(file, options);
  const fault =
    checkHeadReceipt(file.receipt, keys, match) ??
    checkServerKey(match, keys) ??
    checkClosings(file.witnesses, { match, hashes, entries: file.entries as Entry[] });
  const { format = LOG_FORMAT } = match.setup;
  if (fault || file.format === format) return fault;
  const mismatch = { field: 'format', expected: format, recorded: file.format };
  return unreadable(null, 'the file names another format than its log has', mismatch);
}

/** A key from the file itself is known to be the server's only if the witnesses were shown it. */
function holdAgainstWitnesses(
  file: ExportFile,
  options: VerifyOptions,
  log: GoodLog,
): WitnessFindings {
  const { serverKey } = log.match.setup;
  const signer = keyNamedIn(file.receipt);
  const isInDoubt = log.areKeysFromFile && serverKey !== undefined && signer !== keyIdOf(serverKey);
  const doubtfulSigner = isInDoubt ? signer : undefined;
  return checkWitnesses({ ...log, doubtfulSigner }, options.witnesses, file.witnesses);
}

function failed(fault: Fault, { entries, names }: ExportFile, match?: MatchState): Verification {
  const seats = match?.seats ?? [];
  const summary = explainFault(fault, { entries, seats, nameOf: namer(names, () => seats) });
  return { ...refusedFile(fault), summary };
}

function keysFor(file: ExportFile, { keys }: VerifyOptions): PublicKeys {
  return keys ?? readKeys(file.keys) ?? new Map<string, string>();
}

function goodLog(
  file: ExportFile,
  options: VerifyOptions,
  match: MatchState,
  hashes: string[],
): GoodLog {
  const entries = file.entries as Entry[];
  const start = entries.findIndex(({ type }) => type === 'started');
  const lobby = entries
    .slice(0, start < 0 ? undefined : start)
    .filter((entry) => entry.type === 'joined' || entry.type === 'left');
  return {
    match,
    entries,
    hashes,
    lobby,
    keys: keysFor(file, options),
    areKeysFromFile: !options.keys,
  };
}
