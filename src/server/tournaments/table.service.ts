import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import type { Game } from '../../core/kit/game.js';
import { Refusal } from '../../core/kit/refusal.js';
import {
  addPlayedTable,
  setResult,
  typeResult,
} from '../../core/tournaments/edits/result.edits.js';
import type { SeatResult } from '../../core/tournaments/model.js';
import {
  namesById,
  type TableState,
  type TournamentState,
  withTable,
} from '../../core/tournaments/state.js';
import type { Call, InputOf, OutputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import { GameRegistry } from '../matches/game-registry.js';
import { Database } from '../platform/database/database.js';
import type { ResultVersionView } from './api/history.shapes.js';
import type * as operations from './api/table.operations.js';
import type { Organiser } from './api/tournament.inputs.js';
import { resultSourceShape } from './api/tournament.shapes.js';
import { showResult, showTable } from './api/views.js';
import { tableOf, type TournamentRecord } from './storage/tournament-record.js';
import { TournamentStore } from './storage/tournament-store.js';
import { mostSeatsOf, type TableMatches } from './table-matches.js';
import { type Edit, TournamentEditor } from './tournament-editor.js';

type OneTable = InputOf<typeof operations.tableResultClear>;
type ChangedTable = OutputOf<typeof operations.tableResultSet>;

@Injectable()
export class TableService {
  constructor(
    private readonly db: Database,
    private readonly store: TournamentStore,
    private readonly editor: TournamentEditor,
    private readonly games: GameRegistry,
  ) {}

  setResult(
    input: InputOf<typeof operations.tableResultSet>,
    call: Call<Organiser>,
  ): Promise<ChangedTable> {
    return this.changeTable(input, call, (state, table) => typeResult(state, table, cardOf(input)));
  }

  clearResult(input: OneTable, call: Call<Organiser>): Promise<ChangedTable> {
    return this.changeTable(input, call, (state, table) => setResult(state, table, null));
  }

  openMatch(input: OneTable, call: Call<Organiser>): Promise<ChangedTable> {
    return this.changeTable(input, call, (record, table, matches) =>
      openMatch(this.games.current(record.game), record, table, matches),
    );
  }

  create(
    input: InputOf<typeof operations.tableCreate>,
    call: Call<Organiser>,
  ): Promise<ChangedTable> {
    const table = { id: newId(), number: input.round, seats: cardOf(input) };
    return this.change({ ...input, tableId: table.id }, call, (state) =>
      addPlayedTable(state, table),
    );
  }

  private changeTable(
    input: OneTable,
    call: Call<Organiser>,
    edit: (
      state: TournamentRecord,
      table: TableState,
      matches: TableMatches,
    ) => TournamentState | Refusal,
  ): Promise<ChangedTable> {
    return this.change(input, call, async (before, matches) => {
      // What its match has come to by now must not arrive later, and undo this.
      await matches.read([tableOf(before, input.tableId).table.matchId]);
      const state = { ...before, ...matches.follow(before) };
      return edit(state, tableOf(state, input.tableId).table, matches);
    });
  }

  private change(
    { tournamentId, tableId }: OneTable,
    call: Call<Organiser>,
    edit: Edit<ChangedTable>['edit'],
  ): Promise<ChangedTable> {
    return this.editor.change(tournamentId, call, {
      edit,
      answer: async (after, changes) => ({
        ...showTable(tableOf(after, tableId), namesById(after)),
        changes: await changes(),
      }),
    });
  }

  async versions(
    { tournamentId, tableId, cursor, limit }: InputOf<typeof operations.tableResults>,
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
    const names = namesById(record);
    return Page.of(rows, limit, ({ version }) => `${version}`).map((row) => ({
      version: row.version,
      by: row.by,
      at: row.at.toISOString(),
      source: resultSourceShape.parse(row.source),
      seats: row.seats === null ? null : showResult(row.seats as unknown as SeatResult[], names),
    }));
  }
}

function cardOf({ seats }: { seats: operations.SeatResultInput[] }): SeatResult[] {
  return seats.map(({ entrantId, score = null, place = null }) => ({ entrantId, score, place }));
}

/** A match seats players, so an entrant who has none becomes a guest. */
function openMatch(
  game: Game,
  record: TournamentRecord,
  table: TableState,
  matches: TableMatches,
): TournamentState | Refusal {
  const refuse = (why: string): Refusal =>
    new Refusal(`table ${table.label} ${why}`, 'WRONG_STATUS');
  if (table.result) return refuse('already has a result');
  const match = matches.at(table);
  if (match && table.matchOutcome === null) return refuse(`already has the match ${match.id}`);
  if (table.entrantIds.length > mostSeatsOf(game, record))
    return refuse('is too large for one match');
  const entrants = record.entrants.map((entrant) =>
    entrant.playerId === null && table.entrantIds.includes(entrant.id)
      ? { ...entrant, playerId: newId(), isGuest: true }
      : entrant,
  );
  return withTable({ ...record, entrants }, { ...table, matchId: newId(), matchOutcome: null });
}
