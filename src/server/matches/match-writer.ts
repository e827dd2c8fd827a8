import { setImmediate as nextTurn } from 'node:timers/promises';
import { Inject, Injectable, Optional } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Entry } from '../../core/log/entry.shapes.js';
import { hasEnded } from '../../core/play/match.js';
import { Clock } from '../platform/clock.js';
import { queryIn, type Transaction } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { Requester } from '../platform/requester.js';
import type { RetryKey } from '../platform/retry-key.js';
import { DiceScript } from './dice-script.js';
import { Draft, type DraftServices } from './draft.js';
import { type CommitSpan, EarlierCommits } from './earlier-commits.js';
import { GameRegistry } from './game-registry.js';
import type { MatchRecord } from './match-record.js';
import { type MatchOrder, newMatch } from './new-match.js';
import { Chains } from './secrets/chains.js';
import { type Append, appendAll, type Notice } from './storage/append.js';
import { type Alongside, Appender } from './storage/appender.js';
import { LogReader } from './storage/log-reader.js';
import { MatchStore } from './storage/match-store.js';
import { Witnessing } from './witnessing.js';

/** Checks the caller's rights and gives the draft its commands. It may be run more than once. */
export type Plan = (draft: Draft) => Promise<void>;

/** An operation's `Call` is one. */
export interface WriteOptions {
  /** Default: the server itself. */
  requester?: Requester;
  retryKey?: RetryKey;
  /** Other writes that commit with the entries, or fail with them. */
  alongside?: Alongside;
  /** For the one command that a match which has lost entries still takes: its void. */
  despiteLoss?: boolean;
}

export interface CreateOptions extends WriteOptions {
  /** Throws to refuse the match. */
  check?: () => Promise<void>;
  /** Its first commands. */
  plan?: Plan;
}

/** A command that is committed: the match afterwards, and the entries that it appended. */
export interface Committed {
  record: MatchRecord;
  entries: Entry[];
}

/** A match to create, with its first commands, or commands for one as it was read. */
export type MatchChange =
  | { order: MatchOrder; record?: undefined; plan: Plan }
  | { order?: undefined; record: MatchRecord; plan: Plan };

/** What to announce with a command. It is asked at every move, so it must be quick. */
type Announcer = (before: MatchRecord | null, after: MatchRecord) => Notice[];

/** A plan throws it when someone else got there first. Whoever did will see to what follows. */
export class Overtaken extends Error {}

const theServer = (): Requester => new Requester('server');

/** Each lost race means that another node's command went through. */
const MAX_RACES = 25;
/** Of a round's matches, so that it does not wait for each witness's answer in turn. */
const WITNESSED_AT_ONCE = 16;

/** The one write path. Every change to every match, by anyone, is made here. */
@Injectable()
export class MatchWriter {
  /** Saves a read before each command. It may be out of date, and then the commit loses. */
  private readonly headCache = new LRUCache<string, MatchRecord>({
    // Not `max`: it reserves all the slots, and wipes them each time the cache falls empty.
    maxSize: 5000,
    sizeCalculation: () => 1,
  });
  private readonly services: DraftServices;
  private readonly queue = new KeyedQueue();
  private readonly listeners: ((committed: Committed) => void)[] = [];
  private readonly announcers: Announcer[] = [];

  constructor(
    private readonly store: MatchStore,
    private readonly appender: Appender,
    private readonly chains: Chains,
    private readonly earlier: EarlierCommits,
    logs: LogReader,
    games: GameRegistry,
    clock: Clock,
    @Inject(Witnessing) witnessing: DraftServices['witnessing'],
    @Optional() script?: DiceScript,
  ) {
    this.services = { games, clock, chains, logs, witnessing, script };
  }

  /** Hears of this node's commands once they are committed. A listener must not throw. */
  onCommit(listener: (committed: Committed) => void): void {
    this.listeners.push(listener);
  }

  /** Its notices go into the outbox in the command's own commit. */
  announceWith(announcer: Announcer): void {
    this.announcers.push(announcer);
  }

  /** Undefined if the order's `id` or `lobbyKey` is taken. */
  async create(
    order: MatchOrder,
    { check, plan, ...options }: CreateOptions = {},
  ): Promise<Committed | undefined> {
    // Both come before the chain, which is most of the work.
    const earlier = await this.earlierCommit(options);
    if (earlier) return earlier;
    await check?.();
    const draft = await this.draftNew(order, options.requester);
    await plan?.(draft);
    return (await this.commit(null, draft, options)) ?? this.earlierCommit(options);
  }

