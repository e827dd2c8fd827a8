import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';
import { RatingUpdater } from './rating-updater.js';
import { RatingsHandlers } from './ratings.handlers.js';
import { RatingsService } from './ratings.service.js';

@Module({
  imports: [MatchesModule, TournamentsModule],
  providers: [RatingsHandlers, RatingUpdater, RatingsService],
})
export class RatingsModule {}
