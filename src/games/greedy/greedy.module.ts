import { Module } from '@nestjs/common';
import { GameApiModule } from '../../server/game-api/game-api.module.js';
import { GameService } from '../../server/game-api/game.service.js';
import { greedy } from './greedy.game.js';

@Module({ imports: [GameApiModule] })
export default class GreedyModule {
  constructor(games: GameService) {
    games.serve(greedy);
  }
}
