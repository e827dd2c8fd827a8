import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { GameList } from './game-list.js';
import { GameHandlers } from './game.handlers.js';
import { GameService } from './game.service.js';

@Module({
  imports: [MatchesModule],
  providers: [GameHandlers, GameList, GameService],
  exports: [GameService],
})
export class GameApiModule {}
