import type { ErrorCode } from '../server/platform/errors.js';

/** The API's codes, and `NETWORK` when no answer of the API's came back. */
export type RollbookErrorCode = ErrorCode | 'NETWORK';

interface Extras {
  status?: number;
  retryAfterSeconds?: number;
  errors?: { row: number; detail: string }[];
  cause?: unknown;
}

/** Every failure that the SDK throws, other than an abort that the app asked for. */
export class RollbookError extends Error {
  override readonly name = 'RollbookError';
  /** The HTTP status, if there was an answer. */
  readonly status: Extras['status'];
  readonly retryAfterSeconds: Extras['retryAfterSeconds'];
  /** Every bad row, with `IMPORT_FAILED`. */
  readonly errors: Extras['errors'];

  constructor(
    readonly code: RollbookErrorCode,
    /** The cause and the field, for people. */
    readonly detail: string,
    { status, retryAfterSeconds, errors, cause }: Extras = {},
  ) {
    super(`${code}: ${detail}`, cause === undefined ? {} : { cause });
    this.status = status;
    this.retryAfterSeconds = retryAfterSeconds;
    this.errors = errors;
  }
}

export function hasCode(error: unknown, ...codes: RollbookErrorCode[]): error is RollbookError {
  return error instanceof RollbookError && codes.includes(error.code);
}
