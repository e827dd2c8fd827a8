// Apart from idempotency.ts because the SDK's types reach it, and must not reach Prisma's.

/** A caller's claim that this write is the same as any other with its key. */
export interface RetryKey {
  callerId: string;
  key: string;
  inputHash: string;
}
