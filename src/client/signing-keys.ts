import { type PublicKeys, readKeys, readReceipt } from '../core/log/receipt.js';
import type { Api } from './api.js';
import { RollbookError } from './error.js';

export function publicKeysOf(keySet: unknown): PublicKeys {
  const keys = readKeys(keySet);
  if (!keys) throw new RollbookError('VALIDATION_FAILED', 'keys: must be a JSON Web Key Set');
  return keys;
}

/** The keys that check receipts: those that the app pinned, or else those that the server publishes. */
export class SigningKeys {
  #keys: PublicKeys;
  readonly #isPinned: boolean;

  constructor(pinned?: unknown) {
    this.#isPinned = pinned !== undefined;
    this.#keys = this.#isPinned ? publicKeysOf(pinned) : new Map();
  }

  covering(jws: string, api: Api): Promise<PublicKeys> {
    const receipt = readReceipt(jws);
    return this.including('kid' in receipt ? receipt.kid : undefined, api);
  }

  /** An unknown key may follow a rotation, so the server is asked again. */
  async including(kid: string | undefined, api: Api): Promise<PublicKeys> {
    if (!this.#isPinned && kid !== undefined && !this.#keys.has(kid)) {
      const published = await api.request('GET /.well-known/jwks.json');
      this.#keys = new Map([...this.#keys, ...(readKeys(published) ?? [])]);
    }
    return this.#keys;
  }
}
