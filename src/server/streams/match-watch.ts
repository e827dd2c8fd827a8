import type { Entry } from '../../core/log/entry.shapes.js';
import type { MatchRecord } from '../matches/match-record.js';
import type { WakeSignal } from './wake-signal.js';

/** A watcher that is further behind than this reads from the database. */
export const MAX_RECENT_ENTRIES = 64;

export interface Watcher {
  /** The `seq` of the last entry that it was given. */
  sent: number;
  readonly wakeSignal: WakeSignal;
}

export interface Head {
  readonly record: MatchRecord;
  /** The end of the log, without gaps, up to the record's newest entry. It may be empty. */
  readonly recent: readonly Entry[];
}

/** The newest that this node knows of one match, shared by all who watch it here. */
export class MatchWatch {
  readonly watchers = new Set<Watcher>();
  head: Head;
  /** Set once the database has lost entries that watchers were sent, with what it has instead. */
  loss?: { record?: MatchRecord };

  constructor(record: MatchRecord) {
    this.head = { record, recent: [] };
  }

  lose(record: MatchRecord | undefined): void {
    this.loss = { record };
    this.wake();
  }

  wake(): void {
    for (const { wakeSignal } of this.watchers) wakeSignal.wake();
  }

  /** News may come twice, late or after a gap. `entries` end with the record's newest. */
  learn(news: MatchRecord, entries: readonly Entry[]): void {
    const { record: known, recent } = this.head;
    const knownSeq = known.state.head.seq;
    const hasEntries = news.state.head.seq > knownSeq;
    const isNewer =
      hasEntries || (news.state.head.seq === knownSeq && news.clockRevision > known.clockRevision);
    const rematchId = known.rematchId ?? news.rematchId;
    if (!isNewer && rematchId === known.rematchId) return;

    const fresh = entries.filter(({ seq }) => seq > knownSeq);
    const followsOn = !hasEntries || fresh[0]?.seq === knownSeq + 1;
    let slowest = Infinity;
    for (const { sent } of this.watchers) slowest = Math.min(slowest, sent);
    this.head = {
      record: { ...(isNewer ? news : known), rematchId },
      recent: [...(followsOn ? recent : []), ...fresh]
        .filter(({ seq }) => seq > slowest)
        .slice(-MAX_RECENT_ENTRIES),
    };
    this.wake();
  }
}
