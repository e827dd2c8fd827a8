import { Injectable } from '@nestjs/common';
import { type Call, Download, type InputOf } from '../api/operation.js';
import { JsonExport } from '../tournaments/json-export.js';
import { TournamentStore } from '../tournaments/storage/tournament-store.js';
import type { tournamentExport } from './file.operations.js';
import { MEDIA_TYPES } from './file.shapes.js';
import { Spreadsheets } from './spreadsheets.js';

@Injectable()
export class ExportService {
  constructor(
    private readonly store: TournamentStore,
    private readonly spreadsheets: Spreadsheets,
    private readonly json: JsonExport,
  ) {}

  async export(
    { tournamentId, format }: InputOf<typeof tournamentExport>,
    call: Call,
  ): Promise<Download> {
    const record = await this.store.read(tournamentId, call.caller);
    const content =
      format === 'json'
        ? await this.json.write(record, call)
        : await this.spreadsheets.write(record, format);
    const fileName = record.name.toWellFormed().replace(/[\\/:*?"<>|\p{Cf}]/gu, '-');
    return new Download(content, MEDIA_TYPES[format], `${fileName}.${format}`);
  }
}
