import { Module } from '@nestjs/common';
import { GameApiModule } from '../../game-api/game-api.module.js';
import { GameService } from '../../game-api/game.service.js';
import { slam } from './slam.game.js';

@Module({ imports: [GameApiModule] })
export default class SlamModule {
  constructor(games: GameService) {
    games.serve(slam);
  }
}
