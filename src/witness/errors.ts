import { STATUS_OF } from '../server/platform/errors.js';

const STATUSES = { ...STATUS_OF, FORKED: 409, DROPPED: 409 };

/** A refusal that the caller is told about. */
export class WitnessError extends Error {
  readonly status: number;

  /** `seq` is for `STALE_SEQ`: the newest entry that the witness holds, or null for none. */
  constructor(
    readonly code: keyof typeof STATUSES,
    detail: string,
    readonly seq?: number | null,
  ) {
    super(detail);
    this.status = STATUSES[code];
  }
}

export function invalid(detail: string): WitnessError {
  return new WitnessError('VALIDATION_FAILED', detail);
}
