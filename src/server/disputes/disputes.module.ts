import { Module } from '@nestjs/common';
import { ClocksModule } from '../clocks/clocks.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';
import { DisputeCommands } from './dispute-commands.js';
import { DisputeQueries } from './dispute-queries.js';
import { DisputeHandlers } from './dispute.handlers.js';
import { RulingPreviewer } from './ruling-previewer.js';

@Module({
  imports: [ClocksModule, MatchesModule, TournamentsModule],
  providers: [DisputeHandlers, DisputeCommands, DisputeQueries, RulingPreviewer],
})
export class DisputesModule {}
