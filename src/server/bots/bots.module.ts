import { type DynamicModule, Module } from '@nestjs/common';
import { ClocksModule } from '../clocks/clocks.module.js';
import type { GameRegistry } from '../matches/game-registry.js';
import { MatchesModule } from '../matches/matches.module.js';
import { Autopilot } from './autopilot.js';
import { BotBudget } from './bot-budget.js';
import { BotHandlers } from './bot.handlers.js';
import { BotService } from './bot.service.js';
import { Dispatcher } from './dispatcher.js';
import { oddsHandlersOf } from './odds.handlers.js';
import { Solutions } from './solving/solutions.js';

@Module({
  imports: [ClocksModule, MatchesModule],
  providers: [BotHandlers, Autopilot, BotBudget, BotService, Dispatcher, Solutions],
})
export class BotsModule {
  static for(games: GameRegistry): DynamicModule {
    return { module: BotsModule, providers: games.all.flatMap(oddsHandlersOf) };
  }
}
