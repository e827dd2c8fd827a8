import { Module } from '@nestjs/common';
import { GameApiModule } from '../../server/game-api/game-api.module.js';
import { SlamHandlers } from './slam.handlers.js';

@Module({ imports: [GameApiModule], providers: [SlamHandlers] })
export class SlamModule {}
