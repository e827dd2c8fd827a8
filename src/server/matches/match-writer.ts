import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable, Optional } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Entry } from '../../core/log/entry.shapes.js';
import { type Command, hasEnded } from '../../core/play/match.js';
import { Clock } from '../platform/clock.js';
import { queryIn, type Transaction } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import { KeyedQueue } from '../platform/keyed-queue.js';
import type { RetryKey } from '../platform/retry-key.js';
import { DiceScript } from './dice-script.js';
import { Draft, type DraftServices } from './draft.js';
import { GameRegistry } from './game-registry.js';
import type { MatchRecord } from './match-record.js';
import { type MatchOrder, newMatch } from './new-match.js';
import { Chains } from './secrets/chains.js';
import { type Append, appendAll } from './storage/append.js';
import { type Alongside, Appender } from './storage/appender.js';
import { MatchStore } from './storage/match-store.js';

/** Checks the caller's rights and gives the draft its commands. It may be run more than once. */
export type Plan = (draft: Draft) => Promise<void>;

export interface WriteOptions {
  retryKey?: RetryKey;
  /** Other writes that commit with the entries, or fail with them. */
  alongside?: Alongside;
}

/** A command that is committed: the match afterwards, and the entries that it appended. */
export interface Committed {
  record: MatchRecord;
  entries: Entry[];
}

/** A match to create, with its first command if any, or a command for one as it was read. */
export type MatchChange =
  | { order: MatchOrder; record?: undefined; command?: Command }
  | { order?: undefined; record: MatchRecord; command: Command };

/** Each lost race means that another node's command went through. */
const MAX_RACES = 25;

/** The one write path. Every change to every match, by anyone, is made here. */
@Injectable()
export class MatchWriter {
  /** Saves a read before each command. It may be out of date, and then the commit loses. */
  private readonly headCache = new LRUCache<string, MatchRecord>({ max: 5000 });
  private readonly services: DraftServices;
  private readonly queue = new KeyedQueue();
  private readonly listeners: ((committed: Committed) => void)[] = [];

  constructor(
    private readonly store: MatchStore,
    private readonly appender: Appender,
    private readonly chains: Chains,
    private readonly idempotency: Idempotency,
    games: GameRegistry,
    clock: Clock,
    @Optional() script?: DiceScript,
  ) {
    this.services = { games, clock, chains, store, script };
  }

  /** Hears of this node's commands once they are committed. A listener must not throw. */
  onCommit(listener: (committed: Committed) => void): void {
    this.listeners.push(listener);
  }

  /** Undefined if the order's `id` or `lobbyKey` is taken. */
  async create(
    order: MatchOrder,
    plan?: Plan,
    options: WriteOptions = {},
  ): Promise<Committed | undefined> {
    const draft = await this.draftNew(order);
    try {
      await plan?.(draft);
    } catch (refusal) {
      return this.refuseUnlessRetry(refusal, options);
    }
    return (await this.commit(null, draft, options)) ?? this.earlierCommit(options);
  }

  /**
   * Decides changes to many matches, for another module to commit in its own transaction: a
   * tournament's round, say. If that answers false, a match has moved on, and it must roll back.
   */
  async prepare(changes: MatchChange[]): Promise<(tx: Transaction) => Promise<boolean>> {
    const appends: Append[] = [];
    for (const { order, record: before, command } of changes) {
      const draft = order ? await this.draftNew(order) : new Draft(before, [], this.services);
      if (command) await draft.do(command);
      appends.push({ before: before ?? null, after: draft.record, applied: draft.applied });
      // Each may have built a chain, which other matches' moves must not all wait for.
      await nextTurn();
    }
    return async (tx) =>
      appends.length === 0 || !(await appendAll(queryIn(tx), appends)).includes(false);
  }

  execute(matchId: string, plan: Plan, options: WriteOptions = {}): Promise<Committed> {
    return this.queue.run(matchId, async () => {
      for (let race = 0; race < MAX_RACES; race++) {
        const committed =
          (await this.attempt(matchId, plan, options)) ?? (await this.earlierCommit(options));
        if (committed) return committed;
      }
      throw new ApiError('UNAVAILABLE', 'this match is changing too fast; try again');
    });
  }

  /** Undefined when it should be tried again, on the head that the database has. */
  private async attempt(
    matchId: string,
    plan: Plan,
    options: WriteOptions,
  ): Promise<Committed | undefined> {
    const cached = this.headCache.get(matchId);
    const before = cached ?? (await this.store.find(matchId));
    // Removed until a commit confirms it, so that the next try reads the database.
    this.headCache.delete(matchId);
    const draft = new Draft(before, [], this.services);
    try {
      await plan(draft);
    } catch (refusal) {
      return cached ? undefined : this.refuseUnlessRetry(refusal, options);
    }
    return this.commit(before, draft, options);
  }

  private async commit(
    before: MatchRecord | null,
    { record, applied }: Draft,
    { retryKey, alongside }: WriteOptions,
  ): Promise<Committed | undefined> {
    const won = await this.appender.commit({ before, after: record, applied, retryKey }, alongside);
    if (!won) return undefined;
    if (hasEnded(record.state)) this.chains.forget(record);
    else this.headCache.set(record.id, record);
    const committed = { record, entries: applied.map(({ entry }) => entry) };
    for (const listener of this.listeners) listener(committed);
    return committed;
  }

  /** The first try of this very command may be why it is refused now. */
  private async refuseUnlessRetry(refusal: unknown, options: WriteOptions): Promise<Committed> {
    const earlier = await this.earlierCommit(options);
    if (earlier) return earlier;
    throw refusal;
  }

  /** What the first command with this idempotency key came to, rebuilt from the log. */
  private async earlierCommit({ retryKey }: WriteOptions): Promise<Committed | undefined> {
    const earlier = retryKey && (await this.idempotency.find(retryKey));
    if (!earlier?.matchId) return undefined;
    const { replay, entries } = await this.store.replay(earlier.matchId, earlier.lastSeq ?? 0);
    const record = { ...(await this.store.find(earlier.matchId)), rematchId: null };
    return {
      record: { ...record, state: replay.match },
      entries: entries.slice(earlier.firstSeq ?? 0),
    };
  }

  private async draftNew(order: MatchOrder): Promise<Draft> {
    const { record, created } = await newMatch(order, this.services);
    return new Draft(record, [created], this.services);
  }
}
