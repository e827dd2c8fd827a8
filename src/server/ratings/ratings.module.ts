import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';
import { RatingHistory } from './rating-history.js';
import { RatingUpdater } from './rating-updater.js';
import { RatingsHandlers } from './ratings.handlers.js';
import { RatingsService } from './ratings.service.js';
import { SeasonRatings } from './season-ratings.js';

@Module({
  imports: [MatchesModule, TournamentsModule],
  providers: [RatingsHandlers, RatingHistory, RatingUpdater, RatingsService, SeasonRatings],
  exports: [RatingsService, SeasonRatings],
})
export class RatingsModule {}
