import { type DynamicModule, Module, type ModuleMetadata } from '@nestjs/common';
import { ApiModule } from './api/api.module.js';
import { Placeholders } from './api/placeholders.js';
import { BotsModule } from './bots/bots.module.js';
import { DisputesModule } from './disputes/disputes.module.js';
import { InProcessRollbook } from './extension/in-process-rollbook.js';
import { RollbookService } from './extension/rollbook.service.js';
import { FairnessModule } from './fairness/fairness.module.js';
import { moduleOf, type ServedGame } from './game-api/game-module.js';
import { ApiDocsController } from './http/api-docs.controller.js';
import { HealthController } from './http/health.controller.js';
import { IdentityModule } from './identity/identity.module.js';
import { DiceScript } from './matches/dice-script.js';
import { GameRegistry } from './matches/game-registry.js';
import { gameShapesOf } from './matches/game-shapes.js';
import { MatchmakingModule } from './matchmaking/matchmaking.module.js';
import { MetricsModule } from './metrics/metrics.module.js';
import { type Platform, PlatformModule } from './platform/platform.module.js';
import { PresenceModule } from './presence/presence.module.js';
import { QueuesModule } from './queues/queues.module.js';
import { RatingsModule } from './ratings/ratings.module.js';
import { SpreadsheetsModule } from './spreadsheets/spreadsheets.module.js';
import { StreamsModule } from './streams/streams.module.js';
import { TournamentsModule } from './tournaments/tournaments.module.js';
import { WebhooksModule } from './webhooks/webhooks.module.js';
import { WitnessesModule } from './witnesses/witnesses.module.js';

/** What a server is put together from, beside its platform. */
export interface Parts {
  games: readonly ServedGame[];
  /** Other people's. They come last, so that their exception filters are asked first. */
  modules?: ModuleMetadata['imports'];
  diceScript?: DiceScript;
}

/** Gives every module the games, and every user's module the way to our operations. */
@Module({})
class SharedModule {
  static for(games: GameRegistry, diceScript?: DiceScript): DynamicModule {
    const providers = [
      { provide: GameRegistry, useValue: games },
      { provide: Placeholders, useValue: new Placeholders(gameShapesOf(games.all)) },
      { provide: DiceScript, useValue: diceScript },
      { provide: RollbookService, useClass: InProcessRollbook },
    ];
    return { module: SharedModule, global: true, providers, exports: providers };
  }
}

@Module({
  imports: [
    ApiModule,
    DisputesModule,
    FairnessModule,
    IdentityModule,
    MatchmakingModule,
    MetricsModule,
    PresenceModule,
    QueuesModule,
    RatingsModule,
    SpreadsheetsModule,
    StreamsModule,
    TournamentsModule,
    WebhooksModule,
    WitnessesModule,
  ],
  controllers: [ApiDocsController, HealthController],
})
export class AppModule {
  static on(platform: Platform, { games, modules = [], diceScript }: Parts): DynamicModule {
    const registry = new GameRegistry(games);
    const imports = [
      PlatformModule.on(platform),
      SharedModule.for(registry, diceScript),
      BotsModule.for(registry),
      ...registry.all.map(moduleOf),
      ...modules,
    ];
    return { module: AppModule, imports };
  }
}
