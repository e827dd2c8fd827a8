import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Batcher } from '../platform/batcher.js';
import { Database } from '../platform/database/database.js';
import { REMEMBER_MS } from './credentials.js';
import type { Player } from './identity.shapes.js';

export const ERASED_NAME = 'Erased player';

/** Logs hold only ids. This finds the names to show with them, many to a query. */
@Injectable()
export class PlayerNames {
  private readonly recent = new LRUCache<string, string>({ max: 20_000, ttl: REMEMBER_MS });
  private readonly lookups = new Batcher((ids: string[]) => this.lookUp(ids));

  constructor(private readonly db: Database) {}

  /** Never call it inside a transaction. */
  async of(playerId: string): Promise<string> {
    return this.recent.get(playerId) ?? this.lookups.add(playerId);
  }

  forget(playerId: string): void {
    this.recent.delete(playerId);
  }

  private async lookUp(ids: string[]): Promise<string[]> {
    const players = await this.db.$queryRaw<Player[]>`
      SELECT id, name FROM "Player" WHERE id = ANY(${ids}::uuid[])`;
    const names = new Map(players.map(({ id, name }) => [id, name]));
    for (const [id, name] of names) this.recent.set(id, name);
    return ids.map((id) => names.get(id) ?? ERASED_NAME);
  }
}
