// When a network goes without a sound, a browser keeps its idle connections, and each later request
// may be given one that is dead. A connection is closed when a request on it is given up.
import { type Endpoint, Watchdog } from './http.js';

/** A browser's HTTP/1.1 connections to one host. */
const POOL_SIZE = 6;

/** The time between tries, for a client that bears this much silence. */
export function retryMsFor(silenceMs: number): number {
  return silenceMs / 4;
}

/**
 * Asks the time on every connection at once, which rids the pool of the dead ones, and goes on
 * asking until the network answers or refuses.
 */
export async function outlastSilence(
  { url, fetch: send = fetch, silenceMs }: Endpoint & { silenceMs: number },
  signal?: AbortSignal,
): Promise<void> {
  const asking = new Watchdog(signal);
  const ask = async (patienceMs: number): Promise<void> => {
    const watchdog = new Watchdog(asking.signal);
    try {
      // Or a browser's cache would make the requests wait for each other.
      const init = { signal: watchdog.signal, cache: 'no-store' } as const;
      await watchdog.within(patienceMs, send(`${url}/v1/time`, init));
    } catch {
      if (watchdog.signal.aborted) return;
    } finally {
      watchdog.release();
    }
    asking.release();
  };
  const keepAsking = async (patienceMs: number): Promise<void> => {
    while (!asking.signal.aborted) await ask(patienceMs);
  };

  const hasteMs = retryMsFor(silenceMs);
  // The hasty one soon finds a network that is back, and the patient one a network that is slow.
  const askers = [keepAsking(hasteMs), keepAsking(silenceMs)];
  while (askers.length < POOL_SIZE) askers.push(ask(hasteMs));
  await Promise.all(askers);
}
