import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { DisputeCommands } from './dispute-commands.js';
import { DisputeQueries } from './dispute-queries.js';

@Module({ imports: [MatchesModule], providers: [DisputeCommands, DisputeQueries] })
export class DisputesModule {}
