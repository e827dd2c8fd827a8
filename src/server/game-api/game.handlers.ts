import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args, InputOf } from '../api/operation.js';
import { GameList } from './game-list.js';
import { games } from './game.operations.js';
import { movePreview } from './preview.operations.js';
import { PreviewService } from './preview.service.js';

@Handlers()
export class GameHandlers {
  constructor(
    private readonly gameList: GameList,
    private readonly previews: PreviewService,
  ) {}

  @Handles(games)
  list(input: InputOf<typeof games>): Answer<typeof games> {
    return this.gameList.page(input);
  }

  @Handles(movePreview)
  preview(...args: Args<typeof movePreview>): Answer<typeof movePreview> {
    return this.previews.preview(...args);
  }
}
