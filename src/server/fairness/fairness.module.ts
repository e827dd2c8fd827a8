import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { FairnessHandlers } from './fairness.handlers.js';
import { FairnessService } from './fairness.service.js';

@Module({ imports: [MatchesModule], providers: [FairnessHandlers, FairnessService] })
export class FairnessModule {}
