import type { Rollbook } from 'rollbook/client';
import { useAsync } from './use-async.js';

/** The device's clock may be set while the page is open. */
const REFRESH_MS = 30_000;

/** What to add to `Date.now()` for the server's time. Undefined until it is known, or if not `isWanted`. */
export function useServerOffset(client: Rollbook, isWanted = true): number | undefined {
  const measure = async (): Promise<number | undefined> => {
    if (!isWanted) return undefined;
    const { now } = await client.request('GET /v1/time');
    // Not the middle of the exchange: that may have taken several tries.
    return Date.parse(now) - Date.now();
  };
  return useAsync(measure, [client, isWanted], isWanted ? REFRESH_MS : undefined).data;
}
