import { Batcher } from '../platform/batcher.js';

/** How long another node may go on accepting a revoked credential, or showing an erased name. */
const REMEMBER_MS = 1000;

/**
 * Remembers for a moment what the database said. Everything is forgotten at the same time, so that
 * on a busy node it is all looked up again in a few queries rather than in one for each key.
 */
export class RecentLookups<Value> {
  private known = new Map<string, Value>();
  private forgetAt = 0;
  /** Keys that were asked for again while known. They will be next time too, so they go together. */
  private busy = new Set<string>();
  private formerlyBusy: string[] = [];
  private readonly batcher = new Batcher((keys: string[]) => this.learn(keys));

  constructor(private readonly lookUp: (keys: string[]) => Promise<[string, Value][]>) {}

  get(key: string): Value | Promise<Value | undefined> {
    if (performance.now() >= this.forgetAt) this.forgetAll();
    const value = this.known.get(key);
    if (value === undefined) return this.batcher.add(key);
    this.busy.add(key);
    return value;
  }

  forgetAll(): void {
    this.known = new Map();
    this.formerlyBusy = [...this.busy];
    this.busy = new Set();
    this.forgetAt = performance.now() + REMEMBER_MS;
  }

  private async learn(keys: string[]): Promise<(Value | undefined)[]> {
    // An answer that was on its way when all was forgotten goes into the old map.
    const { known } = this;
    const wanted = new Set([...keys, ...this.formerlyBusy.splice(0)]);
    for (const [key, value] of await this.lookUp([...wanted])) known.set(key, value);
    return keys.map((key) => known.get(key));
  }
}
