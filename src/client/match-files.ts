// The two files that a client keeps for a match: its evidence, and the secret keys of its seat.
import { EvidenceFile } from './evidence.js';
import { KeyFile } from './key-file.js';
import type { Offer } from './offer.js';
import type { Sources } from './replica.js';
import { type EvidenceStorage, memoryStorage } from './storage.js';

export type MatchFiles = Pick<Sources, 'file' | 'keyFile'>;

/** Where they are kept. The clients that are made from one share it. */
export class MatchFileStore {
  /** Even without storage, a match that is opened twice must find its key. */
  private readonly keyStorage: EvidenceStorage;

  constructor(private readonly storage: EvidenceStorage | undefined) {
    this.keyStorage = storage ?? memoryStorage();
  }

  async open(matchId: string, playerId: string | undefined): Promise<MatchFiles> {
    const file = new EvidenceFile(this.storage, `rollbook/${matchId}/${playerId ?? 'watcher'}`);
    await file.load();
    return {
      file,
      keyFile: new KeyFile(this.keyStorage, `rollbook-secret/${matchId}/${playerId}`),
    };
  }
}

/** Files an offer under the match whose log must hold it. */
export async function keepTaken(offer: Offer, { file, keyFile }: MatchFiles): Promise<void> {
  await keyFile.keepOffer(offer);
  await file.keep({ seeds: [offer.seed] });
}
