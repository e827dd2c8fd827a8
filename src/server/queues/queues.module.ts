import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { RatingsModule } from '../ratings/ratings.module.js';
import { Pairer } from './pairer.js';
import { QueueHistory } from './queue-history.js';
import { QueueSeatService } from './queue-seat.service.js';
import { QueueHandlers } from './queue.handlers.js';
import { QueueService } from './queue.service.js';
import { SeasonService } from './season.service.js';
import { WaitingRoom } from './waiting-room.js';

@Module({
  imports: [MatchesModule, RatingsModule],
  providers: [
    QueueHandlers,
    QueueService,
    QueueSeatService,
    SeasonService,
    WaitingRoom,
    Pairer,
    QueueHistory,
  ],
})
export class QueuesModule {}
