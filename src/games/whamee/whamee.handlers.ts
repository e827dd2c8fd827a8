import { Handlers, Handles } from '../../server/api/handlers.js';
import type { Answer, Args } from '../../server/api/operation.js';
import {
  type CreateOperation,
  type MoveOperation,
  operationsOf,
} from '../../server/game-api/game.operations.js';
import { GameService } from '../../server/game-api/game.service.js';
import { whamee } from './whamee.game.js';

const { create, moves } = operationsOf(whamee);

@Handlers()
export class WhameeHandlers {
  constructor(private readonly games: GameService) {}

  @Handles(create)
  create(...args: Args<CreateOperation>): Answer<CreateOperation> {
    return this.games.create(whamee, ...args);
  }

  @Handles(moves.roll)
  roll(...args: Args<MoveOperation>): Answer<MoveOperation> {
    return this.games.move(whamee, 'roll', ...args);
  }

  @Handles(moves.keep)
  keep(...args: Args<MoveOperation>): Answer<MoveOperation> {
    return this.games.move(whamee, 'keep', ...args);
  }

  @Handles(moves.bank)
  bank(...args: Args<MoveOperation>): Answer<MoveOperation> {
    return this.games.move(whamee, 'bank', ...args);
  }
}
