import { Handlers, Handles } from '../../server/api/handlers.js';
import type { Answer, Args } from '../../server/api/operation.js';
import {
  type CreateOperation,
  type MoveOperation,
  operationsOf,
} from '../../server/game-api/game.operations.js';
import { GameService } from '../../server/game-api/game.service.js';
import { greedy } from './greedy.game.js';

const { create, moves } = operationsOf(greedy);

@Handlers()
export class GreedyHandlers {
  constructor(private readonly games: GameService) {}

  @Handles(create)
  create(...args: Args<CreateOperation>): Answer<CreateOperation> {
    return this.games.create(greedy, ...args);
  }

  @Handles(moves.roll)
  roll(...args: Args<MoveOperation>): Answer<MoveOperation> {
    return this.games.move(greedy, 'roll', ...args);
  }

  @Handles(moves.keep)
  keep(...args: Args<MoveOperation>): Answer<MoveOperation> {
    return this.games.move(greedy, 'keep', ...args);
  }

  @Handles(moves.bank)
  bank(...args: Args<MoveOperation>): Answer<MoveOperation> {
    return this.games.move(greedy, 'bank', ...args);
  }
}
