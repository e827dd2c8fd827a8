import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { MetricsController } from './metrics.controller.js';
import { Metrics } from './metrics.js';

@Module({ imports: [MatchesModule], providers: [Metrics], controllers: [MetricsController] })
export class MetricsModule {}
