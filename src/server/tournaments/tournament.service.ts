import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { resolveOptions, tournamentOptions } from '../../core/play/setup.js';
import { automationShape, NO_AUTOMATION } from '../../core/tournaments/automation.shapes.js';
import { recordRollOff, withGuests } from '../../core/tournaments/edits/entrant.edits.js';
import { defaultRules, rulesShape } from '../../core/tournaments/rules.shapes.js';
import { isCheckInTime } from '../../core/tournaments/schedule/times.js';
import type { Standing } from '../../core/tournaments/standings/standing.shapes.js';
import { everyoneIn, isPlayedOnline } from '../../core/tournaments/state.js';
import { type Caller, holdsSecretKey } from '../api/caller.js';
import type { Call, CallOf, InputOf, OutputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import type { Prisma } from '../generated/prisma/client.js';
import { GameRegistry } from '../matches/game-registry.js';
import { Witnessing } from '../matches/witnessing.js';
import { Clock } from '../platform/clock.js';
import { Database } from '../platform/database/database.js';
import { accepted } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import type { Organiser } from './api/tournament.inputs.js';
import type * as operations from './api/tournament.operations.js';
import type { TournamentView } from './api/tournament.shapes.js';
import { pageFrom, showTournament } from './api/views.js';
import { Calculator } from './calculator.js';
import { CupService } from './cup.service.js';
import { settingsAfter } from './settings-change.js';
import { checkAutomation, checkCanChange, checkRules, stallWarnings } from './settings.js';
import { headFrom } from './storage/tournament-record.js';
import { TournamentStore } from './storage/tournament-store.js';
import type { TournamentDraft } from './tournament-draft.js';
import { TournamentEditor } from './tournament-editor.js';

type Create = typeof operations.tournamentCreate;
type Changed = OutputOf<typeof operations.tournamentFinish>;
type Update = typeof operations.tournamentUpdate;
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
    private readonly witnessing: Witnessing,
    private readonly cups: CupService,
  ) {}

  async find(id: string, caller: Caller): Promise<TournamentView> {
    return showTournament(await this.store.read(id, caller));
  }

  async standings(
    input: InputOf<typeof operations.tournamentStandings>,
    { caller }: Call,
  ): Promise<Page<Standing>> {
    const record = await this.store.read(input.tournamentId, caller);
    const standings = await this.calculator.standings(record);
    if (input.playerId === undefined) return pageFrom(standings, input);
    const own = record.entrants.find(({ playerId }) => playerId === input.playerId);
    return pageFrom(
      standings.filter(({ entrant }) => entrant.id === own?.id),
      input,
    );
  }

  setRollOff(
    input: InputOf<typeof operations.tournamentRollOffSet>,
    call: Call<Organiser>,
  ): Promise<Changed> {
    return this.editor.change(input, call, (draft) => {
      draft.apply(recordRollOff(draft.state, input.entrantIds));
      return changedTournament(draft);
    });
  }

  setClosed(
    input: { tournamentId: string },
    call: Call<Organiser>,
    isClosed: boolean,
  ): Promise<Changed> {
    return this.editor.change(input, call, (draft) => {
      draft.apply({ ...draft.state, isClosed });
      return changedTournament(draft);
    });
  }

  update({ id, dryRun, ...given }: InputOf<Update>, call: CallOf<Update>): Promise<Changed> {
    return this.editor.change({ tournamentId: id, dryRun }, call, async (draft) => {
      const { settings, warnings } = settingsAfter(this.games, draft.state, given);
      if (given.witnesses || settings.diceSource !== draft.state.diceSource) {
        const { appId } = call.caller;
        settings.witnessIds = await this.witnessing.choose(
          appId,
          given.witnesses,
          settings.diceSource,
        );
      }
      checkCanChange(draft.state, settings);
      draft.configure(settings);
      if (isPlayedOnline(draft.state) && !isPlayedOnline(draft.before)) {
        draft.apply(
          withGuests(
            draft.state,
            everyoneIn(draft.state).map((entrant) => entrant.id),
            newId,
          ),
        );
      }
      const answer = await changedTournament(draft);
      return { ...answer, warnings: [...warnings, ...answer.warnings] };
    });
  }

  delete({ id }: { id: string }, call: Call<Organiser>): Promise<TournamentView> {
    return this.editor.change({ tournamentId: id }, call, (draft) => {
      draft.delete();
      return showTournament(draft.before);
    });
  }

  async create(input: InputOf<Create>, call: CallOf<Create>): Promise<TournamentView> {
    const { name, game, format, preset, diceSource, visibility, moveSeconds, joinSeconds } = input;
    const gameRules = this.games.current(game);
    const chosen = accepted(resolveOptions(gameRules, preset, input.options));
    const options = tournamentOptions(gameRules, chosen);
    const asked = rulesShape.parse({ ...defaultRules(format), ...input });
    const { rules, warnings: ofRules } = checkRules(gameRules, { options, rules: asked });
    const witnessIds = await this.witnessing.choose(call.caller.appId, input.witnesses, diceSource);
    const wanted = automationShape.parse({ ...NO_AUTOMATION, ...input });
    const automation = checkAutomation(wanted, { diceSource, rules });
    const now = this.clock.date();
    const schedule = { isCheckInOpen: isCheckInTime({ automation }, +now) };
    const data = {
      ...{ id: newId(), appId: call.caller.appId, name, game, preset, diceSource, visibility },
      ...{ rules, options: options as Prisma.InputJsonObject, moveSeconds, joinSeconds },
      ...{ status: 'REGISTERING' as const, isClosed: false, version: 0 },
      ...{ witnessIds, createdAt: now, changedAt: now },
      ...{ automation, schedule, dueAt: automation.startsAt && now },
    };
    return this.idempotency.once(call.retryKey, async (tx) => {
      const empty = headFrom(await tx.tournament.create({ data }));
      const { groups, force } = input;
      const head = groups
        ? await this.cups.fill(tx, empty.id, { groups, force }, call.caller)
        : empty;
      const warnings = [...ofRules, ...stallWarnings(head)];
      return { ...showTournament(head), ...(warnings.length > 0 && { warnings }) };
    });
  }

  async list(
    { status, cursor, limit }: InputOf<List>,
    { caller }: CallOf<List>,
  ): Promise<Page<TournamentView>> {
    const readable: Prisma.TournamentWhereInput = holdsSecretKey(caller)
      ? {}
      : {
          OR: [
            { visibility: 'PUBLIC' },
            { entrants: { some: { playerId: caller.id, admission: { not: 'PENDING' } } } },
          ],
        };
    const rows = await this.db.tournament.findMany({
      where: { appId: caller.appId, status, id: { lt: cursor }, ...readable },
      orderBy: { id: 'desc' },
      take: limit + 1,
    });
    return Page.of(rows, limit, ({ id }) => id).map((row) => showTournament(headFrom(row)));
  }
}

async function changedTournament(draft: TournamentDraft): Promise<Changed> {
  return { ...showTournament(draft.state), ...(await draft.report()) };
}
