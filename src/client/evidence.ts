import { z } from 'zod';

/** The part of `localStorage` that the SDK uses. Either method may be asynchronous. */
export interface EvidenceStorage {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
}

const savedShape = z.object({
  lobbyReceipts: z.array(z.string()),
  newestReceipt: z.string().optional(),
  seeds: z.array(z.string()),
});
type Saved = z.infer<typeof savedShape>;

/** What a player holds against the operator, for `rollbook verify --receipt … --seed …`. */
export interface Evidence {
  /** Oldest first: the one held before each seed was given, and the newest. */
  readonly receipts: readonly string[];
  /** The seeds that this client gave, for its player and for bots. */
  readonly seeds: readonly string[];
}

/** One match's evidence, written through to the app's storage. */
export class EvidenceFile {
  #saved: Saved = { lobbyReceipts: [], seeds: [] };

  constructor(
    private readonly storage: EvidenceStorage | undefined,
    private readonly key: string,
  ) {}

  get evidence(): Evidence {
    const { lobbyReceipts, newestReceipt, seeds } = this.#saved;
    const receipts = newestReceipt ? [...lobbyReceipts, newestReceipt] : lobbyReceipts;
    return { receipts: [...new Set(receipts)], seeds };
  }

  load(): Promise<void> {
    return this.#tryStorage(async (storage) => {
      const text = await storage.getItem(this.key);
      if (text) this.#saved = savedShape.parse(JSON.parse(text));
    });
  }

  /** A receipt covers all before it, so it replaces the one before. */
  keepNewest(newestReceipt: string): Promise<void> {
    return this.#save({ newestReceipt });
  }

  /** Kept for good: it shows that the dice were fixed before the seed that follows it was known. */
  keepLobby(receipt: string): Promise<void> {
    return this.#save({ lobbyReceipts: [...new Set([...this.#saved.lobbyReceipts, receipt])] });
  }

  keepSeed(seed: string): Promise<void> {
    return this.#save({ seeds: [...this.#saved.seeds, seed] });
  }

  #save(change: Partial<Saved>): Promise<void> {
    this.#saved = { ...this.#saved, ...change };
    return this.#tryStorage((storage) => storage.setItem(this.key, JSON.stringify(this.#saved)));
  }

  /** Storage that is full or damaged must not make a move that was accepted look as if it had failed. */
  async #tryStorage(use: (storage: EvidenceStorage) => unknown): Promise<void> {
    try {
      if (this.storage) await use(this.storage);
    } catch (error) {
      console.warn(`Rollbook could not use the stored item ${this.key}:`, error);
    }
  }
}
