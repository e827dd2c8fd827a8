import type { FileFindings } from '../core/tournaments/layout.shapes.js';
import type { ErrorCode } from '../server/platform/errors.js';

/** The API's codes, and `NETWORK` when no answer of the API's came back. */
export type RollbookErrorCode = ErrorCode | 'NETWORK';

interface Extras extends FileFindings {
  status?: number;
  retryAfterSeconds?: number;
  errors?: { row: number; sheet?: string; detail: string }[];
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
  /** With `IMPORT_FAILED`: a question, and for each answer the layout to send the file again with. */
  readonly doubt: Extras['doubt'];
  /** With `IMPORT_FAILED`: how the file was read and, if a preview was asked for, its sheets. */
  readonly layout: Extras['layout'];
  readonly sheets: Extras['sheets'];

  constructor(
    readonly code: RollbookErrorCode,
    /** The cause and the field, for people. */
    readonly detail: string,
    { status, retryAfterSeconds, errors, doubt, layout, sheets, cause }: Extras = {},
  ) {
    super(`${code}: ${detail}`, cause === undefined ? {} : { cause });
    this.status = status;
    this.retryAfterSeconds = retryAfterSeconds;
    this.errors = errors;
    this.doubt = doubt;
    this.layout = layout;
    this.sheets = sheets;
  }
}

export function hasCode(error: unknown, ...codes: RollbookErrorCode[]): error is RollbookError {
  return error instanceof RollbookError && codes.includes(error.code);
}
