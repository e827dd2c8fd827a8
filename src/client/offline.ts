// Verifying a saved export, with no server.
import type { AnyGame } from '../core/kit/game.js';
import { Refusal } from '../core/kit/refusal.js';
import { readJson } from '../core/log/read-json.js';
import { unreadable } from '../core/verify/fault.js';
import * as engine from '../core/verify/verify.js';
import { catalogueWith } from '../games/catalogue.js';
import { publicKeysOf } from './signing-keys.js';
import { requiredWitness, type WitnessAccount } from './witnesses.js';

export interface VerifyOptions extends Omit<
  engine.VerifyOptions,
  'findGame' | 'keys' | 'witnesses'
> {
  /** The operator's key set, as `/.well-known/jwks.json` gives it. Default: the export's own. */
  keys?: unknown;
  /** The witnesses that the match must have: each one's key set, or what `Witness.ask` gave. */
  witnesses?: readonly WitnessAccount[];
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
    witnesses: options.witnesses?.map(requiredWitness),
    findGame: catalogueWith(options.games).find,
  });
}
