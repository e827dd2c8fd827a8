import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { ClockHandlers } from './clock.handlers.js';
import { GraceRecorder } from './grace-recorder.js';
import { Grace } from './grace.js';
import { PauseService } from './pause.service.js';

@Module({
  imports: [MatchesModule],
  providers: [ClockHandlers, Grace, GraceRecorder, PauseService],
  exports: [Grace, PauseService],
})
export class ClocksModule {}
