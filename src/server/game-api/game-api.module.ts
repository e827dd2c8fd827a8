import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { GameList } from './game-list.js';
import { GameHandlers } from './game.handlers.js';
import { GameService } from './game.service.js';
import { PreviewService } from './preview.service.js';

@Module({
  imports: [MatchesModule],
  providers: [GameHandlers, GameList, GameService, PreviewService],
  exports: [GameService],
})
export class GameApiModule {}
