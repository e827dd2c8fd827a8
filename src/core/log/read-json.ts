import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../kit/refusal.js';

/** A saved JSON file. It is UTF-8, unless a byte-order mark says UTF-16, as PowerShell's files do. */
export function readJson(bytes: Uint8Array): { json: unknown } | Refusal {
  try {
    return { json: JSON.parse(legacyHookDecode(bytes, 'utf-8')) };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return new Refusal(`it is not JSON (${error.message})`, 'VALIDATION_FAILED');
  }
}
