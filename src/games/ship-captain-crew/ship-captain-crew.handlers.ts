import { Handlers, Handles } from '../../server/api/handlers.js';
import type { Answer, Args } from '../../server/api/operation.js';
import {
  type CreateOperation,
  type MoveOperation,
  operationsOf,
} from '../../server/game-api/game.operations.js';
import { GameService } from '../../server/game-api/game.service.js';
import { shipCaptainCrew } from './ship-captain-crew.game.js';

const { create, moves } = operationsOf(shipCaptainCrew);

@Handlers()
export class ShipCaptainCrewHandlers {
  constructor(private readonly games: GameService) {}

  @Handles(create)
  create(...args: Args<CreateOperation>): Answer<CreateOperation> {
    return this.games.create(shipCaptainCrew, ...args);
  }

  @Handles(moves.ante)
  ante(...args: Args<MoveOperation>): Answer<MoveOperation> {
    return this.games.move(shipCaptainCrew, 'ante', ...args);
  }

  @Handles(moves.roll)
  roll(...args: Args<MoveOperation>): Answer<MoveOperation> {
    return this.games.move(shipCaptainCrew, 'roll', ...args);
  }

  @Handles(moves.keep)
  keep(...args: Args<MoveOperation>): Answer<MoveOperation> {
    return this.games.move(shipCaptainCrew, 'keep', ...args);
  }

  @Handles(moves.bank)
  bank(...args: Args<MoveOperation>): Answer<MoveOperation> {
    return this.games.move(shipCaptainCrew, 'bank', ...args);
  }
}
