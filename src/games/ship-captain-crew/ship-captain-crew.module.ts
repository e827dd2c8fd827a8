import { Module } from '@nestjs/common';
import { GameApiModule } from '../../server/game-api/game-api.module.js';
import { ShipCaptainCrewHandlers } from './ship-captain-crew.handlers.js';

@Module({ imports: [GameApiModule], providers: [ShipCaptainCrewHandlers] })
export class ShipCaptainCrewModule {}
