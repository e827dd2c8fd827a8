import type { Type } from '@nestjs/common';
import type { PlayableGame } from '../../core/kit/strategy.js';
import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args } from '../api/operation.js';
import { BotService } from './bot.service.js';
import { type OddsOperation, oddsOperationOf } from './odds.operation.js';

/** None for a game without a solver. */
export function oddsHandlersOf(game: PlayableGame): Type[] {
  const { solver } = game.strategy;
  if (!solver) return [];
  const odds = oddsOperationOf(game, solver);

  @Handlers()
  class OddsHandlers {
    constructor(private readonly bots: BotService) {}

    @Handles(odds)
    odds(...args: Args<OddsOperation>): Answer<OddsOperation> {
      return this.bots.odds(game, ...args);
    }
  }
  return [OddsHandlers];
}
