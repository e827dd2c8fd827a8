import { Global, Module } from '@nestjs/common';
import { TicketReader } from '../api/caller.js';
import { MatchesModule } from '../matches/matches.module.js';
import { MatchStream } from './match-stream.js';
import { PlayerStream } from './player-stream.js';
import { SharedViews } from './shared-views.js';
import { StreamHandlers } from './stream.handlers.js';
import { Tickets } from './tickets.js';
import { WatchedMatches } from './watched-matches.js';
import { WatchedPlayers } from './watched-players.js';

@Global()
@Module({
  imports: [MatchesModule],
  providers: [
    StreamHandlers,
    MatchStream,
    PlayerStream,
    SharedViews,
    WatchedMatches,
    WatchedPlayers,
    Tickets,
    { provide: TicketReader, useExisting: Tickets },
  ],
  exports: [TicketReader],
})
export class StreamsModule {}
