import { setTimeout as sleep } from 'node:timers/promises';
import { isOutage } from '../platform/database/outage.js';

const RETRY_MS = 500;

/**
 * Repeats a read until the database is back. A stream that closed instead would be answered 503
 * when it reconnected, at which `EventSource` gives up for good.
 */
export async function retryOnOutage<T>(read: () => Promise<T>, closed: AbortSignal): Promise<T> {
  for (;;) {
    try {
      return await read();
    } catch (error) {
      if (!isOutage(error)) throw error;
      await sleep(RETRY_MS, undefined, { signal: closed });
    }
  }
}
