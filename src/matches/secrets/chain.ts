import { hash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { linkPreimages } from '../../engine/dice.js';

const LINK_BYTES = 32;
/** Every so many links are kept, so any link is a few hashes away however long the chain. */
const STRIDE = 32;
const LINKS_PER_TURN = 1024;

/** A match's secret links. They live only in memory, and are rebuilt from the master key. */
export class Chain {
  private readonly checkpoints: Buffer;
  private readonly preimage: ReturnType<typeof linkPreimages>;

  private constructor(
    matchId: string,
    private readonly length: number,
  ) {
    this.checkpoints = Buffer.alloc((Math.ceil(length / STRIDE) + 1) * LINK_BYTES);
    this.preimage = linkPreimages(matchId);
  }

  static async build(matchId: string, lastLink: Buffer, length: number): Promise<Chain> {
    const chain = new Chain(matchId, length);
    let link = lastLink;
    for (let n = length; ; n--) {
      if (n === length || n % STRIDE === 0) link.copy(chain.checkpoints, checkpointAbove(n));
      if (n === 0) return chain;
      link = chain.before(n, link);
      // The longest chain takes a tenth of a second, which other matches must not wait for.
      if (n % LINKS_PER_TURN === 0 && n < length) await nextTurn();
    }
  }

  get byteLength(): number {
    return this.checkpoints.length;
  }

  /** Link 0 is the commitment. */
  linkAt(wanted: number): string {
    const offset = checkpointAbove(wanted);
    let link = this.checkpoints.subarray(offset, offset + LINK_BYTES);
    const checkpoint = Math.min(Math.ceil(wanted / STRIDE) * STRIDE, this.length);
    for (let n = checkpoint; n > wanted; n--) link = this.before(n, link);
    return link.toString('hex');
  }

  private before(n: number, link: Buffer): Buffer {
    return hash('sha256', this.preimage(n, link), 'buffer');
  }
}

function checkpointAbove(n: number): number {
  return Math.ceil(n / STRIDE) * LINK_BYTES;
}
