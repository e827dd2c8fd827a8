import { Module } from '@nestjs/common';
import { GameApiModule } from '../../server/game-api/game-api.module.js';
import { GameService } from '../../server/game-api/game.service.js';
import { snakeEyes } from './snake-eyes.game.js';

@Module({ imports: [GameApiModule] })
export default class SnakeEyesModule {
  constructor(games: GameService) {
    games.serve(snakeEyes);
  }
}
