import { Injectable } from '@nestjs/common';
import type { Refusal } from '../../core/kit/refusal.js';
import { MAX_SEATS_IN_ALL } from '../../core/tournaments/limits.js';
import { seatCountOf } from '../../core/tournaments/model.js';
import type { TournamentState } from '../../core/tournaments/state.js';
import type { Call } from '../api/operation.js';
import { GameRegistry } from '../matches/game-registry.js';
import { MatchWriter } from '../matches/match-writer.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { Clock } from '../platform/clock.js';
import type { Transaction } from '../platform/database/database.js';
import { accepted, ApiError, notFound } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { showChanges } from './api/changes.view.js';
import type { Changes } from './api/history.shapes.js';
import type { Organiser } from './api/tournament.inputs.js';
import { Calculator } from './calculator.js';
import { revise, type Revision } from './storage/revision.js';
import { saveRevision } from './storage/save.js';
import type { TournamentRecord } from './storage/tournament-record.js';
import { TournamentStore } from './storage/tournament-store.js';
import { TableMatches } from './table-matches.js';

type Awaitable<T> = T | Promise<T>;

export interface Edit<Answer> {
  /** What the tournament is to be. It writes nothing, and may be run more than once. */
  edit(before: TournamentRecord, matches: TableMatches): Awaitable<TournamentState | Refusal>;
  /** Plain data, which a retry gets again. */
  answer(
    after: TournamentRecord,
    changes: () => Promise<Changes>,
    before: TournamentRecord,
  ): Awaitable<Answer>;
  /** Answer as if, and store nothing. */
  dryRun?: boolean;
}

interface Prepared<Answer> {
  commit(tx: Transaction): Promise<Answer>;
}

/** Each lost race means that another change went through. */
const MAX_RACES = 25;

class LostRace extends Error {}

/**
 * An organiser's one way to change a tournament. All the work is done before the transaction,
 * which only writes, and only if the tournament is still as it was read.
 */
@Injectable()
export class TournamentEditor {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly store: TournamentStore,
    private readonly calculator: Calculator,
    private readonly idempotency: Idempotency,
    private readonly matchStore: MatchStore,
    private readonly matchWriter: MatchWriter,
    private readonly games: GameRegistry,
    private readonly clock: Clock,
  ) {}

  change<Answer>(id: string, call: Call<Organiser>, edit: Edit<Answer>): Promise<Answer> {
    return this.queue.run(id, async () => {
      for (let race = 0; race < MAX_RACES; race++) {
        let committed: TournamentRecord | undefined;
        const prepared = this.prepare(id, call, edit, (after) => (committed = after));
        // A refusal waits for the idempotency key: the first try may be why it is refused now.
        await Promise.allSettled([prepared]);
        try {
          const answer = await this.idempotency.once(call.retryKey, async (tx) =>
            (await prepared).commit(tx),
          );
          if (committed) this.store.remember(committed);
          return answer;
        } catch (error) {
          if (!(error instanceof LostRace)) throw error;
        }
      }
      throw new ApiError('UNAVAILABLE', 'this tournament is changing too fast; try again');
    });
  }

  private async prepare<Answer>(
    id: string,
    { caller }: Call<Organiser>,
    edit: Edit<Answer>,
    onSaved: (after: TournamentRecord) => void,
  ): Promise<Prepared<Answer>> {
    const before = await this.store.find(id);
    if (before.appId !== caller.appId) throw notFound('tournament', id);
    const matches = new TableMatches(this.matchStore);
    const edited = accepted(await edit.edit(before, matches));
    if (seatCountOf(edited) > MAX_SEATS_IN_ALL) {
      const most = MAX_SEATS_IN_ALL.toLocaleString('en');
      throw new ApiError(
        'TOO_LARGE',
        `a tournament may hold ${most} seats at most, over all rounds`,
      );
    }
    const revision = revise(before, edited, caller.id, this.clock.date());
    const answer = await edit.answer(revision.after, () => this.changesOf(revision), before);
    if (edit.dryRun) return { commit: () => Promise.resolve(answer) };

    const commitMatches = await this.matchWriter.prepare(
      await matches.changesFor(revision, this.games),
    );
    return {
      commit: async (tx) => {
        if (!(await saveRevision(tx, revision)) || !(await commitMatches(tx))) throw new LostRace();
        onSaved(revision.after);
        return answer;
      },
    };
  }

  private async changesOf(revision: Revision): Promise<Changes> {
    const [was, is] = await Promise.all([
      this.calculator.standings(revision.before),
      this.calculator.standings(revision.after),
    ]);
    return showChanges(revision, was, is);
  }
}
