import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { DisputeCommands } from './dispute-commands.js';
import { DisputeQueries } from './dispute-queries.js';
import { DisputeHandlers } from './dispute.handlers.js';

@Module({ imports: [MatchesModule], providers: [DisputeHandlers, DisputeCommands, DisputeQueries] })
export class DisputesModule {}
