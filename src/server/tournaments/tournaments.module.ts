import { Module } from '@nestjs/common';
import { ClocksModule } from '../clocks/clocks.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { EntrantHandlers } from './api/entrant.handlers.js';
import { RoundHandlers } from './api/round.handlers.js';
import { TableHandlers } from './api/table.handlers.js';
import { TournamentHandlers } from './api/tournament.handlers.js';
import { Calculator } from './calculator.js';
import { EntrantDepartures } from './entrant-departures.js';
import { EntrantHistory } from './entrant-history.js';
import { CardHandlers } from './cards/card.handlers.js';
import { CardService } from './cards/card.service.js';
import { CupService } from './cup.service.js';
import { EntrantService } from './entrant.service.js';
import { ForfeitedMatches } from './forfeited-matches.js';
import { HistoryService } from './history.service.js';
import { JsonExport } from './json-export.js';
import { MyTableHandlers } from './my-table/my-table.handlers.js';
import { MyTableService } from './my-table/my-table.service.js';
import { RoundService } from './round.service.js';
import { RulingEffect } from './ruling-effect.js';
import { OpenDisputes } from './schedule/open-disputes.js';
import { Scheduler } from './schedule/scheduler.js';
import { Timekeeper } from './schedule/timekeeper.js';
import { ApplicantService } from './sign-up/applicant.service.js';
import { SignUpHandlers } from './sign-up/sign-up.handlers.js';
import { SignUpService } from './sign-up/sign-up.service.js';
import { TournamentStore } from './storage/tournament-store.js';
import { StoredAnswers } from './stored-answers.js';
import { TableService } from './table.service.js';
import { TournamentEditor } from './tournament-editor.js';
import { TournamentFollower } from './tournament-follower.js';
import { TournamentStream } from './tournament-stream.js';
import { TournamentService } from './tournament.service.js';

const shared = [
  Calculator,
  ForfeitedMatches,
  JsonExport,
  OpenDisputes,
  RulingEffect,
  TournamentEditor,
  TournamentStore,
];

@Module({
  imports: [ClocksModule, MatchesModule],
  providers: [
    EntrantHandlers,
    TableHandlers,
    RoundHandlers,
    TournamentHandlers,
    SignUpHandlers,
    MyTableHandlers,
    CardHandlers,
    ...shared,
    ApplicantService,
    CardService,
    CupService,
    MyTableService,
    Scheduler,
    SignUpService,
    Timekeeper,
    EntrantDepartures,
    EntrantHistory,
    EntrantService,
    HistoryService,
    RoundService,
    TableService,
    TournamentFollower,
    StoredAnswers,
    TournamentService,
    TournamentStream,
  ],
  exports: shared,
})
export class TournamentsModule {}
