import { Module } from '@nestjs/common';
import { GameApiModule } from '../../server/game-api/game-api.module.js';
import { GameService } from '../../server/game-api/game.service.js';
import { slam } from './slam.game.js';

@Module({ imports: [GameApiModule] })
export default class SlamModule {
  constructor(games: GameService) {
    games.serve(slam);
  }
}
