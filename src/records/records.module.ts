import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { RecordKeeper } from './record-keeper.js';
import { RecordsService } from './records.service.js';

@Module({ imports: [MatchesModule], providers: [RecordKeeper, RecordsService] })
export class RecordsModule {}
