// Asks a witness directly, so that nothing of its answer passes through the operator.
import { isObject } from '../core/log/json.js';
import { readKeys } from '../core/log/receipt.js';
import { WITNESS_PATHS, witnessAddress } from '../core/log/witness.shapes.js';
import type { RequiredWitness } from '../core/verify/verify-witnesses.js';
import { Api, type ApiOptions } from './api.js';
import { hasCode, RollbookError } from './error.js';

/** A witness's key set, as its `/.well-known/jwks.json` gives it, and perhaps what it says of one match. */
export interface WitnessAccount {
  keys: readonly unknown[];
  /** Null if it has none. */
  record?: unknown;
  /** What to call the witness, such as its address. */
  label?: string;
}

type AskOptions = Pick<ApiOptions, 'fetch' | 'retries' | 'timeoutMs'>;

export class Witness {
  readonly #api: Api;

  constructor(url: string, { fetch, retries = 1, timeoutMs = 5000 }: AskOptions = {}) {
    this.#api = new Api({ url: witnessAddress(url), fetch, retries, timeoutMs });
  }

  get url(): string {
    return this.#api.url;
  }

  /** What `verifyExport` takes among its `witnesses`. */
  async ask(matchId: string): Promise<WitnessAccount> {
    const [keySet, record] = await Promise.all([this.keySet(), this.record(matchId)]);
    return { ...keySet, record };
  }

  async keySet(): Promise<WitnessAccount> {
    const published: unknown = await this.#api.request(`GET ${WITNESS_PATHS.keys}`);
    const keys: unknown = isObject(published) && published.keys;
    if (Array.isArray(keys) && readKeys(published)?.size) return { keys, label: this.url };
    throw new RollbookError('NETWORK', `${this.url} did not answer with a witness's keys`);
  }

  /** Null if it has none. */
  record(id: string): Promise<unknown> {
    const route = `GET ${WITNESS_PATHS.matches}/{id}` as 'GET /v1/matches/{id}';
    return this.#api.request(route, { id }).catch((error: unknown) => {
      if (hasCode(error, 'NOT_FOUND')) return null;
      throw error;
    });
  }
}

export function requiredWitness(account: WitnessAccount): RequiredWitness {
  const keys = readKeys(account);
  if (keys?.size) return { keys, record: account.record, label: account.label };
  throw new RollbookError('VALIDATION_FAILED', "witnesses: each must be a witness's key set");
}
