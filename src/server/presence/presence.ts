import { Injectable } from '@nestjs/common';
import { OpenStreams } from '../api/open-streams.js';
import { Background } from '../platform/background.js';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { PresencePublisher } from './presence-publisher.js';
import { PresenceReader } from './presence-reader.js';

/** Long enough to reload a page, or for `EventSource` to come back. */
const LINGER_MS = 2000;
const SHARE_EVERY_MS = 500;
const PRUNE_EVERY_MS = 60_000;

type Listener = (changed: ReadonlySet<string>) => void;

/**
 * Who has a stream open, on any node. Each node holds all of them in memory, so that showing a
 * match costs no query.
 */
@Injectable()
export class Presence {
  /** For each player who is online: at how many nodes. */
  private readonly nodeCounts = new Map<string, number>();
  /** For each who is online here: how many streams they have. It is 0 while they linger. */
  private readonly streamCounts = new Map<string, number>();
  private readonly lingeringUntil = new Map<string, number>();
  private readonly listeners: Listener[] = [];
  private readonly publisher: PresencePublisher;
  private changed = new Set<string>();

  constructor(
    private readonly clock: Clock,
    db: Database,
    streams: OpenStreams,
    background: Background,
  ) {
    const publisher = (this.publisher = new PresencePublisher(db));
    const reader = new PresenceReader(db, (playerId, change) => this.countNode(playerId, change));
    streams.onPlayerStream((playerId, change) => this.countStream(playerId, change));
    db.onServerChange(() => publisher.startAfresh());
    background.every(SHARE_EVERY_MS, 'presence', async () => {
      this.dropLingerers();
      try {
        await publisher.publish();
        await reader.read(publisher.nodeId);
      } finally {
        this.announce();
      }
    });
    background.every(PRUNE_EVERY_MS, 'presence pruning', async () => {
      await db.$executeRaw`DELETE FROM "PresenceNode" WHERE "expiresAt" < now() - interval '1 minute'`;
    });
  }

  isOnline(playerId: string): boolean {
    return this.nodeCounts.has(playerId);
  }

  /** Hears, twice a second at most, who has come or gone. A listener must not throw. */
  onChange(listener: Listener): void {
    this.listeners.push(listener);
  }

  private countStream(playerId: string, change: 1 | -1): void {
    const before = this.streamCounts.get(playerId);
    const count = (before ?? 0) + change;
    this.streamCounts.set(playerId, count);
    if (count === 0) this.lingeringUntil.set(playerId, this.clock.now() + LINGER_MS);
    else this.lingeringUntil.delete(playerId);
    if (before !== undefined) return;
    this.publisher.set(playerId, true);
    this.countNode(playerId, 1);
  }

  private dropLingerers(): void {
    const now = this.clock.now();
    for (const [playerId, until] of this.lingeringUntil) {
      if (until > now) continue;
      this.lingeringUntil.delete(playerId);
      this.streamCounts.delete(playerId);
      this.publisher.set(playerId, false);
      this.countNode(playerId, -1);
    }
  }

  private countNode(playerId: string, change: 1 | -1): void {
    const before = this.nodeCounts.get(playerId) ?? 0;
    const count = before + change;
    if (count === 0) this.nodeCounts.delete(playerId);
    else this.nodeCounts.set(playerId, count);
    if (before === 0 || count === 0) this.changed.add(playerId);
  }

  private announce(): void {
    const { changed } = this;
    if (changed.size === 0) return;
    this.changed = new Set();
    for (const listener of this.listeners) listener(changed);
  }
}
