import { Global, Module } from '@nestjs/common';
import { Authenticator } from '../api/caller.js';
import { AccountService } from './account.service.js';
import { AppHandlers } from './app.handlers.js';
import { AppService } from './app.service.js';
import { Credentials } from './credentials.js';
import { Departures } from './departures.js';
import { ErasedBans } from './erased-bans.js';
import { IdTokens } from './id-tokens.js';
import { PlayerExport } from './player-export.js';
import { PlayerNames } from './player-names.js';
import { PlayerHandlers } from './player.handlers.js';
import { PlayerService } from './player.service.js';
import { SignInService } from './sign-in.service.js';

const shared = [AppService, Departures, PlayerExport, PlayerNames, PlayerService, SignInService];

@Global()
@Module({
  providers: [
    PlayerHandlers,
    AppHandlers,
    ...shared,
    AccountService,
    Credentials,
    ErasedBans,
    IdTokens,
    { provide: Authenticator, useExisting: Credentials },
  ],
  exports: [...shared, Authenticator],
})
export class IdentityModule {}
