/** Whom one request's work is done for, and how much of it the request has asked for so far. */
export class Requester {
  /** Entries of logs that it reads, and those of them that its answer holds in memory. */
  readonly entries = { read: 0, held: 0 };
  /** Of `BulkWork`. */
  steps = 0;

  constructor(
    /** A key, a player or an address: what budgets are counted against. */
    readonly account: string,
    readonly isGone: () => boolean = () => false,
  ) {}
}
