import { Handlers, Handles } from '../../api/handlers.js';
import type { Answer, Args } from '../../api/operation.js';
import { RoundService } from '../round.service.js';
import {
  roundDrop,
  roundReseat,
  roundSeat,
  tournamentBracket,
  tournamentFixtures,
  tournamentRound,
  tournamentRounds,
} from './round.operations.js';

@Handlers()
export class RoundHandlers {
  constructor(private readonly rounds: RoundService) {}

  @Handles(roundSeat)
  seat(...args: Args<typeof roundSeat>): Answer<typeof roundSeat> {
    return this.rounds.seat(...args);
  }

  @Handles(roundReseat)
  reseat(...args: Args<typeof roundReseat>): Answer<typeof roundReseat> {
    return this.rounds.reseat(...args);
  }

  @Handles(roundDrop)
  drop(...args: Args<typeof roundDrop>): Answer<typeof roundDrop> {
    return this.rounds.drop(...args);
  }

  @Handles(tournamentRound)
  find(...args: Args<typeof tournamentRound>): Answer<typeof tournamentRound> {
    return this.rounds.find(...args);
  }

  @Handles(tournamentRounds)
  list(...args: Args<typeof tournamentRounds>): Answer<typeof tournamentRounds> {
    return this.rounds.list(...args);
  }

  @Handles(tournamentBracket)
  bracket(...args: Args<typeof tournamentBracket>): Answer<typeof tournamentBracket> {
    return this.rounds.bracket(...args);
  }

  @Handles(tournamentFixtures)
  fixtures(...args: Args<typeof tournamentFixtures>): Answer<typeof tournamentFixtures> {
    return this.rounds.fixtures(...args);
  }
}
