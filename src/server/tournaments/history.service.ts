import { Injectable } from '@nestjs/common';
import { idsIn, withNames } from '../../core/tournaments/edits/mentions.js';
import type { SeatResult } from '../../core/tournaments/model.js';
import { everyoneIn, namesById } from '../../core/tournaments/state.js';
import type { Caller } from '../api/caller.js';
import type { Call, InputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import { AppService } from '../identity/app.service.js';
import { Database } from '../platform/database/database.js';
import type { ResultVersionView, TournamentChangeView } from './api/history.shapes.js';
import type { tableResults } from './api/table.operations.js';
import type { tournamentHistory } from './api/tournament.operations.js';
import { resultSourceShape } from './api/tournament.shapes.js';
import { showResult } from './api/views.js';
import { tableOf, type TournamentRecord } from './storage/tournament-record.js';
import { isStaffOf, TournamentStore } from './storage/tournament-store.js';

interface Step {
  version: number;
  by: string | null;
  at: Date;
}

/** Who changed what. Only the app's staff are told the names of keys, and entrants' old names. */
@Injectable()
export class HistoryService {
  constructor(
    private readonly db: Database,
    private readonly store: TournamentStore,
    private readonly apps: AppService,
  ) {}

  async changes(
    { tournamentId, cursor, limit }: InputOf<typeof tournamentHistory>,
    { caller }: Call,
  ): Promise<Page<TournamentChangeView>> {
    const record = await this.store.read(tournamentId, caller);
    const rows = await this.db.tournamentChange.findMany({
      where: { tournamentId, version: { gt: Number(cursor ?? 0), lte: record.version } },
      orderBy: { version: 'asc' },
      take: limit + 1,
    });
    const texts = await this.textsFor(
      record,
      caller,
      idsIn(rows.flatMap(({ summary }) => summary)),
    );
    const authors = await this.authorsOf(record, caller, rows);
    return Page.of(rows, limit, ({ version }) => `${version}`).map((row) => ({
      ...showStep(row, authors),
      summary: withNames(row.summary, texts),
    }));
  }

  async results(
    { tournamentId, tableId, cursor, limit }: InputOf<typeof tableResults>,
    { caller }: Call,
  ): Promise<Page<ResultVersionView>> {
    const record = await this.store.read(tournamentId, caller);
    const rows = await this.db.resultVersion.findMany({
      where: { tournamentId, tableId, version: { gt: Number(cursor ?? 0), lte: record.version } },
      orderBy: { version: 'asc' },
      take: limit + 1,
    });
    // The versions of a table that was dropped can still be read.
    if (rows.length === 0 && cursor === undefined) tableOf(record, tableId);
    const seatsOf = (row: (typeof rows)[number]): SeatResult[] | null =>
      row.seats as SeatResult[] | null;
    const ids = rows.flatMap((row) => seatsOf(row) ?? []).map(({ entrantId }) => entrantId);
    const names = await this.textsFor(record, caller, ids);
    const authors = await this.authorsOf(record, caller, rows);
    return Page.of(rows, limit, ({ version }) => `${version}`).map((row) => {
      const seats = seatsOf(row);
      return {
        ...showStep(row, authors),
        source: resultSourceShape.parse(row.source),
        seats: seats && showResult(seats, names),
      };
    });
  }

  private async textsFor(
    record: TournamentRecord,
    caller: Caller,
    ids: string[],
  ): Promise<Map<string, string>> {
    const texts = namesById(record);
    if (!isStaffOf(record, caller)) {
      // Anyone can ask to be entered, under any name.
      for (const { id, admission } of record.applicants)
        if (admission === 'PENDING') texts.set(id, 'Somebody');
      return texts;
    }
    const unknown = [...new Set(ids)].filter((id) => !texts.has(id));
    if (unknown.length === 0) return texts;
    const notes = await this.db.$queryRaw<{ id: string; text: string }[]>`
      SELECT id, text FROM "HistoryNote"
      WHERE "tournamentId" = ${record.id}::uuid AND id = ANY(${unknown}::uuid[])`;
    for (const { id, text } of notes) texts.set(id, text);
    return texts;
  }

  private async authorsOf(
    record: TournamentRecord,
    caller: Caller,
    steps: Step[],
  ): Promise<Map<string, string>> {
    if (!isStaffOf(record, caller)) return new Map();
    const names = await this.apps.keyNames(record.appId, [
      ...new Set(steps.flatMap(({ by }) => by ?? [])),
    ]);
    for (const { playerId, name } of everyoneIn(record)) if (playerId) names.set(playerId, name);
    return names;
  }
}

function showStep(
  { version, by, at }: Step,
  authors: Map<string, string>,
): Omit<TournamentChangeView, 'summary'> {
  return { version, by, byName: authors.get(by ?? '') ?? null, at: at.toISOString() };
}
