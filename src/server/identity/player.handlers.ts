import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args, CallOf, InputOf } from '../api/operation.js';
import { AccountService } from './account.service.js';
import { PlayerExport } from './player-export.js';
import {
  me,
  player,
  playerCreate,
  playerErase,
  playerExport,
  players,
  playerSignIn,
  playerTokenCreate,
  playerTokensRevoke,
  playerUpdate,
} from './player.operations.js';
import { PlayerService } from './player.service.js';
import { SignInService } from './sign-in.service.js';

@Handlers()
export class PlayerHandlers {
  constructor(
    private readonly players: PlayerService,
    private readonly accounts: AccountService,
    private readonly signIns: SignInService,
    private readonly exports: PlayerExport,
  ) {}

  @Handles(playerCreate)
  create(...args: Args<typeof playerCreate>): Answer<typeof playerCreate> {
    return this.signIns.create(...args);
  }

  @Handles(playerSignIn)
  signIn(...args: Args<typeof playerSignIn>): Answer<typeof playerSignIn> {
    return this.signIns.withIdToken(...args);
  }

  @Handles(player)
  find(input: InputOf<typeof player>, call: CallOf<typeof player>): Answer<typeof player> {
    return this.accounts.find(input.playerId, call);
  }

  @Handles(players)
  list(input: InputOf<typeof players>, { caller }: CallOf<typeof players>): Answer<typeof players> {
    return this.accounts.list(caller.appId, input);
  }

  @Handles(playerUpdate)
  update(...args: Args<typeof playerUpdate>): Answer<typeof playerUpdate> {
    return this.accounts.update(...args);
  }

  @Handles(playerExport)
  export(
    input: InputOf<typeof playerExport>,
    call: CallOf<typeof playerExport>,
  ): Answer<typeof playerExport> {
    return this.exports.of(input.playerId, call);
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
    return this.accounts.signOut(input.playerId, call);
  }

  @Handles(playerErase)
  erase(
    input: InputOf<typeof playerErase>,
    call: CallOf<typeof playerErase>,
  ): Answer<typeof playerErase> {
    return this.accounts.erase(input.playerId, call);
  }
}
