import { Module } from '@nestjs/common';
import { GameApiModule } from '../../server/game-api/game-api.module.js';
import { WhameeHandlers } from './whamee.handlers.js';

@Module({ imports: [GameApiModule], providers: [WhameeHandlers] })
export class WhameeModule {}
