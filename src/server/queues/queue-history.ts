import { Injectable } from '@nestjs/common';
import { PlayerExport } from '../identity/player-export.js';
import { Database } from '../platform/database/database.js';
import { Ledger } from '../ratings/ledger.js';

/** Adds to a player's export where each queue last seated them, and their record in each season. */
@Injectable()
export class QueueHistory {
  constructor(
    private readonly db: Database,
    playerExport: PlayerExport,
  ) {
    playerExport.add('queueSeat', ({ id: playerId }) =>
      db.queueSeat.findMany({ where: { playerId }, orderBy: { queueId: 'asc' } }),
    );
    playerExport.add('seasonRating', ({ id }) => this.seasonRecords(id));
  }

  private async seasonRecords(playerId: string): Promise<object[]> {
    const records = await Ledger.seasons.recordsOf(this.db, [playerId]);
    const bySeason = new Map(records.map(({ board, ...record }) => [board, record]));
    const where = { id: { in: [...bySeason.keys()] } };
    const seasons = await this.db.season.findMany({ where, orderBy: { id: 'asc' } });
    return seasons.map(({ id, queueId, number }) => ({
      queueId,
      season: number,
      ...bySeason.get(id),
    }));
  }
}
