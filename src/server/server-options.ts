// What `startServer` takes and gives.
import type { ModuleMetadata } from '@nestjs/common';
import type { AnyPlayableGame } from '../core/kit/strategy.js';
import type { SettingOptions } from './platform/settings.js';

export interface Extensions {
  /** Served beside the built-in games. */
  games?: readonly AnyPlayableGame[];
  /** False serves `games` alone. */
  builtInGames?: boolean;
  /** Nest modules, with guards, interceptors, controllers, resolvers or handlers. */
  modules?: ModuleMetadata['imports'];
}

/** A setting that is not given is read from its environment variable. */
export type ServerOptions = Extensions & SettingOptions;

/** The first app's keys. */
export interface ServerKeys {
  /** Only its hash is stored, so after the first start it is known only if `appKey` gives it. */
  secretKey: string | undefined;
  /** Undefined if all have been revoked. */
  publishableKey: string | undefined;
}

export interface Server {
  url: string;
  keys: ServerKeys;
  /** Finishes the requests in flight, then closes the database. */
  close: () => Promise<void>;
}
