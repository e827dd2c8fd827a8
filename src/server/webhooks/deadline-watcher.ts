import { Injectable } from '@nestjs/common';
import type { DeadlineWatch } from '../generated/prisma/client.js';
import { extendedDeadlineOf } from '../matches/match-clock.js';
import type { MatchRecord } from '../matches/match-record.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { Background } from '../platform/background.js';
import { Clock } from '../platform/clock.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { type Announcement, Outbox, type OutboxEvent } from '../platform/outbox.js';
import { turnOf } from './player-notices.js';

const POLL_MS = 500;
const MATCHES_A_POLL = 200;
/** A deadline is near when this much of the time for a move is left, or a day if that is less. */
const NEAR_FRACTION = 1 / 4;
const A_DAY_MS = 24 * 60 * 60 * 1000;
const LONGEST_RECHECK_MS = 60_000;

const ANY_DUE = 'SELECT FROM "DeadlineWatch" WHERE "checkAt" <= $1::timestamptz LIMIT 1';

/**
 * Announces `match.deadline_near`. A deadline only ever moves later, so no move need tell it:
 * it looks at a match when the deadline that it last saw would be near.
 */
@Injectable()
export class DeadlineWatcher {
  constructor(
    private readonly db: Database,
    private readonly store: MatchStore,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    background: Background,
  ) {
    outbox.subscribe('deadlines', ['match.turn'], (tx, events) => this.watch(tx, events));
    background.every(POLL_MS, 'deadline warnings', () => this.checkDue());
  }

  /** Answers whether more are due. */
  async checkDue(): Promise<boolean> {
    const now = this.clock.date();
    if ((await this.db.hotQuery(ANY_DUE, [now.toISOString()])).length === 0) return false;
    return this.db.$transaction(async (tx) => {
      const due = await tx.$queryRaw<DeadlineWatch[]>`
        DELETE FROM "DeadlineWatch" WHERE "matchId" = ANY(ARRAY(
          SELECT "matchId" FROM "DeadlineWatch" WHERE "checkAt" <= ${now.toISOString()}::timestamptz
          ORDER BY "checkAt" LIMIT ${MATCHES_A_POLL} FOR UPDATE SKIP LOCKED))
        RETURNING *`;
      const warnedOf = new Map(due.map((watch) => [watch.matchId, watch.warnedOf]));
      const checks = (await this.store.findReadable([...warnedOf.keys()], tx))
        .filter(({ state }) => state.status === 'PLAYING' && state.setup.moveSeconds !== null)
        .map((record) => check(record, warnedOf.get(record.id) ?? null, now.getTime()));
      await tx.deadlineWatch.createMany({ data: checks.map(({ next }) => next) });
      await this.outbox.announce(tx, ...checks.flatMap(({ warning }) => warning ?? []));
      return due.length === MATCHES_A_POLL;
    });
  }

  private async watch(tx: Transaction, turns: OutboxEvent[]): Promise<void> {
    const asking = await tx.webhook.findMany({
      where: {
        appId: { in: turns.map(({ appId }) => appId) },
        events: { has: 'match.deadline_near' },
      },
      select: { appId: true },
    });
    const ids = turns
      .filter((turn) => asking.some(({ appId }) => appId === turn.appId))
      .map(({ subjectId }) => subjectId);
    if (ids.length === 0) return;
    const data = ids.sort().map((matchId) => ({ matchId, checkAt: this.clock.date() }));
    await tx.deadlineWatch.createMany({ data, skipDuplicates: true });
  }
}

function check(
  record: MatchRecord,
  warnedOf: string | null,
  now: number,
): { next: DeadlineWatch; warning?: Announcement } {
  const { id: matchId, appId, state } = record;
  const nearMs = Math.min((state.setup.moveSeconds ?? 0) * 1000 * NEAR_FRACTION, A_DAY_MS);
  const againAt = (time: number): DeadlineWatch => ({ matchId, warnedOf, checkAt: new Date(time) });
  const details = turnOf(record);
  const deadline = extendedDeadlineOf(record) ?? now;
  // Paused, or a bot, a witness or the clock is at work, and may be done at any moment.
  if (!details || record.pausedAt || deadline <= now) {
    return { next: againAt(now + Math.min(nearMs / 2, LONGEST_RECHECK_MS)) };
  }
  if (now < deadline - nearMs) return { next: againAt(deadline - nearMs) };
  if (warnedOf === state.waitingSince) return { next: againAt(deadline) };
  return {
    next: { ...againAt(deadline), warnedOf: state.waitingSince },
    warning: { topic: 'match.deadline_near', appId, subjectId: matchId, details },
  };
}
