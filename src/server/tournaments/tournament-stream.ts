import { Injectable } from '@nestjs/common';
import { groupBy } from '../../core/tournaments/collections.js';
import type { Call, Feed, FeedItem, InputOf } from '../api/operation.js';
import { Background } from '../platform/background.js';
import { Database } from '../platform/database/database.js';
import { tournamentUpdates } from './api/tournament.operations.js';
import type { TournamentUpdate } from './api/tournament.shapes.js';
import { showUpdate } from './api/views.js';
import { Calculator } from './calculator.js';
import type { TournamentRecord } from './storage/tournament-record.js';
import { TournamentStore } from './storage/tournament-store.js';

const POLL_MS = 250;

interface Watcher {
  readonly seen: TournamentRecord;
  wake(next?: TournamentRecord): void;
}

/** Each update is the whole picture, so a slow reader skips versions and nothing queues up. */
@Injectable()
export class TournamentStream {
  private readonly watchers = new Set<Watcher>();

  constructor(
    background: Background,
    private readonly db: Database,
    private readonly store: TournamentStore,
    private readonly calculator: Calculator,
  ) {
    background.every(POLL_MS, 'tournament streams', () => this.poll());
  }

  async open(
    { tournamentId, after }: InputOf<typeof tournamentUpdates>,
    { caller }: Call,
  ): Promise<Feed<TournamentUpdate>> {
    const record = await this.store.read(tournamentId, caller);
    return (closed) => this.updates(record, after, closed);
  }

  private async *updates(
    first: TournamentRecord,
    after: number | undefined,
    closed: AbortSignal,
  ): AsyncIterable<FeedItem<TournamentUpdate>> {
    let record = first.version === after ? await this.next(first, closed) : first;
    while (record) {
      const data = showUpdate(record, await this.calculator.standings(record));
      yield { id: `${record.version}`, data };
      record = await this.next(record, closed);
    }
  }

  /** Undefined once the stream is closed. */
  private next(seen: TournamentRecord, closed: AbortSignal): Promise<TournamentRecord | undefined> {
    return new Promise((resolve) => {
      const stop = (): void => watcher.wake();
      const watcher: Watcher = {
        seen,
        wake: (next) => {
          this.watchers.delete(watcher);
          closed.removeEventListener('abort', stop);
          resolve(next);
        },
      };
      this.watchers.add(watcher);
      closed.addEventListener('abort', stop);
      if (closed.aborted) stop();
    });
  }

  /** One query for all that this node's streams watch, and one read for each that changed. */
  private async poll(): Promise<void> {
    const watchersOf = groupBy(this.watchers, ({ seen }) => seen.id);
    if (watchersOf.size === 0) return;
    const heads = await this.db.tournament.findMany({
      where: { id: { in: [...watchersOf.keys()] } },
      select: { id: true, version: true },
    });
    for (const { id, version } of heads) {
      const behind = watchersOf.get(id)?.filter(({ seen }) => seen.version !== version) ?? [];
      if (behind.length === 0) continue;
      const record = await this.store.find(id);
      for (const watcher of behind) watcher.wake(record);
    }
  }
}
