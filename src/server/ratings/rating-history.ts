import { Injectable } from '@nestjs/common';
import { PlayerExport } from '../identity/player-export.js';
import { Database } from '../platform/database/database.js';
import { Ledger } from './ledger.js';

/** Adds to a player's export their record in each game, and what each match did to any record. */
@Injectable()
export class RatingHistory {
  constructor(db: Database, playerExport: PlayerExport) {
    playerExport.add('rating', ({ id: playerId }) =>
      db.playerRecord.findMany({ where: { playerId }, orderBy: { game: 'asc' } }),
    );
    playerExport.add('ratingChange', ({ id }) => Ledger.games.seatsOf(db, id));
    playerExport.add('seasonRatingChange', ({ id }) => Ledger.seasons.seatsOf(db, id));
  }
}
