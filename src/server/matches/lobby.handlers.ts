import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args } from '../api/operation.js';
import { matchCancel, matchDecline, matchRemove } from './lobby.operations.js';
import { LobbyService } from './lobby.service.js';

@Handlers()
export class LobbyHandlers {
  constructor(private readonly lobbies: LobbyService) {}

  @Handles(matchDecline)
  decline(...args: Args<typeof matchDecline>): Answer<typeof matchDecline> {
    return this.lobbies.decline(...args);
  }

  @Handles(matchCancel)
  cancel(...args: Args<typeof matchCancel>): Answer<typeof matchCancel> {
    return this.lobbies.cancel(...args);
  }

  @Handles(matchRemove)
  remove(...args: Args<typeof matchRemove>): Answer<typeof matchRemove> {
    return this.lobbies.remove(...args);
  }
}
