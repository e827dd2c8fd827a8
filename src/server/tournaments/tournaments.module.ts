import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { Calculator } from './calculator.js';
import { EntrantService } from './entrant.service.js';
import { RoundService } from './round.service.js';
import { TournamentStore } from './storage/tournament-store.js';
import { TableService } from './table.service.js';
import { TournamentEditor } from './tournament-editor.js';
import { TournamentFollower } from './tournament-follower.js';
import { TournamentStream } from './tournament-stream.js';
import { TournamentService } from './tournament.service.js';

const shared = [Calculator, TournamentEditor, TournamentStore];

@Module({
  imports: [MatchesModule],
  providers: [
    ...shared,
    EntrantService,
    RoundService,
    TableService,
    TournamentFollower,
    TournamentService,
    TournamentStream,
  ],
  exports: shared,
})
export class TournamentsModule {}
