import { Rollbook } from 'rollbook/client';

/** A client of the server that served this page. Without a key it reads only public things. */
export function connect(key?: string, send?: typeof fetch): Rollbook {
  // Someone is waiting, so after a few seconds an error is better than another try.
  return new Rollbook({
    url: location.origin,
    key,
    storage: localStorage,
    retries: 5,
    fetch: send,
  });
}
