import { Injectable } from '@nestjs/common';
import { PlayerExport } from '../identity/player-export.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { Database } from '../platform/database/database.js';
import { Ledger } from '../ratings/ledger.js';
import { waitsIn } from './waiting-room.js';

/** Adds to a player's export where each queue last seated them, and their record in each season. */
@Injectable()
export class QueueHistory {
  constructor(
    private readonly db: Database,
    private readonly store: MatchStore,
    playerExport: PlayerExport,
  ) {
    playerExport.add('queueSeat', ({ id }) => this.seats(id));
    playerExport.add('seasonRating', ({ id }) => this.seasonRecords(id));
  }

  /** A row says that its player waits until the next pairing. The lobby's log knows at once. */
  private async seats(playerId: string): Promise<object[]> {
    const where = { playerId };
    const seats = await this.db.queueSeat.findMany({ where, orderBy: { queueId: 'asc' } });
    const matches = await this.store.findReadable(seats.map(({ matchId }) => matchId));
    const waitedIn = matches.filter(({ state }) => waitsIn(state, playerId)).map(({ id }) => id);
    return seats.map((seat) => ({
      ...seat,
      isWaiting: seat.isWaiting && waitedIn.includes(seat.matchId),
    }));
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
