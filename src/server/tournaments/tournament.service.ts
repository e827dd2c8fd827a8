import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { Api } from '../api/api.js';
import { holdsSecretKey } from '../api/caller.js';
import type { Call, CallOf, InputOf, OutputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import { resolveOptions } from '../../core/play/setup.js';
import type { Prisma } from '../generated/prisma/client.js';
import { Database } from '../platform/database/database.js';
import { accepted, ApiError } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import type { TournamentChangeView } from './api/history.shapes.js';
import type { Organiser } from './api/tournament.inputs.js';
import * as operations from './api/tournament.operations.js';
import type { TournamentView } from './api/tournament.shapes.js';
import { pageFrom, showTournament } from './api/views.js';
import { Calculator } from './calculator.js';
import { recordRollOff } from '../../core/tournaments/edits/entrant.edits.js';
import { withNames } from '../../core/tournaments/edits/summary.js';
import { defaultRules, rulesShape, seatsInPairs } from '../../core/tournaments/rules.shapes.js';
import { namesById } from '../../core/tournaments/state.js';
import { headFrom } from './storage/tournament-record.js';
import { TournamentStore } from './storage/tournament-store.js';
import { gameOf, mostSeatsOf } from './table-matches.js';
import { type Edit, TournamentEditor } from './tournament-editor.js';

type Create = typeof operations.tournamentCreate;
type List = typeof operations.tournaments;

@Injectable()
export class TournamentService {
  constructor(
    api: Api,
    calculator: Calculator,
    private readonly db: Database,
    private readonly idempotency: Idempotency,
    private readonly store: TournamentStore,
    private readonly editor: TournamentEditor,
  ) {
    api.serve(operations.tournamentCreate, (input, call) => this.create(input, call));
    api.serve(operations.tournaments, (input, call) => this.list(input, call));
    api.serve(operations.tournamentHistory, (input, call) => this.history(input, call));
    api.serve(operations.tournament, async ({ id }, { caller }) =>
      showTournament(await store.read(id, caller)),
    );
    api.serve(operations.tournamentStandings, async (input, { caller }) =>
      pageFrom(await calculator.standings(await store.read(input.tournamentId, caller)), input),
    );
    api.serve(operations.tournamentRollOffSet, (input, call) =>
      this.change(input, call, (before) => recordRollOff(before, input.entrantIds)),
    );
    api.serve(operations.tournamentFinish, (input, call) =>
      this.change(input, call, (before) => ({ ...before, isClosed: true })),
    );
    api.serve(operations.tournamentReopen, (input, call) =>
      this.change(input, call, (before) => ({ ...before, isClosed: false })),
    );
  }

  private create(input: InputOf<Create>, call: CallOf<Create>): Promise<TournamentView> {
    const { name, game, format, preset, diceSource, visibility, moveSeconds, joinSeconds } = input;
    const options = accepted(resolveOptions(gameOf(input), preset, input.options));
    const rules = rulesShape.parse({ ...defaultRules(format), ...input });
    const mostSeats = mostSeatsOf({ game, options, rules });
    if (seatsInPairs(format)) rules.tableSize = mostSeats;
    if (rules.tableSize > mostSeats)
      throw invalid(`tableSize: this game seats ${mostSeats} at most`);
    if (rules.placePoints && rules.scoring === 'TOTAL') {
      throw invalid('placePoints: goes only with the scoring PLACEMENT');
    }
    const now = new Date();
    const data = {
      ...{ id: newId(), appId: call.caller.appId, name, game, preset, diceSource, visibility },
      ...{ rules, options: options as Prisma.InputJsonObject, moveSeconds, joinSeconds },
      ...{ status: 'REGISTERING' as const, isClosed: false, version: 0 },
      ...{ createdAt: now, changedAt: now },
    };
    return this.idempotency.once(call.retryKey, async (tx) =>
      showTournament(headFrom(await tx.tournament.create({ data }))),
    );
  }

  private async list(
    { status, cursor, limit }: InputOf<List>,
    { caller }: CallOf<List>,
  ): Promise<Page<TournamentView>> {
    const readable: Prisma.TournamentWhereInput = holdsSecretKey(caller)
      ? {}
      : { OR: [{ visibility: 'PUBLIC' }, { entrants: { some: { playerId: caller.id } } }] };
    const rows = await this.db.tournament.findMany({
      where: { appId: caller.appId, status, id: { lt: cursor }, ...readable },
      orderBy: { id: 'desc' },
      take: limit + 1,
    });
    return Page.of(rows, limit, ({ id }) => id).map((row) => showTournament(headFrom(row)));
  }

  private async history(
    { tournamentId, cursor, limit }: InputOf<typeof operations.tournamentHistory>,
    { caller }: Call,
  ): Promise<Page<TournamentChangeView>> {
    const record = await this.store.read(tournamentId, caller);
    const rows = await this.db.tournamentChange.findMany({
      where: { tournamentId, version: { gt: Number(cursor ?? 0), lte: record.version } },
      orderBy: { version: 'asc' },
      take: limit + 1,
    });
    const names = namesById(record);
    return Page.of(rows, limit, ({ version }) => `${version}`).map(
      ({ version, by, at, summary }) => ({
        version,
        by,
        at: at.toISOString(),
        summary: withNames(summary, names),
      }),
    );
  }

  private change(
    { tournamentId }: { tournamentId: string },
    call: Call<Organiser>,
    edit: Edit<unknown>['edit'],
  ): Promise<OutputOf<typeof operations.tournamentFinish>> {
    return this.editor.change(tournamentId, call, {
      edit,
      answer: async (after, changes) => ({ ...showTournament(after), changes: await changes() }),
    });
  }
}

function invalid(detail: string): ApiError {
  return new ApiError('VALIDATION_FAILED', detail);
}
