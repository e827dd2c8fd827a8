import type { Transaction } from '../platform/database/database.js';

/** The witnesses of an app's new matches. They are set with the app, and kept by another module. */
export abstract class DefaultWitnesses {
  abstract of(tx: Transaction, appId: string): Promise<string[]>;

  /** Throws unless they can witness a match of the app together. */
  abstract set(tx: Transaction, appId: string, witnessIds: string[]): Promise<void>;

  /** Call it once a change is committed. */
  abstract forgetAll(): void;
}
