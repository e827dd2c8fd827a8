// What matches need of witnesses. Another module provides it, so that this one knows no feature.
import type { DiceSource } from '../../core/kit/shapes.js';
import type { WitnessCommitment } from '../../core/log/entry.shapes.js';
import type { ExportedWitness, NamedWitness } from '../../core/log/export.shapes.js';
import type { OpenRequest } from '../../core/log/witness.shapes.js';
import type { Requester } from '../platform/requester.js';
import type { MatchRecord } from './match-record.js';
import type { Committed } from './match-writer.js';

/** Never call it inside a transaction, unless with an empty list of witnesses. */
export abstract class Witnessing {
  /** The witnesses of a new match: those asked for, once they are checked, or else the app's default. */
  abstract choose(appId: string, asked?: string[], diceSource?: DiceSource): Promise<string[]>;

  /** Has each fix a chain for the match. */
  abstract open(witnessIds: string[], request: OpenRequest): Promise<WitnessCommitment[]>;

  abstract describe(record: MatchRecord): Promise<NamedWitness[]>;

  abstract forExport(record: MatchRecord): Promise<ExportedWitness[]>;
}

/** Takes a call to the witnesses, and commits its roll. */
export abstract class OpenCalls {
  /** Gives the command that made a call its roll too, or throws `UNAVAILABLE`. */
  abstract withRoll(called: Committed, requester: Requester): Promise<Committed>;

  /** Makes the roll of an open call, or else sees to what the clock must do about it. */
  abstract pursue(record: MatchRecord): Promise<void>;
}
