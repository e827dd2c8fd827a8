import { z } from 'zod';
import { readReceipt } from '../core/log/receipt.js';
import { type EvidenceStorage, tryStorage } from './storage.js';

const savedShape = z.object({
  lobbyReceipts: z.array(z.string()),
  newestReceipt: z.string().optional(),
  seeds: z.array(z.string()),
  refusedSeeds: z.array(z.string()).default([]),
});
type Saved = z.infer<typeof savedShape>;

/** What a player holds against the operator, for `rollbook verify --receipt … --seed …`. */
export interface Evidence {
  /** Oldest first: the one held before each seed was given, and the newest. */
  readonly receipts: readonly string[];
  /** The seeds that this client gave, for its player and for bots. */
  readonly seeds: readonly string[];
  /** Those that the server turned down. The log need not hold them, but each showed it a set of dice. */
  readonly refusedSeeds: readonly string[];
}

/** One match's evidence, written through to the app's storage. */
export class EvidenceFile {
  #saved: Saved = { lobbyReceipts: [], seeds: [], refusedSeeds: [] };

  constructor(
    private readonly storage: EvidenceStorage | undefined,
    private readonly key: string,
  ) {}

  get evidence(): Evidence {
    const { lobbyReceipts, newestReceipt, seeds, refusedSeeds } = this.#saved;
    const receipts = newestReceipt ? [...lobbyReceipts, newestReceipt] : lobbyReceipts;
    return { receipts: [...new Set(receipts)], seeds, refusedSeeds };
  }

  load(): Promise<void> {
    return tryStorage(this.key, async () => {
      const text = await this.storage?.getItem(this.key);
      if (text) this.#add(savedShape.parse(JSON.parse(text)));
    });
  }

  /**
   * A receipt covers all before it, so only the newest is kept. But a lobby's is kept for good: it
   * shows that the dice were fixed before the seed that followed it was known.
   */
  async keep(more: Partial<Saved>): Promise<void> {
    // Another tab may have added something since.
    await this.load();
    this.#add(more);
    await tryStorage(this.key, () => this.storage?.setItem(this.key, JSON.stringify(this.#saved)));
  }

  #add({ lobbyReceipts = [], newestReceipt, seeds = [], refusedSeeds = [] }: Partial<Saved>): void {
    const old = this.#saved;
    this.#saved = {
      lobbyReceipts: [...new Set([...old.lobbyReceipts, ...lobbyReceipts])],
      newestReceipt:
        seqOf(newestReceipt) > seqOf(old.newestReceipt) ? newestReceipt : old.newestReceipt,
      seeds: [...new Set([...old.seeds, ...seeds])],
      refusedSeeds: [...new Set([...old.refusedSeeds, ...refusedSeeds])],
    };
  }
}

/** What a client has stored under `key`, read without a server. */
export async function readEvidence(storage: EvidenceStorage, key: string): Promise<Evidence> {
  const file = new EvidenceFile(storage, key);
  await file.load();
  return file.evidence;
}

function seqOf(jws?: string): number {
  const receipt = readReceipt(jws);
  return 'seq' in receipt ? receipt.seq : -1;
}
