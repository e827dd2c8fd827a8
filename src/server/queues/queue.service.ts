import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { MIN_SEATS } from '../../core/kit/shapes.js';
import { resolveOptions } from '../../core/play/setup.js';
import type { Call, InputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import type { Prisma } from '../generated/prisma/client.js';
import { GameRegistry } from '../matches/game-registry.js';
import { Witnessing } from '../matches/witnessing.js';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { accepted, ApiError } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import {
  checkIsOpen,
  findQueue,
  lockQueue,
  seasonOf,
  showQueue,
  WITH_SEASONS,
} from './queue-rows.js';
import type * as operations from './queue.operations.js';
import type { Queue } from './queue.shapes.js';

export const MAX_OPEN_QUEUES = 1000;
/** Strangers always play with a clock. */
const DEFAULT_MOVE_SECONDS = 60;

@Injectable()
export class QueueService {
  constructor(
    private readonly db: Database,
    private readonly games: GameRegistry,
    private readonly witnessing: Witnessing,
    private readonly idempotency: Idempotency,
    private readonly clock: Clock,
  ) {}

  async create(
    input: InputOf<typeof operations.queueCreate>,
    { caller: { appId }, retryKey }: Call<'ADMIN'>,
  ): Promise<Queue> {
    const { name, preset, seatCount = MIN_SEATS, moveSeconds = DEFAULT_MOVE_SECONDS } = input;
    const { rated = true, guests = !rated } = input;
    const game = this.games.current(input.game);
    const options = accepted(resolveOptions(game, preset, input.options));
    const tooFew = game.checkSeats?.(options, seatCount);
    if (tooFew) throw new ApiError('VALIDATION_FAILED', tooFew.detail);
    const witnesses = input.witnesses && (await this.witnessing.choose(appId, input.witnesses));

    return this.idempotency.once(retryKey, async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`rollbook: queues of ${appId}`}))`;
      if ((await tx.queue.count({ where: { appId, closedAt: null } })) >= MAX_OPEN_QUEUES) {
        const detail = `an app may have ${MAX_OPEN_QUEUES} open queues; close one first`;
        throw new ApiError('TOO_LARGE', detail);
      }
      const createdAt = this.clock.date();
      const data = {
        ...{ id: newId(), appId, name, preset, seatCount, moveSeconds, rated, guests, createdAt },
        game: game.id,
        witnesses,
        options: options as Prisma.InputJsonObject,
        seasons: { create: { id: newId(), number: 1, name: 'Season 1', startedAt: createdAt } },
      };
      return showQueue(await tx.queue.create({ data, include: WITH_SEASONS }));
    });
  }

  async find(appId: string, id: string): Promise<Queue> {
    const queue = await findQueue(this.db, appId, id);
    // The API has no id for a game that this node lacks.
    this.games.current(queue.game);
    return showQueue(queue);
  }

  async list(
    appId: string,
    { closed, cursor, limit }: InputOf<typeof operations.queues>,
  ): Promise<Page<Queue>> {
    const game = { in: this.games.all.map(({ id }) => id) };
    const queues = await this.db.queue.findMany({
      where: { appId, game, closedAt: closed ? { not: null } : null, id: { lt: cursor } },
      orderBy: { id: 'desc' },
      take: limit + 1,
      include: WITH_SEASONS,
    });
    return Page.of(queues, limit, ({ id }) => id).map(showQueue);
  }

  async update(
    { id, ...data }: InputOf<typeof operations.queueUpdate>,
    { caller, retryKey }: Call<'ADMIN'>,
  ): Promise<Queue> {
    if (data.witnesses) await this.witnessing.choose(caller.appId, data.witnesses);
    return this.idempotency.once(retryKey, async (tx) => {
      checkIsOpen(await lockQueue(tx, caller.appId, id));
      return showQueue(await tx.queue.update({ where: { id }, data, include: WITH_SEASONS }));
    });
  }

  /** The pairing then takes out those who wait. */
  close(id: string, { caller, retryKey }: Call<'ADMIN'>): Promise<Queue> {
    return this.idempotency.once(retryKey, async (tx) => {
      const queue = await lockQueue(tx, caller.appId, id);
      if (queue.closedAt) return showQueue(queue);
      const closedAt = this.clock.date();
      await tx.season.update({ where: { id: seasonOf(queue).id }, data: { endedAt: closedAt } });
      const data = { closedAt };
      return showQueue(await tx.queue.update({ where: { id }, data, include: WITH_SEASONS }));
    });
  }
}
