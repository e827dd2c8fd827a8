import { Module } from '@nestjs/common';
import { GameApiModule } from '../../server/game-api/game-api.module.js';
import { GameService } from '../../server/game-api/game.service.js';
import { whamee } from './whamee.game.js';

@Module({ imports: [GameApiModule] })
export default class WhameeModule {
  constructor(games: GameService) {
    games.serve(whamee);
  }
}
