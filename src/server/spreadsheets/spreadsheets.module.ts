import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';
import { ExportService } from './export.service.js';
import { FileHandlers } from './file.handlers.js';
import { ImportService } from './import.service.js';
import { Spreadsheets } from './spreadsheets.js';

@Module({
  imports: [MatchesModule, TournamentsModule],
  providers: [FileHandlers, ExportService, ImportService, Spreadsheets],
})
export class SpreadsheetsModule {}
