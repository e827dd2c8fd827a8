// The server's signature on a tournament's export as a whole.
import { z } from 'zod';
import { Refusal } from '../kit/refusal.js';
import { hashEntry } from '../log/canonical.js';
import { hashShape } from '../log/entry.shapes.js';
import { isObject, isShallow } from '../log/json.js';
import { checkSigned, type PublicKeys } from '../log/receipt.js';
import { type Fault, invalid } from './fault.js';

/** It names no match and no entry, so no verifier can take it for a receipt. */
const claimShape = z.object({ tournament: z.string(), exportHash: hashShape });
export type ExportClaim = z.infer<typeof claimShape>;

/**
 * What the server signs. A match counts by its receipt, which covers its entries, and by its names.
 * So the server need not hold the logs in order to sign.
 */
export function claimFor(file: Record<string, unknown>): ExportClaim {
  const { signature, matches, ...rest } = file;
  const signed = {
    ...rest,
    matches: (matches as unknown[]).map((match) =>
      isObject(match) ? { receipt: match.receipt, names: match.names } : null,
    ),
  };
  return { tournament: String(file.id), exportHash: isShallow(signed) ? hashEntry(signed) : '' };
}

/** The thumbprint of the key that signed the file as it stands. */
export function checkSignature(file: Record<string, unknown>, keys: PublicKeys): string | Fault {
  const signed = checkSigned(file.signature, keys, claimShape);
  if (signed instanceof Refusal) {
    return invalid('CHAIN', null, `the server's mark on the file ${signed.detail}`);
  }
  const { tournament, exportHash } = claimFor(file);
  if (signed.tournament === tournament && signed.exportHash === exportHash) return signed.kid;
  const mismatch = { field: 'signature', expected: signed.exportHash, recorded: exportHash };
  return invalid('CHAIN', null, 'the file was changed after the server signed it', mismatch);
}
