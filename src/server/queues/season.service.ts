import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import type { Call, InputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import { Ledger } from '../ratings/ledger.js';
import { RatingsService } from '../ratings/ratings.service.js';
import type { LeaderboardRow } from '../ratings/ratings.shapes.js';
import { checkIsOpen, findQueue, lockQueue, seasonOf, showSeason } from './queue-rows.js';
import type * as operations from './queue.operations.js';
import type { Season } from './queue.shapes.js';

export const MAX_SEASONS = 10_000;

@Injectable()
export class SeasonService {
  constructor(
    private readonly db: Database,
    private readonly ratings: RatingsService,
    private readonly idempotency: Idempotency,
    private readonly clock: Clock,
  ) {}

  start(
    { queueId, name }: InputOf<typeof operations.seasonStart>,
    { caller, retryKey }: Call<'ADMIN'>,
  ): Promise<Season> {
    return this.idempotency.once(retryKey, async (tx) => {
      const queue = await lockQueue(tx, caller.appId, queueId);
      checkIsOpen(queue);
      const last = seasonOf(queue);
      const number = last.number + 1;
      if (number > MAX_SEASONS) {
        throw new ApiError('TOO_LARGE', `a queue may have ${MAX_SEASONS} seasons`);
      }
      const startedAt = this.clock.date();
      await tx.season.update({ where: { id: last.id }, data: { endedAt: startedAt } });
      const data = { id: newId(), queueId, number, name: name ?? `Season ${number}`, startedAt };
      return showSeason(await tx.season.create({ data }));
    });
  }

  async list(
    appId: string,
    { queueId, cursor, limit }: InputOf<typeof operations.queueSeasons>,
  ): Promise<Page<Season>> {
    await findQueue(this.db, appId, queueId);
    const seasons = await this.db.season.findMany({
      where: { queueId, number: { lt: cursor === undefined ? undefined : Number(cursor) } },
      orderBy: { number: 'desc' },
      take: limit + 1,
    });
    return Page.of(seasons, limit, ({ number }) => String(number)).map(showSeason);
  }

  async leaderboard(
    appId: string,
    { queueId, season: number, ...paging }: InputOf<typeof operations.queueLeaderboard>,
  ): Promise<Page<LeaderboardRow>> {
    const newest = seasonOf(await findQueue(this.db, appId, queueId));
    const season = number ? await this.db.season.findFirst({ where: { queueId, number } }) : newest;
    if (!season) {
      throw new ApiError('NOT_FOUND', `season: this queue's newest is ${newest.number}`);
    }
    return this.ratings.leaderboard(Ledger.seasons, { appId, board: season.id }, paging);
  }
}
