import { Handlers, Handles } from '../../server/api/handlers.js';
import type { Answer, Args } from '../../server/api/operation.js';
import {
  type CreateOperation,
  type MoveOperation,
  operationsOf,
} from '../../server/game-api/game.operations.js';
import { GameService } from '../../server/game-api/game.service.js';
import { slam } from './slam.game.js';

const { create, moves } = operationsOf(slam);

@Handlers()
export class SlamHandlers {
  constructor(private readonly games: GameService) {}

  @Handles(create)
  create(...args: Args<CreateOperation>): Answer<CreateOperation> {
    return this.games.create(slam, ...args);
  }

  @Handles(moves.roll)
  roll(...args: Args<MoveOperation>): Answer<MoveOperation> {
    return this.games.move(slam, 'roll', ...args);
  }
}
