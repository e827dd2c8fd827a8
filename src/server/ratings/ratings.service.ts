import { Injectable } from '@nestjs/common';
import { FACES, sum } from '../../core/kit/faces.js';
import { fairRange } from '../../core/verify/fair-range.js';
import type { OutputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import { PlayerService } from '../identity/player.service.js';
import { Database } from '../platform/database/database.js';
import type { BoardRecord, Ledger } from './ledger.js';
import type { playerStats } from './ratings.operations.js';
import type { LeaderboardRow as Row } from './ratings.shapes.js';

const BEFORE_THE_TOP = '0_0_Infinity_00000000-0000-0000-0000-000000000000';

function figuresOf(record: Omit<BoardRecord, 'board'>): Omit<Row, 'rank' | 'player'> {
  const { played, won, bestScore, rating, mu, sigma } = record;
  return { played, won, bestScore: bestScore ?? 0, rating, mu, sigma };
}

@Injectable()
export class RatingsService {
  constructor(
    private readonly db: Database,
    private readonly players: PlayerService,
  ) {}

  async stats(appId: string, playerId: string): Promise<OutputOf<typeof playerStats>> {
    const player = await this.players.find(appId, playerId);
    const records = await this.db.playerRecord.findMany({
      where: { playerId, played: { gt: 0 } },
      orderBy: { game: 'asc' },
    });
    const faces = FACES.map((face) => sum(records.map((record) => record.faces[face - 1] ?? 0)));
    return {
      player,
      played: sum(records.map(({ played }) => played)),
      won: sum(records.map(({ won }) => won)),
      games: records.map((record) => ({ game: record.game, ...figuresOf(record) })),
      dice: sum(faces),
      faces,
      fairRange: fairRange(sum(faces)),
    };
  }

  /** The cursor carries the last row's position and rank, so no page counts the rows above it. */
  async leaderboard(
    ledger: Ledger,
    board: Pick<BoardRecord, 'appId' | 'board'>,
    { cursor = BEFORE_THE_TOP, limit }: { cursor?: string; limit: number },
  ): Promise<Page<Row>> {
    const [position, rank, rating = '', playerId = ''] = cursor.split('_');
    const records = await ledger.ranking(this.db, board, { rating, playerId, count: limit + 1 });

    const positionOf = (index: number): number => Number(position) + index + 1;
    let above = { rank: Number(rank), rating: Number(rating) };
    const rows = records.map((record, index): Row => {
      if (record.rating !== above.rating)
        above = { rank: positionOf(index), rating: record.rating };
      return {
        rank: above.rank,
        player: { id: record.playerId, name: record.name },
        ...figuresOf(record),
      };
    });
    return Page.of(rows, limit, (row, index) =>
      [positionOf(index), row.rank, row.rating, row.player.id].join('_'),
    );
  }
}
