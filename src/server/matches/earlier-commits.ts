import { Injectable } from '@nestjs/common';
import { Idempotency } from '../platform/idempotency.js';
import type { Requester } from '../platform/requester.js';
import type { RetryKey } from '../platform/retry-key.js';
import type { Committed } from './match-writer.js';
import { LogReader } from './storage/log-reader.js';
import { MatchStore } from './storage/match-store.js';

/** Where a command's entries stand in a log. */
export interface CommitSpan {
  matchId: string;
  firstSeq: number;
  lastSeq: number;
}

/** Finds what a command came to, so that a retry gets the same answer. */
@Injectable()
export class EarlierCommits {
  constructor(
    private readonly store: MatchStore,
    private readonly idempotency: Idempotency,
    private readonly logs: LogReader,
  ) {}

  async spanOf(retryKey: RetryKey | undefined): Promise<CommitSpan | undefined> {
    const earlier = retryKey && (await this.idempotency.find(retryKey));
    return earlier?.matchId ? (earlier as CommitSpan) : undefined;
  }

  /** For a call, it gives the entry after it too. Most find the match unmoved, and replay nothing. */
  async recall(
    { matchId, firstSeq, lastSeq }: CommitSpan,
    requester: Requester,
  ): Promise<Committed> {
    const record = await this.store.find(matchId);
    const { seq } = record.state.head;
    const range = { after: firstSeq - 1, through: Math.min(lastSeq + 1, seq) };
    const found = await this.store.entries(matchId, range);
    const through = found[0]?.type === 'called' ? range.through : lastSeq;
    const state =
      seq === through ? record.state : (await this.logs.replay(requester, matchId, through)).match;
    const entries = found.filter((entry) => entry.seq <= through);
    return { record: { ...record, rematchId: null, state }, entries };
  }
}
