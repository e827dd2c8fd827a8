import type { DynamicModule, Type } from '@nestjs/common';
import type { AnyPlayableGame } from '../../core/kit/strategy.js';
import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args } from '../api/operation.js';
import { GameApiModule } from './game-api.module.js';
import { type CreateOperation, type MoveOperation, operationsOf } from './game.operations.js';
import { GameService } from './game.service.js';

export interface ServedGame extends AnyPlayableGame {
  readonly file?: string;
  readonly isBuiltIn?: boolean;
  /** Binds the game's operations. A game without one is given one. */
  readonly module?: Type;
}

export function moduleOf(game: ServedGame): Type | DynamicModule {
  if (game.module) return game.module;
  const { create, moves } = operationsOf(game);

  @Handlers()
  class CreateHandler {
    constructor(private readonly games: GameService) {}

    @Handles(create)
    create(...args: Args<CreateOperation>): Answer<CreateOperation> {
      return this.games.create(game, ...args);
    }
  }

  const moveHandlers = Object.entries(moves).map(([move, operation]) => {
    @Handlers()
    class MoveHandler {
      constructor(private readonly games: GameService) {}

      @Handles(operation)
      move(...args: Args<MoveOperation>): Answer<MoveOperation> {
        return this.games.move(game, move, ...args);
      }
    }
    return MoveHandler;
  });

  return {
    module: class GameModule {},
    imports: [GameApiModule],
    providers: [CreateHandler, ...moveHandlers],
  };
}
