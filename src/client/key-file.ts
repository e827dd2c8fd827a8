import { z } from 'zod';
import { hashText } from '../core/log/dice.js';
import { hashShape } from '../core/log/entry.shapes.js';
import type { Offer } from './offer.js';
import { type EvidenceStorage, tryStorage } from './storage.js';

const savedShape = z.object({
  /** By the hash of the seed that went with each. Null where the key was withdrawn. */
  secretKeys: z.record(z.string(), hashShape.nullable()),
  /** Signatures that the server accepted and did not log, by `seq`. */
  stripped: z.record(z.string(), z.string()),
  /** The `seq` of each move that this client had to send unsigned. */
  sentUnsigned: z.array(z.int()),
});
type Saved = z.infer<typeof savedShape>;

/** A player's private keys for one match. Evidence is for handing over, so these are an item apart. */
export class KeyFile {
  #saved: Saved = { secretKeys: {}, stripped: {}, sentUnsigned: [] };

  constructor(
    private readonly storage: EvidenceStorage,
    private readonly name: string,
  ) {}

  get saved(): Readonly<Saved> {
    return this.#saved;
  }

  load(): Promise<void> {
    return tryStorage(this.name, async () => {
      const text = await this.storage.getItem(this.name);
      if (text) this.#add(savedShape.parse(JSON.parse(text)));
    });
  }

  async keep(more: Partial<Saved>): Promise<void> {
    // Another tab may have added something since.
    await this.load();
    this.#add(more);
    await tryStorage(this.name, () => this.storage.setItem(this.name, JSON.stringify(this.#saved)));
  }

  async keepOffer({ seed, secretKey }: Offer): Promise<void> {
    const seedHash = hashText(seed);
    if (secretKey ?? this.#saved.secretKeys[seedHash])
      await this.keep({ secretKeys: { [seedHash]: secretKey } });
  }

  #add({ secretKeys, stripped, sentUnsigned = [] }: Partial<Saved>): void {
    const old = this.#saved;
    const withdrawn = Object.entries(old.secretKeys).filter(([, secretKey]) => secretKey === null);
    this.#saved = {
      secretKeys: { ...old.secretKeys, ...secretKeys, ...Object.fromEntries(withdrawn) },
      stripped: { ...old.stripped, ...stripped },
      sentUnsigned: [...new Set([...old.sentUnsigned, ...sentUnsigned])],
    };
  }
}
