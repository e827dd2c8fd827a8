import { Module } from '@nestjs/common';
import { GameApiModule } from '../../server/game-api/game-api.module.js';
import { GreedyHandlers } from './greedy.handlers.js';

@Module({ imports: [GameApiModule], providers: [GreedyHandlers] })
export class GreedyModule {}
