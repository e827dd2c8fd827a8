import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args, CallOf, InputOf } from '../api/operation.js';
import { QueueSeatService } from './queue-seat.service.js';
import {
  queue,
  queueClose,
  queueCreate,
  queueJoin,
  queueLeaderboard,
  queueLeave,
  queues,
  queueSeasons,
  queueSeat,
  queueUpdate,
  seasonStart,
} from './queue.operations.js';
import { QueueService } from './queue.service.js';
import { SeasonService } from './season.service.js';

@Handlers()
export class QueueHandlers {
  constructor(
    private readonly queues: QueueService,
    private readonly seats: QueueSeatService,
    private readonly seasons: SeasonService,
  ) {}

  @Handles(queueCreate)
  create(...args: Args<typeof queueCreate>): Answer<typeof queueCreate> {
    return this.queues.create(...args);
  }

  @Handles(queues)
  list(input: InputOf<typeof queues>, { caller }: CallOf<typeof queues>): Answer<typeof queues> {
    return this.queues.list(caller.appId, input);
  }

  @Handles(queue)
  find(input: InputOf<typeof queue>, { caller }: CallOf<typeof queue>): Answer<typeof queue> {
    return this.queues.find(caller.appId, input.id);
  }

  @Handles(queueUpdate)
  update(...args: Args<typeof queueUpdate>): Answer<typeof queueUpdate> {
    return this.queues.update(...args);
  }

  @Handles(queueClose)
  close(
    input: InputOf<typeof queueClose>,
    call: CallOf<typeof queueClose>,
  ): Answer<typeof queueClose> {
    return this.queues.close(input.id, call);
  }

  @Handles(queueJoin)
  join(...args: Args<typeof queueJoin>): Answer<typeof queueJoin> {
    return this.seats.join(...args);
  }

  @Handles(queueSeat)
  seat(...args: Args<typeof queueSeat>): Answer<typeof queueSeat> {
    return this.seats.find(...args);
  }

  @Handles(queueLeave)
  leave(...args: Args<typeof queueLeave>): Answer<typeof queueLeave> {
    return this.seats.leave(...args);
  }

  @Handles(seasonStart)
  startSeason(...args: Args<typeof seasonStart>): Answer<typeof seasonStart> {
    return this.seasons.start(...args);
  }

  @Handles(queueSeasons)
  listSeasons(
    input: InputOf<typeof queueSeasons>,
    { caller }: CallOf<typeof queueSeasons>,
  ): Answer<typeof queueSeasons> {
    return this.seasons.list(caller.appId, input);
  }

  @Handles(queueLeaderboard)
  leaderboard(
    input: InputOf<typeof queueLeaderboard>,
    { caller }: CallOf<typeof queueLeaderboard>,
  ): Answer<typeof queueLeaderboard> {
    return this.seasons.leaderboard(caller.appId, input);
  }
}
