import { Refusal } from '../../core/kit/refusal.js';
import type { FileFindings } from '../../core/tournaments/layout.shapes.js';

/** Every code that a caller can meet, with its HTTP status. */
export const STATUS_OF = {
  VALIDATION_FAILED: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  REQUEST_TIMEOUT: 408,
  NOT_YOUR_TURN: 409,
  STALE_SEQ: 409,
  WRONG_STATUS: 409,
  MATCH_FULL: 409,
  IDEMPOTENCY_MISMATCH: 409,
  TOO_LARGE: 413,
  ILLEGAL_MOVE: 422,
  IMPORT_FAILED: 422,
  RATE_LIMITED: 429,
  INTERNAL: 500,
  UNAVAILABLE: 503,
} as const;

export type ErrorCode = keyof typeof STATUS_OF;

export interface ErrorExtras {
  retryAfterSeconds?: number;
  errors?: { row: number; sheet?: string; detail: string }[];
  findings?: FileFindings;
}

/** A failure that the caller is told about. The message names the cause, and the field if any. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    detail: string,
    readonly extras: ErrorExtras = {},
    readonly status: number = STATUS_OF[code],
  ) {
    super(detail);
    if (code === 'RATE_LIMITED' || code === 'UNAVAILABLE') extras.retryAfterSeconds ??= 1;
  }
}

export function notFound(thing: string, id: string): ApiError {
  return new ApiError('NOT_FOUND', `there is no ${thing} ${id}`);
}

/** Where pure code meets the API: a refusal becomes the caller's error. */
export function accepted<T>(outcome: T | Refusal): T {
  if (outcome instanceof Refusal) throw new ApiError(outcome.code, outcome.detail);
  return outcome;
}

/** Why a command cannot run, in one line for whoever typed it. */
export class StartupError extends Error {
  constructor(
    message: string,
    readonly exitCode = 1,
  ) {
    super(message);
  }
}
