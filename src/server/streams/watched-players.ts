import { Injectable } from '@nestjs/common';
import { v7 as idAt } from 'uuid';
import { hasEnded } from '../../core/play/match.js';
import { LostEntries } from '../matches/lost-entries.js';
import { type MatchRecord, membersOf } from '../matches/match-record.js';
import { MatchWriter } from '../matches/match-writer.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { Background } from '../platform/background.js';
import { arrayOf, Database } from '../platform/database/database.js';
import { PlayerWatch } from './player-watch.js';

const POLL_EVERY_MS = 250;
/** So that no poll holds a connection, or the event loop, for long. */
const PLAYERS_PER_QUERY = 1000;
/** Allows for a slow commit, and for nodes whose clocks differ. */
const RECENT_MARGIN_MS = 10_000;

/**
 * Each `ORDER BY` picks the index that skips the player's history. So does a range of statuses
 * (LOBBY, PLAYING, then the ended ones), where a list of them would only be a filter.
 */
const LISTINGS = `
  SELECT (n - 1)::int AS index, seqs, md5(seqs::text) AS digest
  FROM unnest($1::uuid[], $2::text[]) WITH ORDINALITY asked(player, digest, n),
  LATERAL (
    SELECT coalesce(
      json_object_agg(mine.id, (SELECT seq FROM "Match" WHERE id = mine.id) ORDER BY mine.id),
      '{}') AS seqs
    FROM (
      (SELECT "matchId" AS id FROM "MatchPlayer"
       WHERE "playerId" = player AND status <= 'PLAYING' ORDER BY status)
      UNION
      (SELECT "matchId" FROM "MatchPlayer"
       WHERE "playerId" = player AND "matchId" BETWEEN $3::uuid AND $4::uuid
       ORDER BY "matchId")) mine) listing
  WHERE md5(seqs::text) <> asked.digest`;

interface Listing {
  /** Which of those asked about it is for. */
  index: number;
  /** Each match's `seq`, by its id. */
  seqs: Record<string, number>;
  digest: string;
}

/** Keeps up with the matches of the players who have a stream on this node. */
@Injectable()
export class WatchedPlayers {
  private readonly watches = new Map<string, Set<PlayerWatch>>();
  private polledAt = Date.now();

  constructor(
    private readonly db: Database,
    private readonly store: MatchStore,
    writer: MatchWriter,
    lostEntries: LostEntries,
    background: Background,
  ) {
    writer.onCommit(({ record }) => this.hear(record));
    lostEntries.onLoss((_, record) => record && this.hearOfLoss(record));
    background.every(POLL_EVERY_MS, 'player streams', () => this.poll());
  }

  /** Whatever happens between this and `add` is found by the next poll. */
  async newWatch(playerId: string): Promise<PlayerWatch> {
    const [listing] = await this.list([{ playerId, digest: '' }], this.recentIds());
    const records = await this.store.findReadable(Object.keys(listing?.seqs ?? {}));
    return new PlayerWatch(playerId, records.toReversed());
  }

  add(watch: PlayerWatch): void {
    this.watches.set(watch.playerId, (this.watches.get(watch.playerId) ?? new Set()).add(watch));
  }

  remove(watch: PlayerWatch): void {
    const watches = this.watches.get(watch.playerId);
    watches?.delete(watch);
    if (watches?.size === 0) this.watches.delete(watch.playerId);
  }

  private hear(record: MatchRecord): void {
    if (this.watches.size === 0) return;
    for (const playerId of membersOf(record)) {
      for (const watch of this.watches.get(playerId) ?? []) {
        // A ruling on a match that ended long ago is no news here.
        if (!hasEnded(record.state) || watch.knows(record.id)) watch.learn(record);
      }
    }
  }

  private hearOfLoss(record: MatchRecord): void {
    for (const playerId of membersOf(record)) {
      for (const watch of this.watches.get(playerId) ?? []) watch.learnOfLoss(record);
    }
  }

  private async poll(): Promise<void> {
    const startedAt = Date.now();
    const watches = [...this.watches.values()].flatMap((ofPlayer) => [...ofPlayer]);
    while (watches.length > 0) await this.update(watches.splice(0, PLAYERS_PER_QUERY));
    this.polledAt = startedAt;
  }

  private async update(watches: PlayerWatch[]): Promise<void> {
    const recent = this.recentIds();
    const stale = (await this.list(watches, recent)).flatMap(({ index, seqs, digest }) => {
      const watch = watches[index];
      return watch ? { watch, seqs, digest, outdated: watch.outdatedBy(seqs) } : [];
    });
    const ids = [...new Set(stale.flatMap(({ outdated }) => outdated))];
    const found = ids.length === 0 ? [] : await this.store.findReadable(ids);
    const records = new Map(found.map((record) => [record.id, record]));
    for (const { watch, seqs, digest, outdated } of stale) {
      for (const record of outdated.flatMap((id) => records.get(id) ?? [])) watch.learn(record);
      watch.forgetEnded((id) => id in seqs || (recent.from <= id && id <= recent.to));
      watch.digest = digest;
    }
  }

  /** Ids begin with their time, so these hold any match that began and ended since the last poll. */
  private recentIds(): { from: string; to: string } {
    return {
      from: idAt({ msecs: this.polledAt - RECENT_MARGIN_MS }),
      to: idAt({ msecs: Date.now() + RECENT_MARGIN_MS }),
    };
  }

  /** Each player's open and recent matches, unless they still have the given digest. */
  private list(
    asked: Pick<PlayerWatch, 'playerId' | 'digest'>[],
    { from, to }: { from: string; to: string },
  ): Promise<Listing[]> {
    const players = arrayOf(asked.map(({ playerId }) => playerId));
    const digests = arrayOf(asked.map(({ digest }) => `"${digest}"`));
    return this.db.plainQuery<Listing>(LISTINGS, [players, digests, from, to]);
  }
}
