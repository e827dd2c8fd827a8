import { Injectable } from '@nestjs/common';
import { Database, type Transaction } from '../platform/database/database.js';

/** What queues need of ratings. A season is only an id here. */
@Injectable()
export class SeasonRatings {
  constructor(private readonly db: Database) {}

  /** Call it before the match can end. */
  async countIn(tx: Transaction, seasonId: string, matchId: string): Promise<void> {
    await tx.$executeRaw`
      INSERT INTO "SeasonMatch" ("matchId", "seasonId") VALUES (${matchId}::uuid, ${seasonId}::uuid)
      ON CONFLICT ("matchId") DO UPDATE SET "seasonId" = excluded."seasonId"`;
  }

  /** In the first of the seasons in which the player has played, or else in the game as a whole. */
  async ratingOf(playerId: string, seasonIds: string[], game: string): Promise<number> {
    const played = { playerId, played: { gt: 0 } };
    const found = await this.db.seasonRecord.findMany({
      where: { ...played, seasonId: { in: seasonIds } },
    });
    const [inSeason] = seasonIds.flatMap((id) => found.filter(({ seasonId }) => seasonId === id));
    const record =
      inSeason ?? (await this.db.playerRecord.findFirst({ where: { ...played, game } }));
    return record?.rating ?? 0;
  }
}
