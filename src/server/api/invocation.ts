import { hash } from 'node:crypto';
import { NIL } from 'uuid';
import { canonicalJson } from '../../core/log/canonical.js';
import { ApiError } from '../platform/errors.js';
import { Requester } from '../platform/requester.js';
import type { RetryKey } from '../platform/retry-key.js';
import { type Caller, ROLE_IN_WORDS } from './caller.js';
import { idShape } from './common.shapes.js';
import { parseInput } from './input.js';
import type { Call, Operation } from './operation.js';

const MAX_IDEMPOTENCY_KEY_LENGTH = 255;

export interface Request {
  caller: Caller;
  input: unknown;
  /** Default: one for this call alone. */
  requester?: Requester;
  idempotencyKey?: string;
  file?: Uint8Array;
}

/** One call of an operation, on its way through guards and interceptors to its handler. */
export class Invocation {
  #input: Record<string, unknown> | undefined;

  constructor(
    readonly operation: Operation,
    private readonly request: Request,
  ) {}

  get caller(): Caller {
    return this.request.caller;
  }

  /** Checked when first read: guards run before validation, yet never see unchecked input. */
  get input(): Record<string, unknown> {
    return (this.#input ??= parseInput(this.operation, this.request.input));
  }

  get call(): Call {
    const { operation, request, input } = this;
    const retryKey = retryKeyOf(operation, request, input);
    const { caller, file, requester = new Requester(caller.id ?? 'nobody') } = request;
    return { caller, requester, retryKey, file };
  }
}

function retryKeyOf(
  operation: Operation,
  { caller, idempotencyKey: given, file }: Request,
  input: unknown,
): RetryKey | undefined {
  if (given === undefined || operation.kind !== 'mutation') return;
  const key = unquoted(given);
  if (key.length > MAX_IDEMPOTENCY_KEY_LENGTH || !/^[ -~]+$/.test(key)) {
    const detail = `must be 1 to ${MAX_IDEMPOTENCY_KEY_LENGTH} printable ASCII characters`;
    throw new ApiError('VALIDATION_FAILED', `idempotency key: ${detail}`);
  }
  // Strangers share their keys' scope, and whoever repeats a request is given its token.
  if (
    (caller.role === 'PUBLISHABLE' || caller.role === 'NOBODY') &&
    !idShape.safeParse(key).success
  ) {
    throw new ApiError(
      'VALIDATION_FAILED',
      `idempotency key: with ${ROLE_IN_WORDS[caller.role]}, use a UUID`,
    );
  }
  const request = canonicalJson([operation.name, input, file ? hash('sha256', file) : null]);
  return { callerId: caller.id ?? NIL, key, inputHash: hash('sha256', request, 'base64url') };
}

/** The header's specification has the key in quotes, as RFC 8941 writes a string. Many send it bare. */
function unquoted(key: string): string {
  if (!/^"([^"\\]|\\["\\])+"$/.test(key)) return key;
  return key.slice(1, -1).replace(/\\(.)/g, '$1');
}
