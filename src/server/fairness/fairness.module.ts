import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { FairnessService } from './fairness.service.js';

@Module({ imports: [MatchesModule], providers: [FairnessService] })
export class FairnessModule {}
