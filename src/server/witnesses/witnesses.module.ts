import { Global, Module } from '@nestjs/common';
import { DefaultWitnesses } from '../identity/default-witnesses.js';
import { MatchesModule } from '../matches/matches.module.js';
import { OpenCalls, Witnessing } from '../matches/witnessing.js';
import { Closings } from './closings.js';
import { MatchWitnesses } from './match-witnesses.js';
import { Tails } from './tails.js';
import { WitnessClient } from './witness-client.js';
import { WitnessDirectory } from './witness-directory.js';
import { WitnessExchange } from './witness-exchange.js';
import { WitnessHandlers } from './witness.handlers.js';
import { WitnessService } from './witness.service.js';
import { WitnessedRolls } from './witnessed-rolls.js';

@Global()
@Module({
  imports: [MatchesModule],
  providers: [
    WitnessHandlers,
    WitnessService,
    Closings,
    Tails,
    WitnessClient,
    WitnessDirectory,
    WitnessExchange,
    { provide: DefaultWitnesses, useExisting: WitnessDirectory },
    { provide: Witnessing, useClass: MatchWitnesses },
    { provide: OpenCalls, useClass: WitnessedRolls },
  ],
  exports: [DefaultWitnesses, OpenCalls, Witnessing],
})
export class WitnessesModule {}
