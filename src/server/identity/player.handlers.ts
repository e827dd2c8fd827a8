import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args, CallOf, InputOf } from '../api/operation.js';
import {
  me,
  playerCreate,
  playerErase,
  playerTokenCreate,
  playerTokensRevoke,
} from './identity.operations.js';
import { PlayerService } from './player.service.js';

@Handlers()
export class PlayerHandlers {
  constructor(private readonly players: PlayerService) {}

  @Handles(playerCreate)
  create(...args: Args<typeof playerCreate>): Answer<typeof playerCreate> {
    return this.players.create(...args);
  }

  @Handles(me)
  me(_: InputOf<typeof me>, { caller }: CallOf<typeof me>): Answer<typeof me> {
    return this.players.find(caller.appId, caller.id);
  }

  @Handles(playerTokenCreate)
  createToken(
    input: InputOf<typeof playerTokenCreate>,
    call: CallOf<typeof playerTokenCreate>,
  ): Answer<typeof playerTokenCreate> {
    return this.players.createToken(input.playerId, call);
  }

  @Handles(playerTokensRevoke)
  signOut(
    input: InputOf<typeof playerTokensRevoke>,
    call: CallOf<typeof playerTokensRevoke>,
  ): Answer<typeof playerTokensRevoke> {
    return this.players.signOut(input.playerId, call);
  }

  @Handles(playerErase)
  erase(
    input: InputOf<typeof playerErase>,
    call: CallOf<typeof playerErase>,
  ): Answer<typeof playerErase> {
    return this.players.erase(input.playerId, call);
  }
}
