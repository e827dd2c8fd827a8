import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { resolveOptions, tournamentOptions } from '../../core/play/setup.js';
import { recordRollOff } from '../../core/tournaments/edits/entrant.edits.js';
import { withNames } from '../../core/tournaments/edits/summary.js';
import { defaultRules, rulesShape, seatsInPairs } from '../../core/tournaments/rules.shapes.js';
import type { Standing } from '../../core/tournaments/standings/standing.shapes.js';
import { namesById } from '../../core/tournaments/state.js';
import { type Caller, holdsSecretKey } from '../api/caller.js';
import type { Call, CallOf, InputOf, OutputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import type { Prisma } from '../generated/prisma/client.js';
import { GameRegistry } from '../matches/game-registry.js';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { accepted, ApiError } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import type { TournamentChangeView } from './api/history.shapes.js';
import type { Organiser } from './api/tournament.inputs.js';
import type * as operations from './api/tournament.operations.js';
import type { TournamentView } from './api/tournament.shapes.js';
import { pageFrom, showTournament } from './api/views.js';
import { Calculator } from './calculator.js';
import { headFrom } from './storage/tournament-record.js';
import { TournamentStore } from './storage/tournament-store.js';
import { mostSeatsOf } from './table-matches.js';
import { type Edit, TournamentEditor } from './tournament-editor.js';

type Create = typeof operations.tournamentCreate;
type Changed = OutputOf<typeof operations.tournamentFinish>;
type List = typeof operations.tournaments;

@Injectable()
export class TournamentService {
  constructor(
    private readonly calculator: Calculator,
    private readonly games: GameRegistry,
    private readonly clock: Clock,
    private readonly db: Database,
    private readonly idempotency: Idempotency,
    private readonly store: TournamentStore,
    private readonly editor: TournamentEditor,
  ) {}

  async find(id: string, caller: Caller): Promise<TournamentView> {
    return showTournament(await this.store.read(id, caller));
  }

  async standings(
    input: InputOf<typeof operations.tournamentStandings>,
    { caller }: Call,
  ): Promise<Page<Standing>> {
    const record = await this.store.read(input.tournamentId, caller);
    return pageFrom(await this.calculator.standings(record), input);
  }

  setRollOff(
    input: InputOf<typeof operations.tournamentRollOffSet>,
    call: Call<Organiser>,
  ): Promise<Changed> {
    return this.change(input, call, (before) => recordRollOff(before, input.entrantIds));
  }

  setClosed(
    input: { tournamentId: string },
    call: Call<Organiser>,
    isClosed: boolean,
  ): Promise<Changed> {
    return this.change(input, call, (before) => ({ ...before, isClosed }));
  }

  create(input: InputOf<Create>, call: CallOf<Create>): Promise<TournamentView> {
    const { name, game, format, preset, diceSource, visibility, moveSeconds, joinSeconds } = input;
    const gameRules = this.games.current(game);
    const chosen = accepted(resolveOptions(gameRules, preset, input.options));
    const options = tournamentOptions(gameRules, chosen);
    const rules = rulesShape.parse({ ...defaultRules(format), ...input });
    const mostSeats = mostSeatsOf(gameRules, { options, rules });
    if (seatsInPairs(format)) rules.tableSize = mostSeats;
    if (rules.tableSize > mostSeats)
      throw invalid(`tableSize: this game seats ${mostSeats} at most`);
    if (rules.placePoints && rules.scoring === 'TOTAL') {
      throw invalid('placePoints: goes only with the scoring PLACEMENT');
    }
    const now = this.clock.date();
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

  async list(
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

  async history(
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
  ): Promise<Changed> {
    return this.editor.change(tournamentId, call, {
      edit,
      answer: async (after, changes) => ({ ...showTournament(after), changes: await changes() }),
    });
  }
}

function invalid(detail: string): ApiError {
  return new ApiError('VALIDATION_FAILED', detail);
}
