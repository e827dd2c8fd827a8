import { lookup } from 'node:dns/promises';
import { Agent, buildConnector } from 'undici';
import { publicConnector } from './address-guard.js';

/**
 * The dispatcher for every request to an address that an app has named. Load this file with
 * `import()`, as the HTTP client slows the start of a server that has nothing to send.
 */
export function guardedAgent(allowPrivate: boolean, options: Agent.Options = {}): Agent {
  if (allowPrivate) return new Agent(options);
  return new Agent({ ...options, connect: publicConnector(buildConnector, lookup) });
}
