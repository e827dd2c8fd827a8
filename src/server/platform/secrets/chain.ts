import { hash } from 'node:crypto';
import { linkPreimages } from '../../../core/log/dice.js';

const LINK_BYTES = 32;
/** Every so many links are kept, so any link is a few hashes away however long the chain. */
const STRIDE = 32;
const LINKS_A_STEP = 1024;

/** A match's secret links. They live only in memory, and are rebuilt from the master key. */
export class Chain {
  private readonly checkpoints: Buffer;
  private readonly preimage: ReturnType<typeof linkPreimages>;
  /** The links between two checkpoints: those that the next rolls will ask for. */
  private readonly stretch = Buffer.alloc(STRIDE * LINK_BYTES);
  private stretchOffset = -1;
  /** The link that a walk down the chain has reached. */
  private readonly link = Buffer.alloc(LINK_BYTES);

  private constructor(
    matchId: string,
    private readonly length: number,
  ) {
    this.checkpoints = Buffer.alloc(checkpointAbove(length) + LINK_BYTES);
    this.preimage = linkPreimages(matchId);
  }

  /** `runStep` runs each step but the first, so that other matches need not wait for a long chain. */
  static async build(
    matchId: string,
    lastLink: Buffer,
    length: number,
    runStep: (step: () => void) => Promise<void> | void = (step) => step(),
  ): Promise<Chain> {
    const chain = new Chain(matchId, length);
    lastLink.copy(chain.link);
    chain.walkDown(length);
    for (let n = length - LINKS_A_STEP - 1; n >= 0; n -= LINKS_A_STEP + 1) {
      await runStep(() => chain.walkDown(n));
    }
    return chain;
  }

  get byteLength(): number {
    return this.checkpoints.length + this.stretch.length;
  }

  /** Link 0 is the commitment. */
  linkAt(wanted: number): string {
    const offset = checkpointAbove(wanted);
    const checkpoint = Math.min(Math.ceil(wanted / STRIDE) * STRIDE, this.length);
    if (offset !== this.stretchOffset) {
      this.checkpoints.copy(this.link, 0, offset);
      for (let n = checkpoint; n >= 0 && n > checkpoint - STRIDE; n--) {
        this.link.copy(this.stretch, (checkpoint - n) * LINK_BYTES);
        this.stepDownFrom(n);
      }
      this.stretchOffset = offset;
    }
    const start = (checkpoint - wanted) * LINK_BYTES;
    return this.stretch.toString('hex', start, start + LINK_BYTES);
  }

  private walkDown(from: number): void {
    for (let n = from; n >= Math.max(0, from - LINKS_A_STEP); n--) {
      if (n === this.length || n % STRIDE === 0)
        this.link.copy(this.checkpoints, checkpointAbove(n));
      this.stepDownFrom(n);
    }
  }

  /** Through a string, because allocating a Buffer for the digest costs more than the hash does. */
  private stepDownFrom(n: number): void {
    this.link.write(hash('sha256', this.preimage(n, this.link), 'binary'), 'binary');
  }
}

/** Where in `checkpoints` the first kept link from `n` upwards is. */
function checkpointAbove(n: number): number {
  return Math.ceil(n / STRIDE) * LINK_BYTES;
}
