import type { LookupAddress, LookupAllOptions } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { buildConnector } from 'undici';

type Resolver = (hostname: string, options: LookupAllOptions) => Promise<LookupAddress[]>;

/** All public IPv6 addresses lie here. ipaddr.js calls the unassigned rest "unicast" too. */
const GLOBAL_UNICAST = ipaddr.parseCIDR('2000::/3');

/** It does not give the address, which would let a caller map the server's network by name. */
class PrivateAddressError extends Error {
  constructor(hostname: string) {
    super(`${hostname} is not a public address`);
  }
}

export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  return (
    address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_UNICAST))
  );
}

/**
 * A connector that reaches public addresses only. The socket uses the very answer that was
 * checked, so a name cannot pass the check and then resolve to something else.
 */
export function publicConnector(
  build: (options: { lookup: LookupFunction }) => buildConnector.connector,
  resolve: Resolver,
): buildConnector.connector {
  const connect = build({ lookup: publicLookup(resolve) });
  return (options, callback) => {
    // A socket looks nothing up when it is given an address.
    if (isIP(options.hostname) && !isPublicAddress(options.hostname)) {
      callback(new PrivateAddressError(options.hostname), null);
    } else {
      connect(options, callback);
    }
  };
}

function publicLookup(resolve: Resolver): LookupFunction {
  // Look-ups share a few threads, so a name that is slow to answer may hold only one of them.
  const pending = new Map<string, Promise<LookupAddress[]>>();
  return (hostname, options, callback) => {
    const answer =
      pending.get(hostname) ??
      resolve(hostname, { ...options, all: true }).finally(() => pending.delete(hostname));
    pending.set(hostname, answer);
    answer.then(
      (found) => {
        const [first] = found;
        if (!first || !found.every(({ address }) => isPublicAddress(address))) {
          callback(new PrivateAddressError(hostname), []);
        } else if (options.all) {
          callback(null, found);
        } else {
          callback(null, first.address, first.family);
        }
      },
      (error: Error) => callback(error, []),
    );
  };
}
