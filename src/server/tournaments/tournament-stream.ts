import { Injectable } from '@nestjs/common';
import { groupBy } from '../../core/tournaments/collections.js';
import type { Caller } from '../api/caller.js';
import type { Call, Feed, FeedItem, InputOf } from '../api/operation.js';
import { Background } from '../platform/background.js';
import { type Picture, showDelta } from './api/delta.view.js';
import type { tournamentUpdates } from './api/tournament.operations.js';
import type { TournamentDelta, TournamentUpdate } from './api/tournament.shapes.js';
import { showUpdate } from './api/views.js';
import { Calculator } from './calculator.js';
import type { TournamentRecord } from './storage/tournament-record.js';
import { isReadableBy, TournamentStore } from './storage/tournament-store.js';

const POLL_MS = 250;

type DeltaItem = FeedItem<TournamentDelta>;

interface Watcher {
  readonly seen: TournamentRecord;
  wake(next?: TournamentRecord): void;
}

/** A slow reader skips versions, so nothing queues up. Viewers share the work for each version. */
@Injectable()
export class TournamentStream {
  private readonly watchers = new Set<Watcher>();
  private readonly pictures = new WeakMap<TournamentRecord, Promise<Picture>>();
  private readonly updateItems = new WeakMap<Picture, FeedItem<TournamentUpdate>>();
  /** By the version that it leads to, then by the number of the one that it starts from. */
  private readonly deltas = new WeakMap<Picture, Map<number | undefined, DeltaItem>>();

  constructor(
    background: Background,
    private readonly store: TournamentStore,
    private readonly calculator: Calculator,
  ) {
    background.every(POLL_MS, 'tournament streams', () => this.poll());
  }

  async openUpdates(
    { tournamentId, after }: InputOf<typeof tournamentUpdates>,
    { caller }: Call,
  ): Promise<Feed<TournamentUpdate>> {
    const record = await this.store.read(tournamentId, caller);
    return (closed) => this.updates(this.picturesFor(record, caller, closed), after);
  }

  async openDeltas(
    { tournamentId }: { tournamentId: string },
    { caller }: Call,
  ): Promise<Feed<TournamentDelta>> {
    const record = await this.store.read(tournamentId, caller);
    return (closed) => this.changes(this.picturesFor(record, caller, closed));
  }

  /** This one, and each later one that the reader is in time for, until the tournament is deleted. */
  async *versions(first: TournamentRecord, closed: AbortSignal): AsyncIterable<TournamentRecord> {
    for (let record: TournamentRecord | undefined = first; record;) {
      yield record;
      record = await this.next(record, closed);
    }
  }

  private async *updates(
    versions: AsyncIterable<Picture>,
    after?: number,
  ): AsyncIterable<FeedItem<TournamentUpdate>> {
    for await (const picture of versions) {
      const { version } = picture.record;
      const item = this.updateItems.get(picture) ?? { id: `${version}`, data: picture.update };
      this.updateItems.set(picture, item);
      if (version !== after) yield item;
    }
  }

  private async *changes(versions: AsyncIterable<Picture>): AsyncIterable<DeltaItem> {
    let was: Picture | undefined;
    for await (const is of versions) {
      const known = this.deltas.get(is) ?? new Map<number | undefined, DeltaItem>();
      const item = known.get(was?.record.version) ?? { data: showDelta(was, is) };
      this.deltas.set(is, known.set(was?.record.version, item));
      yield item;
      was = is;
    }
  }

  /** It ends when the tournament is deleted, or hidden from the caller. */
  private async *picturesFor(
    first: TournamentRecord,
    caller: Caller,
    closed: AbortSignal,
  ): AsyncIterable<Picture> {
    for await (const record of this.versions(first, closed)) {
      if (!isReadableBy(record, caller)) return;
      yield await this.pictureOf(record);
    }
  }

  private pictureOf(record: TournamentRecord): Promise<Picture> {
    const picture =
      this.pictures.get(record) ??
      this.calculator
        .standings(record)
        .then((standings) => ({ record, update: showUpdate(record, standings) }));
    this.pictures.set(record, picture);
    picture.catch(() => this.pictures.delete(record));
    return picture;
  }

  /** Undefined once the stream is closed, or the tournament is gone. */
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
    const versions = await this.store.versionsOf([...watchersOf.keys()]);
    for (const [id, watchers] of watchersOf) {
      const behind = watchers.filter(({ seen }) => seen.version !== versions.get(id));
      if (behind.length === 0) continue;
      const record = versions.has(id) ? await this.store.find(id) : undefined;
      for (const watcher of behind) watcher.wake(record);
    }
  }
}
