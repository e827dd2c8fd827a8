import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { RecordKeeper } from './rating-updater.js';
import { RecordsService } from './ratings.service.js';

@Module({ imports: [MatchesModule], providers: [RecordKeeper, RecordsService] })
export class RecordsModule {}
