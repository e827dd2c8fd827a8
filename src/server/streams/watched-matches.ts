import { Injectable } from '@nestjs/common';
import type { Entry } from '../../core/log/entry.shapes.js';
import { lineUp } from '../../core/play/lobby.js';
import type { Match as MatchRow } from '../generated/prisma/client.js';
import { LostEntries } from '../matches/lost-entries.js';
import type { MatchRecord } from '../matches/match-record.js';
import { MatchWriter } from '../matches/match-writer.js';
import { unlessDamaged } from '../matches/storage/damaged-row.js';
import { asEntry } from '../matches/storage/log-reader.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { Background } from '../platform/background.js';
import { arrayOf, Database } from '../platform/database/database.js';
import { Presence } from '../presence/presence.js';
import { MatchWatch, MAX_RECENT_ENTRIES, type Watcher } from './match-watch.js';

const POLL_EVERY_MS = 100;

/** `OFFSET 0` keeps it to a look-up for each: as a join, it may hash every stored match. */
const CHANGED = `
  SELECT m.*, ARRAY(
    SELECT text FROM "Entry" e
    WHERE e."matchId" = m.id AND e.seq <= m.seq
      AND e.seq > greatest(known.seq, m.seq - ${MAX_RECENT_ENTRIES})
    ORDER BY e.seq) AS texts
  FROM unnest($1::uuid[], $2::int[], $3::bool[], $4::int[]) known(id, seq, rematched, clock),
  LATERAL (
    SELECT * FROM "Match"
    WHERE id = known.id AND (
      seq <> known.seq OR "clockRevision" > clock OR ("rematchId" IS NOT NULL AND NOT rematched))
    OFFSET 0) m`;

/**
 * Keeps up with the matches that are watched on this node: its own commits at once, and all else by
 * one query. `NOTIFY` would do without polling, but it costs three quarters of the commit rate.
 */
@Injectable()
export class WatchedMatches {
  private readonly watches = new Map<string, MatchWatch>();

  constructor(
    private readonly db: Database,
    private readonly store: MatchStore,
    writer: MatchWriter,
    lostEntries: LostEntries,
    presence: Presence,
    background: Background,
  ) {
    writer.onCommit(({ record, entries }) =>
      this.tell(this.watches.get(record.id), record, entries),
    );
    lostEntries.onLoss((matchId, record) => {
      this.watches.get(matchId)?.lose(record);
      this.watches.delete(matchId);
    });
    presence.onChange((changed) => {
      for (const watch of this.watches.values()) {
        if (lineUp(watch.head.record.state).some(({ player }) => changed.has(player))) watch.wake();
      }
    });
    background.every(POLL_EVERY_MS, 'match streams', () => this.poll());
  }

  /** A stream holds this, which is shared, so that its own copy of the record can be freed. */
  watchOf(record: MatchRecord): MatchWatch {
    const watch = this.watches.get(record.id) ?? new MatchWatch(record);
    // The watcher's right to read may rest on an entry that the poll has not brought yet.
    this.tell(watch, record, []);
    return watch;
  }

  /** Gives the watch to follow: another stream may have added its own since `watchOf`. */
  add(opened: MatchWatch, watcher: Watcher): MatchWatch {
    const { record } = opened.head;
    const watch = this.watches.has(record.id) ? this.watchOf(record) : opened;
    if (!watch.loss) this.watches.set(record.id, watch);
    watch.watchers.add(watcher);
    return watch;
  }

  remove(watch: MatchWatch, watcher: Watcher): void {
    watch.watchers.delete(watcher);
    if (watch.watchers.size === 0 && !watch.loss) this.watches.delete(watch.head.record.id);
  }

  /** While a head is in doubt, what follows in the database may not follow from it. */
  private tell(watch: MatchWatch | undefined, record: MatchRecord, entries: Entry[]): void {
    if (watch && !this.store.heads.isInDoubt(record.id)) watch.learn(record, entries);
  }

  private async poll(): Promise<void> {
    if (this.watches.size === 0) return;
    const known = Array.from(this.watches.values(), ({ head }) => head.record);
    const readAt = this.store.heads.moment;
    const changed = await this.db.plainQuery<MatchRow & { texts: string[] }>(CHANGED, [
      arrayOf(known.map(({ id }) => id)),
      arrayOf(known.map(({ state }) => state.head.seq)),
      arrayOf(known.map(({ rematchId }) => rematchId !== null)),
      arrayOf(known.map(({ clockRevision }) => clockRevision)),
    ]);
    for (const { texts, ...row } of changed) {
      const record = this.store.ifReadable(row);
      if (!record) continue;
      const rows = texts.map((text, at) => ({ seq: row.seq - texts.length + 1 + at, text }));
      // Without them each watcher reads the log itself, as far as it can be read.
      const entries = unlessDamaged(() => rows.map(asEntry)) ?? [];
      this.store.heads.note(record.state, readAt);
      this.tell(this.watches.get(row.id), record, entries);
    }
  }
}
