import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { RatingUpdater } from './rating-updater.js';
import { RatingsService } from './ratings.service.js';

@Module({ imports: [MatchesModule], providers: [RatingUpdater, RatingsService] })
export class RatingsModule {}
