import { Inject, Injectable } from '@nestjs/common';
import { hasEnded } from '../../core/play/match.js';
import { Background } from '../platform/background.js';
import { type Logger, LOGGER } from '../platform/logger.js';
import type { MatchRecord } from './match-record.js';
import { MatchWriter, type Plan } from './match-writer.js';
import type { KnownHead } from './storage/known-heads.js';
import { MatchStore } from './storage/match-store.js';

const CHECK_EVERY_MS = 100;
const HEADS_A_QUERY = 1000;

/** `record` is the match as it now stands, ended; undefined if the whole of it was lost. */
type Listener = (matchId: string, record: MatchRecord | undefined) => void;

class AlreadyEnded extends Error {}

const voidIt: Plan = (draft) => {
  if (hasEnded(draft.match)) throw new AlreadyEnded();
  return draft.do({ type: 'void', by: 'APP' });
};

/**
 * Voids each match of which the database has lost entries, since its players have seen the dice that
 * would come again. A void is in the log, so it holds on every node and after a restart.
 */
@Injectable()
export class LostEntries {
  private readonly listeners: Listener[] = [];

  constructor(
    private readonly store: MatchStore,
    private readonly writer: MatchWriter,
    background: Background,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    background.every(CHECK_EVERY_MS, 'lost entries', () => this.checkDoubts());
  }

  onLoss(listener: Listener): void {
    this.listeners.push(listener);
  }

  private async checkDoubts(): Promise<void> {
    const { heads } = this.store;
    const lost: [string, KnownHead][] = [];
    for (const ids = heads.inDoubt; ids.length > 0;) {
      lost.push(...(await heads.findLost(ids.splice(0, HEADS_A_QUERY))));
    }
    // All end before the next check begins, so that none is reported twice.
    const outcomes = await Promise.allSettled(lost.map(([id, head]) => this.stop(id, head)));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }

  private async stop(id: string, { seq, hash }: KnownHead): Promise<void> {
    if ((await this.store.findAll([id])).length > 0) {
      await this.writer.execute(id, voidIt, { despiteLoss: true }).catch((error: unknown) => {
        if (!(error instanceof AlreadyEnded)) throw error;
      });
    }
    const [record] = await this.store.findAll([id]);
    this.store.heads.forget(id);
    this.logger.error(
      { match: id, lost: { seq, hash }, status: record?.state.status ?? 'MISSING' },
      'the database has lost acknowledged entries of a match',
    );
    for (const listener of this.listeners) listener(id, record);
  }
}
