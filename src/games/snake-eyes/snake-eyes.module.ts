import { Module } from '@nestjs/common';
import { GameApiModule } from '../../server/game-api/game-api.module.js';
import { SnakeEyesHandlers } from './snake-eyes.handlers.js';

@Module({ imports: [GameApiModule], providers: [SnakeEyesHandlers] })
export class SnakeEyesModule {}
