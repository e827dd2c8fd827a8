/** Plain words for the SDK's `NETWORK` error, whose own are for programmers. Undefined for any other. */
export function connectionFault(error: unknown): string | undefined {
  if (!(error instanceof Error && 'code' in error) || error.code !== 'NETWORK') return undefined;
  return 'status' in error && typeof error.status === 'number'
    ? `Rollbook could not be reached: another server answered in its place, with status ${error.status}.`
    : 'There is no connection to Rollbook.';
}
