// Holds a log against what a witness says that it saw. The witness is trusted no more than the operator.
import { z } from 'zod';
import { Refusal } from '../kit/refusal.js';
import { hashEntry } from '../log/canonical.js';
import { isObject, whyUnloggable } from '../log/json.js';
import { checkReceipt, type Claim, onlyKey } from '../log/receipt.js';
import { type Fault, invalid, unsettled } from './fault.js';

/** As much of a good log as a record is held against. */
export interface WitnessedLog {
  id: string;
  /** From entry 0. A match without witnesses has none. */
  serverKey: string | undefined;
  /** Undefined past the log's last entry. */
  hashAt: (seq: number) => string | undefined;
  /** Whether it has the entry with `end`. */
  hasEnded: boolean;
  /** The thumbprint of the key that signed the log, if nothing shows that key to be the server's. */
  doubtfulSigner?: string;
}

/** A record's entry, as far as it speaks for itself. Its `rolls` and `ended` are only the witness's word. */
export interface SeenEntry {
  claim: Claim;
  isCall: boolean;
  isEnding: boolean;
  /** The witness's own, unchecked. */
  receipt: unknown;
  isSignedBy: (serverKey: string | undefined) => boolean;
}

const placeShape = z.object({ match: z.guid(), seq: z.int().min(0) });

/** Undefined unless it is a record. */
export function readRecord(record: unknown): SeenEntry | undefined {
  if (!isObject(record) || !isObject(record.entry) || whyUnloggable(record.entry)) return undefined;
  const { entry, receipt, serverReceipt } = record;
  const place = placeShape.safeParse(entry).data;
  if (!place) return undefined;
  const claim = { ...place, hash: hashEntry(entry) };
  return {
    claim,
    isCall: entry.type === 'called',
    isEnding: entry.end !== undefined,
    receipt,
    isSignedBy(serverKey) {
      const signed = serverKey && checkReceipt(serverReceipt, onlyKey(serverKey));
      if (!signed || signed instanceof Refusal) return false;
      return signed.match === claim.match && signed.seq === claim.seq && signed.hash === claim.hash;
    },
  };
}

/** `AHEAD` means that the log is not the newest. `witness` names it in a fault, as "witness X". */
export function compareRecord(
  seen: SeenEntry | undefined,
  log: WitnessedLog,
  witness: string,
): 'AGREES' | 'AHEAD' | Fault {
  if (seen?.claim.match !== log.id) {
    return unsettled(`what ${witness} gave is not a record of this match`);
  }
  const { seq, hash } = seen.claim;
  const logged = log.hashAt(seq);
  if (logged === hash) return 'AGREES';
  const isAfterTheEnd = log.hasEnded && (seen.isCall || seen.isEnding);
  if (logged === undefined && !isAfterTheEnd) return 'AHEAD';

  const holds = logged
    ? `${witness} holds another entry ${seq} than this log`
    : `${witness} holds ${seen.isEnding ? 'an ending' : 'a call'} at entry ${seq}, after this log's end`;
  const mismatch = { field: 'hash', expected: hash, recorded: logged };
  if (!seen.isSignedBy(log.serverKey)) {
    const message = `${holds}, without the server's signature, so nothing shows who is right`;
    return unsettled(message, mismatch);
  }
  if (log.doubtfulSigner === undefined) {
    return invalid('WITNESS', seq, `the operator signed two histories: ${holds}`, mismatch);
  }
  // Anyone can change a copy, add a key to it and sign it again.
  const message = `the server signed another history: ${holds}. The file is signed with another key, so it is a forgery unless the operator publishes that key`;
  return invalid('WITNESS', seq, message, {
    field: 'receipt',
    expected: 'a key that the operator publishes',
    recorded: log.doubtfulSigner,
  });
}