  /**
   * Decides changes to many matches, for another module to commit in its own transaction: a
   * tournament's round, say. If that answers false, a match has moved on, and it must roll back.
   */
  async prepare(changes: MatchChange[]): Promise<(tx: Transaction) => Promise<boolean>> {
    const atOnce = changes.some(({ order }) => order?.witnesses?.length) ? WITNESSED_AT_ONCE : 1;
    const decided: Promise<Append>[] = [];
    for (const change of changes) {
      await decided.at(-atOnce);
      const append = this.decide(change);
      // It may fail while an earlier one is awaited, and is then thrown in its own turn.
      append.catch(() => {});
      decided.push(append);
      // Each builds a chain. In between, other matches move, and its witness builds the other.
      await nextTurn();
    }
    const appends = await Promise.all(decided);
    return async (tx) =>
      appends.length === 0 || !(await appendAll(queryIn(tx), appends)).includes(false);
  }

  async execute(matchId: string, plan: Plan, options: WriteOptions = {}): Promise<Committed> {
    const result = await this.queue.run(matchId, async () => {
      for (let race = 0; race < MAX_RACES; race++) {
        const found =
          (await this.attempt(matchId, plan, options)) ??
          (await this.earlier.spanOf(options.retryKey));
        if (found) return found;
      }
      throw new ApiError('UNAVAILABLE', 'this match is changing too fast; try again');
    });
    // Outside the queue, or one player's retries could hold up the other's moves.
    if ('record' in result) return result;
    return this.earlier.recall(result, options.requester ?? theServer());
  }

  /** Only onto the record's own head, so that it happens once among all nodes. Undefined if overtaken. */
  async executeAt(
    { id, state }: MatchRecord,
    plan: Plan,
    options?: WriteOptions,
  ): Promise<Committed | undefined> {
    const ifUnmoved: Plan = (draft) => {
      if (draft.match.head.hash !== state.head.hash) throw new Overtaken();
      return plan(draft);
    };
    try {
      return await this.execute(id, ifUnmoved, options);
    } catch (error) {
      if (error instanceof Overtaken) return undefined;
      throw error;
    }
  }

  private async decide({ order, record: before, plan }: MatchChange): Promise<Append> {
    const draft = order
      ? await this.draftNew(order)
      : new Draft(before, [], this.services, theServer());
    await plan(draft);
    return this.appendOf(before ?? null, draft);
  }

  /** Undefined when it should be tried again, on the head that the database has. */
  private async attempt(
    matchId: string,
    plan: Plan,
    options: WriteOptions,
  ): Promise<Committed | CommitSpan | undefined> {
    const { heads } = this.store;
    const kept = this.headCache.get(matchId);
    const cached = kept && heads.isNewest(kept.state) ? kept : undefined;
    const before = cached ?? (await this.store.find(matchId));
    // Removed until a commit confirms it, so that the next try reads the database.
    this.headCache.delete(matchId);
    if (heads.isInDoubt(matchId) && !options.despiteLoss) await heads.refuseIfLost(matchId);
    const draft = new Draft(before, [], this.services, options.requester ?? theServer());
    try {
      await plan(draft);
    } catch (refusal) {
      if (cached) return undefined;
      // The first try of this very command may be why it is refused now.
      const earlier = await this.earlier.spanOf(options.retryKey);
      if (earlier) return earlier;
      throw refusal;
    }
    return this.commit(before, draft, options);
  }

  private async commit(
    before: MatchRecord | null,
    draft: Draft,
    { retryKey, alongside }: WriteOptions,
  ): Promise<Committed | undefined> {
    const { record, applied } = draft;
    const { moment } = this.store.heads;
    const won = await this.appender.commit(this.appendOf(before, draft, retryKey), alongside);
    if (!won) return undefined;
    this.store.heads.note(record.state, moment);
    if (hasEnded(record.state)) this.chains.forget(record);
    else this.headCache.set(record.id, record);
    const committed = { record, entries: applied.map(({ entry }) => entry) };
    for (const listener of this.listeners) listener(committed);
    return committed;
  }

  private appendOf(
    before: MatchRecord | null,
    { record: after, applied }: Draft,
    retryKey?: RetryKey,
  ): Append {
    const notices = this.announcers.flatMap((announce) => announce(before, after));
    return { before, after, applied, retryKey, notices };
  }

  private async earlierCommit(options: WriteOptions): Promise<Committed | undefined> {
    const span = await this.earlier.spanOf(options.retryKey);
    return span && this.earlier.recall(span, options.requester ?? theServer());
  }

  private async draftNew(order: MatchOrder, requester = theServer()): Promise<Draft> {
    const { record, created } = await newMatch(order, this.services, requester);
    return new Draft(record, [created], this.services, requester);
  }
}
