import { Injectable } from '@nestjs/common';
import { sum } from '../../core/kit/faces.js';
import { tablesById } from '../../core/tournaments/state.js';
import {
  TOURNAMENT_FORMAT,
  tournamentExportShape,
} from '../../core/tournaments/tournament-export.shapes.js';
import { holdsSecretKey } from '../api/caller.js';
import { type Call, Download, type InputOf } from '../api/operation.js';
import { streamedJson } from '../api/streamed-json.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import type { MatchRecord } from '../matches/match-record.js';
import { LogReader } from '../matches/storage/log-reader.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { ApiError } from '../platform/errors.js';
import type { Requester } from '../platform/requester.js';
import { Calculator } from '../tournaments/calculator.js';
import type { TournamentRecord } from '../tournaments/storage/tournament-record.js';
import { TournamentStore } from '../tournaments/storage/tournament-store.js';
import { TableMatches } from '../tournaments/table-matches.js';
import { tournamentExport } from './file.operations.js';
import { MEDIA_TYPES } from './file.shapes.js';
import { Spreadsheets } from './spreadsheets.js';

/** Parsing with it leaves out the fields that are the server's own. */
const withoutMatches = tournamentExportShape.omit({ matches: true });

@Injectable()
export class ExportService {
  constructor(
    private readonly store: TournamentStore,
    private readonly calculator: Calculator,
    private readonly spreadsheets: Spreadsheets,
    private readonly matchStore: MatchStore,
    private readonly logs: LogReader,
    private readonly presenter: MatchPresenter,
  ) {}

  async export(
    { tournamentId, format }: InputOf<typeof tournamentExport>,
    call: Call,
  ): Promise<Download> {
    const record = await this.store.read(tournamentId, call.caller);
    const content =
      format === 'json'
        ? await this.json(record, call)
        : await this.spreadsheets.write(record, format);
    const fileName = record.name.toWellFormed().replace(/[\\/:*?"<>|\p{Cf}]/gu, '-');
    return new Download(content, MEDIA_TYPES[format], `${fileName}.${format}`);
  }

  private async json(
    stored: TournamentRecord,
    { caller, requester }: Call,
  ): Promise<AsyncIterable<string>> {
    if (stored.visibility === 'PRIVATE' && !holdsSecretKey(caller)) {
      const detail =
        "a private tournament's JSON holds every table's log, so it needs a secret key";
      throw new ApiError('FORBIDDEN', `format: ${detail}`);
    }
    // Results follow their matches a moment late, so both are taken from the same reading.
    const tables = [...tablesById(stored).values()].map(({ table }) => table);
    const matches = new TableMatches(this.matchStore);
    await matches.read(tables.map(({ matchId }) => matchId));
    const record = { ...stored, ...matches.follow(stored) };
    const standings = await this.calculator.standings(record);
    const head = withoutMatches.parse({ ...record, format: TOURNAMENT_FORMAT, standings });
    const played = tables.flatMap((table) => matches.at(table) ?? []);
    await this.logs.charge(requester, sum(played.map(({ state }) => state.head.seq + 1)));
    return this.withMatches(JSON.stringify(head), played, requester);
  }

  /** One log at a time, because together they may not fit in memory. */
  private async *withMatches(
    head: string,
    matches: MatchRecord[],
    requester: Requester,
  ): AsyncIterable<string> {
    yield `${head.slice(0, -1)},"matches":[`;
    for (const [index, match] of matches.entries()) {
      if (index > 0) yield ',';
      yield* streamedJson(await this.presenter.export(match, requester)) ?? [];
    }
    yield ']}';
  }
}
