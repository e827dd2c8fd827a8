// Verifying a saved export, with no server.
import type { AnyGame } from '../core/kit/game.js';
import { Refusal } from '../core/kit/refusal.js';
import { readJson } from '../core/log/read-json.js';
import { unreadable } from '../core/verify/fault.js';
import * as engine from '../core/verify/verify.js';
import { catalogueWith } from '../games/catalogue.js';
import { publicKeysOf } from './signing-keys.js';

export interface VerifyOptions extends Omit<engine.VerifyOptions, 'findGame' | 'keys'> {
  /** The operator's key set, as `/.well-known/jwks.json` gives it. Default: the export's own. */
  keys?: unknown;
  /** Games other than the built-in ones. */
  games?: readonly AnyGame[];
}

/** Does what `rollbook verify` does, to the bytes of a file or to its parsed JSON. */
export function verifyExport(file: unknown, options: VerifyOptions = {}): engine.Verification {
  const isBytes = file instanceof ArrayBuffer || file instanceof Uint8Array;
  const read = isBytes ? readJson(new Uint8Array(file)) : { json: file };
  if (read instanceof Refusal) {
    return engine.refusedFile(unreadable(null, `the file cannot be read: ${read.detail}`));
  }
  const keys = options.keys === undefined ? undefined : publicKeysOf(options.keys);
  return engine.verifyExport(read.json, {
    ...options,
    keys,
    findGame: catalogueWith(options.games).find,
  });
}
