import { randomBytes } from 'node:crypto';
import type {
  ExtendAnswer,
  ExtendRequest,
  OpenAnswer,
  OpenRequest,
} from '../core/log/witness.shapes.js';
import { KeyedQueue } from '../server/platform/keyed-queue.js';
import { WitnessError } from './errors.js';
import type { Head, Heads } from './heads.js';
import { isEnding, readRun, rollsAfter, type Run } from './history.js';
import type { Secrets } from './secrets.js';

const NOT_YET_SHOWN = { rolls: 0, ended: false, dropped: false, seq: null, hash: null };

/** Holds a chain for each match, and gives out a link only once its call is on disk. */
export class Witness {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly heads: Heads,
    private readonly secrets: Secrets,
  ) {}

  open({ match, rollLimit, serverKey }: OpenRequest): Promise<OpenAnswer> {
    const id = match.toLowerCase();
    return this.queue.run(id, async () => {
      const salt = randomBytes(16).toString('hex');
      const secret = { id, rollLimit, salt, key: this.secrets.currentKey };
      const commitment = await this.secrets.link(secret, 0);
      if (await this.heads.insert({ ...secret, serverKey, commitment, ...NOT_YET_SHOWN })) {
        return { key: secret.key, commitment };
      }
      this.secrets.forget(secret);
      const head = await this.storedHead(id);
      if (head.rollLimit !== rollLimit || head.serverKey !== serverKey) {
        const detail = `match ${id} was opened with another \`rollLimit\` or \`serverKey\``;
        throw new WitnessError('IDEMPOTENCY_MISMATCH', detail);
      }
      return { key: head.key, commitment: head.commitment };
    });
  }

  extend(request: ExtendRequest): Promise<ExtendAnswer> {
    const run = readRun(request);
    const id = run.last.match.toLowerCase();
    return this.queue.run(id, async () => {
      let answer = await this.advanceCached(id, run);
      // Each lost race moved the head, so in the end the run is at it, behind it or beside it.
      while (!answer) answer = await this.advance(await this.storedHead(id), run);
      return answer;
    });
  }

  /** Only a write confirms a cached head, so a refusal or a repeat is decided again from the database. */
  private async advanceCached(id: string, run: Run): Promise<ExtendAnswer | undefined> {
    const head = this.heads.cached(id);
    if (!head || head.seq === run.last.seq) return undefined;
    return this.advance(head, run).catch((error: unknown) => {
      if (error instanceof WitnessError) return undefined;
      throw error;
    });
  }

  /** Undefined if the stored head is no longer this one. */
  private async advance(head: Head, run: Run): Promise<ExtendAnswer | undefined> {
    const { seq, hash, text } = run.last;
    const next = { ...head, seq, hash, rolls: rollsAfter(head, run), ended: isEnding(run.last) };
    const receipt = this.secrets.receiptFor(next);
    const proof = { entry: text, receipt, serverReceipt: run.receipt };
    if (seq !== head.seq && !(await this.heads.move(head, next, proof))) return undefined;
    if (!next.ended) return { receipt, link: await this.secrets.link(next, next.rolls) };
    this.secrets.forget(next);
    return { receipt, link: null };
  }

  private async storedHead(id: string): Promise<Head> {
    const head = await this.heads.read(id);
    if (!head) throw new WitnessError('NOT_FOUND', `match ${id} was not opened with this witness`);
    if (head.dropped) {
      throw new WitnessError('DROPPED', `this witness dropped match ${id} after a restore`);
    }
    return head;
  }
}
