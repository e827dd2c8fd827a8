import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { MatchmakingHandlers } from './matchmaking.handlers.js';
import { QuickMatchService } from './quick-match.service.js';
import { RematchService } from './rematch.service.js';

@Module({
  imports: [MatchesModule],
  providers: [MatchmakingHandlers, QuickMatchService, RematchService],
})
export class MatchmakingModule {}
