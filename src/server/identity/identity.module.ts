import { Global, Module } from '@nestjs/common';
import { Authenticator } from '../api/caller.js';
import { AppService } from './app.service.js';
import { Credentials } from './credentials.js';
import { PlayerNames } from './player-names.js';
import { PlayerService } from './player.service.js';

@Global()
@Module({
  providers: [
    AppService,
    Credentials,
    PlayerNames,
    PlayerService,
    { provide: Authenticator, useExisting: Credentials },
  ],
  exports: [Authenticator, PlayerNames, PlayerService],
})
export class IdentityModule {}
