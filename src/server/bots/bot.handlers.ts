import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args } from '../api/operation.js';
import { matchAddBot, matchAdvice } from './bot.operations.js';
import { BotService } from './bot.service.js';

@Handlers()
export class BotHandlers {
  constructor(private readonly bots: BotService) {}

  @Handles(matchAddBot)
  addBot(...args: Args<typeof matchAddBot>): Answer<typeof matchAddBot> {
    return this.bots.addBot(...args);
  }

  @Handles(matchAdvice)
  advise(...args: Args<typeof matchAdvice>): Answer<typeof matchAdvice> {
    return this.bots.advise(...args);
  }
}
