import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args } from '../api/operation.js';
import { matchQuickJoin, matchRematch } from './matchmaking.operations.js';
import { QuickMatchService } from './quick-match.service.js';
import { RematchService } from './rematch.service.js';

@Handlers()
export class MatchmakingHandlers {
  constructor(
    private readonly quickMatches: QuickMatchService,
    private readonly rematches: RematchService,
  ) {}

  @Handles(matchQuickJoin)
  quickJoin(...args: Args<typeof matchQuickJoin>): Answer<typeof matchQuickJoin> {
    return this.quickMatches.join(...args);
  }

  @Handles(matchRematch)
  rematch(...args: Args<typeof matchRematch>): Answer<typeof matchRematch> {
    return this.rematches.join(...args);
  }
}
