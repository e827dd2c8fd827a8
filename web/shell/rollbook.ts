import { Rollbook } from 'rollbook/client';

/** A client of the server that served this page. Without a key it reads only public things. */
export function connect(key?: string, send?: typeof fetch, silenceMs?: number): Rollbook {
  // Someone is waiting, so after a few seconds an error is better than another try.
  return new Rollbook({
    url: location.origin,
    key,
    storage: localStorage,
    retries: 5,
    fetch: send,
    // The pages show these from `unsignedMoves`.
    onUnsignedMove: () => {},
    silenceMs,
  });
}

/** A clock may be running, so a dead connection must be noticed within a few seconds. */
const SILENCE_MS = 5000;
/** A little longer, so that the SDK sees a stream's silence for itself and clears the dead connections. */
const ANSWER_MS = SILENCE_MS + 250;

/** A client for play. */
export function connectLive(key?: string): Rollbook {
  return connect(key, fetchPromptly, SILENCE_MS);
}

/** Gives up if the answer has not begun in time, and the SDK asks again. A long answer is no fault. */
async function fetchPromptly(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const exchange = new AbortController();
  const abort = (): void => exchange.abort();
  if (init?.signal?.aborted) abort();
  init?.signal?.addEventListener('abort', abort);
  const timer = setTimeout(abort, ANSWER_MS);
  return fetch(url, { ...init, signal: exchange.signal }).finally(() => clearTimeout(timer));
}
