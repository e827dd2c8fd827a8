import { Module } from '@nestjs/common';
import { GameApiModule } from '../../server/game-api/game-api.module.js';
import { GameService } from '../../server/game-api/game.service.js';
import { shipCaptainCrew } from './ship-captain-crew.game.js';

@Module({ imports: [GameApiModule] })
export default class ShipCaptainCrewModule {
  constructor(games: GameService) {
    games.serve(shipCaptainCrew);
  }
}
