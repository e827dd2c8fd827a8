import { Handlers, Handles } from '../api/handlers.js';
import type { Answer, Args, CallOf, InputOf } from '../api/operation.js';
import { MatchStream } from './match-stream.js';
import { PlayerStream } from './player-stream.js';
import { matchUpdates, myUpdates, ticketCreate } from './stream.operations.js';
import { Tickets } from './tickets.js';

@Handlers()
export class StreamHandlers {
  constructor(
    private readonly matchStream: MatchStream,
    private readonly playerStream: PlayerStream,
    private readonly tickets: Tickets,
  ) {}

  @Handles(matchUpdates)
  followMatch(...args: Args<typeof matchUpdates>): Answer<typeof matchUpdates> {
    return this.matchStream.open(...args);
  }

  @Handles(myUpdates)
  followPlayer(
    _: InputOf<typeof myUpdates>,
    { caller }: CallOf<typeof myUpdates>,
  ): Answer<typeof myUpdates> {
    return this.playerStream.open(caller);
  }

  @Handles(ticketCreate)
  createTicket(
    _: InputOf<typeof ticketCreate>,
    call: CallOf<typeof ticketCreate>,
  ): Answer<typeof ticketCreate> {
    return this.tickets.issue(call);
  }
}
