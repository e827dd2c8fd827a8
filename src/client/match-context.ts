import type { AnyGame } from '../core/kit/game.js';
import type { Fault } from '../core/verify/fault.js';
import type { GameId } from '../games/catalogue.js';
import type { Answer } from './commands.js';
import type { Match } from './match.js';
import type { Offered } from './offer.js';
import type { Sources } from './replica.js';
import type { Entry } from './types.js';

/** What a match has from the client that opened it. */
export interface MatchContext extends Sources {
  signMoves: boolean;
  /** Sent with commands, when a secret key acts for that player. */
  actingFor: { playerId?: string };
  onFault: (fault: Fault, match: Match) => void;
  onUnsignedMove: (entry: Entry, match: Match) => void;
  enter: <G extends GameId<Added>, Added extends AnyGame>(
    join: (offered: Offered) => Promise<Answer>,
  ) => Promise<Match<G, Added>>;
  open: <G extends GameId<Added>, Added extends AnyGame>(
    matchId: string,
  ) => Promise<Match<G, Added>>;
}
