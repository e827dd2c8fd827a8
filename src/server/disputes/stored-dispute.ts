// The parts of a dispute's row that are JSON. One that is damaged must not hide the complaint.
import { isObject, parseJson } from '../../core/log/json.js';
import type { Dispute as DisputeRow } from '../generated/prisma/client.js';
import type { Dispute, Evidence, Ruling } from './dispute.shapes.js';

/** What a check of the log came to, apart from the disputed entry. */
export type Outcome = Pick<Evidence, 'valid' | 'outcome' | 'summary' | 'fault' | 'checkedAt'>;

const LOST_EVIDENCE = 'The evidence that was stored with this dispute is damaged in the database.';
const LOST_RULING = "The stored ruling is damaged in the database. The match's log has its entry.";

/** Undefined unless the text is of an object that has this field. */
function read<T>(text: string | null, field: keyof T & string): T | undefined {
  const json = parseJson(text ?? 'null');
  return isObject(json) && field in json ? (json as T) : undefined;
}

/** Release 1.0 stored no `outcome`, and told the two kinds of fault apart only in words. */
function withOutcome(stored: Evidence | undefined): Evidence | undefined {
  if (!stored || Object.hasOwn(stored, 'outcome')) return stored;
  const isUnchecked = /^The stored log could not be checked:/.test(stored.summary);
  return { ...stored, outcome: stored.valid ? 'VALID' : isUnchecked ? 'UNREADABLE' : 'INVALID' };
}

/** `fresh` takes the place of the stored evidence. */
export function readStored(
  row: DisputeRow,
  fresh?: Evidence,
): Pick<Dispute, 'evidence' | 'ruling'> {
  const atOpening = withOutcome(read<Evidence>(row.evidence, 'warnings')) ?? lostEvidence(row);
  const evidence = fresh ?? { ...atOpening, ...read<Outcome>(row.laterOutcome, 'valid') };
  const ruling = read<Ruling>(row.ruling, 'verdict') ?? null;
  const warnings = [...evidence.warnings];
  if (evidence.valid && !atOpening.valid) {
    warnings.push(`The finding on opening was another. ${atOpening.summary}`);
  }
  if (row.ruling !== null && !ruling) warnings.push(LOST_RULING);
  return { evidence: { ...evidence, warnings, signatures: evidence.signatures ?? null }, ruling };
}

function lostEvidence({ createdAt }: DisputeRow): Evidence {
  return {
    ...{
      valid: false,
      outcome: 'UNREADABLE',
      summary: LOST_EVIDENCE,
      checkedAt: createdAt.toISOString(),
    },
    ...{ seat: null, recordedDice: null, recomputedDice: null, chance: null },
    ...{ scoresBefore: null, scoresAfter: null, fault: null, savedReceipt: null },
    ...{ warnings: [], nearby: [], signatures: null },
  };
}
