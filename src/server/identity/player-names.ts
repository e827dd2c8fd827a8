import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import type { Player } from './identity.shapes.js';
import { RecentLookups } from './recent-lookups.js';

export const ERASED_NAME = 'Erased player';

const NAMES = 'SELECT id, name FROM "Player" WHERE id = ANY($1::uuid[])';

/** Logs hold only ids. This finds the names to show with them, many to a query. */
@Injectable()
export class PlayerNames {
  private readonly recent = new RecentLookups((ids) => this.lookUp(ids));

  constructor(private readonly db: Database) {}

  /** Never call it inside a transaction. */
  async of(playerId: string): Promise<string> {
    return (await this.recent.get(playerId)) ?? ERASED_NAME;
  }

  forgetAll(): void {
    this.recent.forgetAll();
  }

  private async lookUp(ids: string[]): Promise<[string, string][]> {
    const players = await this.db.hotQuery<Player>(NAMES, [ids]);
    return players.map(({ id, name }) => [id, name]);
  }
}
