import { type DynamicModule, Module, type Type } from '@nestjs/common';
import { ApiModule } from './api/api.module.js';
import { BotsModule } from './bots/bots.module.js';
import { DisputesModule } from './disputes/disputes.module.js';
import { FairnessModule } from './fairness/fairness.module.js';
import { games } from '../games/catalogue.js';
import { IdentityModule } from './identity/identity.module.js';
import { MatchmakingModule } from './matchmaking/matchmaking.module.js';
import { MetricsModule } from './metrics/metrics.module.js';
import { RatingsModule } from './ratings/ratings.module.js';
import { type Platform, PlatformModule } from './platform/platform.module.js';
import { WebhooksModule } from './webhooks/webhooks.module.js';
import { SpreadsheetsModule } from './spreadsheets/spreadsheets.module.js';
import { TournamentsModule } from './tournaments/tournaments.module.js';
import { StreamsModule } from './streams/streams.module.js';
import { ApiDocsController } from './http/api-docs.controller.js';
import { HealthController } from './http/health.controller.js';

/** Found by the game's id, so that registering a game stays one line, in code that browsers share. */
async function moduleOf(gameId: string): Promise<Type> {
  return ((await import(`../games/${gameId}/${gameId}.module.js`)) as { default: Type }).default;
}

@Module({
  imports: [
    ApiModule,
    IdentityModule,
    MatchmakingModule,
    RatingsModule,
    StreamsModule,
    BotsModule,
    WebhooksModule,
    TournamentsModule,
    SpreadsheetsModule,
    // One line for each feature.
    DisputesModule,
    FairnessModule,
    MetricsModule,
  ],
  controllers: [ApiDocsController, HealthController],
})
export class AppModule {
  static async on(platform: Platform): Promise<DynamicModule> {
    const gameModules: Type[] = [];
    for (const { id } of games) gameModules.push(await moduleOf(id));
    return { module: AppModule, imports: [PlatformModule.on(platform), ...gameModules] };
  }
}
