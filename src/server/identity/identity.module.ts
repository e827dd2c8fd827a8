import { Global, Module } from '@nestjs/common';
import { Authenticator } from '../api/caller.js';
import { AppHandlers } from './app.handlers.js';
import { AppService } from './app.service.js';
import { Credentials } from './credentials.js';
import { PlayerNames } from './player-names.js';
import { PlayerHandlers } from './player.handlers.js';
import { PlayerService } from './player.service.js';

@Global()
@Module({
  providers: [
    PlayerHandlers,
    AppHandlers,
    AppService,
    Credentials,
    PlayerNames,
    PlayerService,
    { provide: Authenticator, useExisting: Credentials },
  ],
  exports: [AppService, Authenticator, PlayerNames, PlayerService],
})
export class IdentityModule {}
