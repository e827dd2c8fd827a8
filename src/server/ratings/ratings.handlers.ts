import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, CallOf, InputOf } from '../api/operation.js';
import { Ledger } from './ledger.js';
import { leaderboard, playerStats } from './ratings.operations.js';
import { RatingsService } from './ratings.service.js';

@Handlers()
export class RatingsHandlers {
  constructor(private readonly ratings: RatingsService) {}

  @Handles(playerStats)
  stats(
    input: InputOf<typeof playerStats>,
    { caller }: CallOf<typeof playerStats>,
  ): Answer<typeof playerStats> {
    return this.ratings.stats(caller.appId, input.playerId);
  }

  @Handles(leaderboard)
  leaderboard(
    input: InputOf<typeof leaderboard>,
    { caller }: CallOf<typeof leaderboard>,
  ): Answer<typeof leaderboard> {
    return this.ratings.leaderboard(
      Ledger.games,
      { appId: caller.appId, board: input.game },
      input,
    );
  }
}
