import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, InputOf } from '../api/operation.js';
import { GameList } from './game-list.js';
import { games } from './game.operations.js';

@Handlers()
export class GameHandlers {
  constructor(private readonly gameList: GameList) {}

  @Handles(games)
  list(input: InputOf<typeof games>): Answer<typeof games> {
    return this.gameList.page(input);
  }
}
