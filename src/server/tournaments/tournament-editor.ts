import { Injectable } from '@nestjs/common';
import { NOBODY } from '../api/caller.js';
import type { Call } from '../api/operation.js';
import { PlayerService } from '../identity/player.service.js';
import { GameRegistry } from '../matches/game-registry.js';
import { MatchWriter } from '../matches/match-writer.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { Clock } from '../platform/clock.js';
import type { Transaction } from '../platform/database/database.js';
import { ApiError, notFound } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { Outbox } from '../platform/outbox.js';
import { Calculator } from './calculator.js';
import { matchChangesFor } from './match-changes.js';
import { announcementsOf } from './storage/revision.js';
import { type Authors, deleteTournament, saveRevision } from './storage/save.js';
import type { TournamentRecord } from './storage/tournament-record.js';
import { TournamentStore } from './storage/tournament-store.js';
import { TableMatches } from './table-matches.js';
import { TournamentDraft } from './tournament-draft.js';

/** Edits the draft, and answers with plain data, which a retry gets again. It may be run more than once. */
export type Edit<Answer> = (draft: TournamentDraft) => Answer | Promise<Answer>;

export interface Target {
  tournamentId: string;
  /** Answer as if, and store nothing. */
  dryRun?: boolean;
  /** Whom history names, if not the caller: the guest that a stranger is about to become. */
  by?: string;
}

type Asker = Pick<Call, 'caller' | 'retryKey'>;
type Commit = (tx: Transaction) => Promise<void>;

/** Each lost race means that another change went through. */
const MAX_RACES = 25;

class LostRace extends Error {}

/** The one write path. Every change to a tournament is an edit of a draft, which is committed here. */
@Injectable()
export class TournamentEditor {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly store: TournamentStore,
    private readonly calculator: Calculator,
    private readonly idempotency: Idempotency,
    private readonly outbox: Outbox,
    private readonly players: PlayerService,
    private readonly matchStore: MatchStore,
    private readonly matchWriter: MatchWriter,
    private readonly games: GameRegistry,
    private readonly clock: Clock,
  ) {}

  /**
   * The edit runs before the transaction, and again if another got in first. Another app's caller
   * is refused here; what a player or a stranger may do is for the edit to check.
   */
  change<Answer>(target: Target, call: Asker, edit: Edit<Answer>): Promise<Answer> {
    return this.queue.run(target.tournamentId, async () => {
      for (let race = 0; race < MAX_RACES; race++) {
        try {
          return await this.attempt(target, call, edit);
        } catch (error) {
          if (!(error instanceof LostRace)) throw error;
        }
      }
      throw new ApiError('UNAVAILABLE', 'this tournament is changing too fast; try again');
    });
  }

  /** For the server itself. */
  changeUnasked<Answer>(tournamentId: string, edit: Edit<Answer>): Promise<Answer> {
    return this.change({ tournamentId }, { caller: NOBODY }, edit);
  }

  /** In a transaction that is already open, and so cannot start again. */
  async changeIn<Answer>(
    tx: Transaction,
    id: string,
    edit: Edit<Answer>,
    by: string | null = null,
  ): Promise<Answer> {
    const draft = this.draftOf(await this.store.lock(tx, id), tx);
    const answer = await edit(draft);
    const commit = await this.prepare(draft, by);
    await commit(tx);
    return answer;
  }

  private async attempt<Answer>(
    { tournamentId, dryRun, by }: Target,
    { caller, retryKey }: Asker,
    edit: Edit<Answer>,
  ): Promise<Answer> {
    let draft: TournamentDraft, answer: Answer, commit: Commit;
    try {
      const before = await this.store.find(tournamentId);
      if (caller.role !== 'NOBODY' && before.appId !== caller.appId)
        throw notFound('tournament', tournamentId);
      draft = this.draftOf(before);
      answer = await edit(draft);
      if (dryRun) return await this.idempotency.once(retryKey, () => Promise.resolve(answer));
      commit = await this.prepare(draft, by ?? caller.id ?? null);
    } catch (refusal) {
      // The first try of this very request may be why it is refused now.
      return this.idempotency.once<Answer>(retryKey, () => Promise.reject(refusal as Error));
    }
    const stored = await this.idempotency.once(retryKey, (tx) => commit(tx).then(() => answer));
    // A retry gets the first answer, and its own draft was never written.
    if (stored === answer) this.store.remember(draft.state);
    return stored;
  }

  /** A draft that is made outside the editor can be looked at, but never committed. */
  draftOf(before: TournamentRecord, tx?: Transaction): TournamentDraft {
    const matches = new TableMatches(this.matchStore, tx);
    return new TournamentDraft(before, matches, this.clock.date(), this.games, this.calculator);
  }

  /** Does the slow work, such as new matches' dice, so that the commit only writes. */
  private async prepare(draft: TournamentDraft, by: string | null): Promise<Commit> {
    const { revision, matches, isDeleted } = draft;
    const { before, after, difference } = revision;
    const commitMatches = await this.matchWriter.prepare(
      await matchChangesFor(revision, matches, this.games),
    );
    const authors: Authors = {
      by,
      ofResult: (table) => {
        if (table.resultSource === 'MATCH') return null;
        return table.resultSource === 'RULING' ? matches.refereeAt(table) : by;
      },
    };
    // A guest's player is made with it, and goes by its name.
    const guests = difference.entrants.flatMap(({ after: entrant }) =>
      entrant?.isGuest && entrant.playerId ? { id: entrant.playerId, name: entrant.name } : [],
    );
    return async (tx) => {
      if (after === before && !isDeleted) return;
      if (!(await saveRevision(tx, revision, authors))) throw new LostRace();
      await this.players.saveAll(tx, after.appId, guests);
      if (!(await commitMatches(tx))) throw new LostRace();
      if (isDeleted) await deleteTournament(tx, after.id);
      else await this.outbox.announce(tx, ...announcementsOf(revision));
    };
  }
}
