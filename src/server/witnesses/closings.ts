import { type BeforeApplicationShutdown, Inject, Injectable } from '@nestjs/common';
import { hasEnded } from '../../core/play/match.js';
import type { MatchRecord } from '../matches/match-record.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { Background } from '../platform/background.js';
import { Clock } from '../platform/clock.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { type Logger, LOGGER } from '../platform/logger.js';
import { Outbox } from '../platform/outbox.js';
import { type Showing, Silence, WitnessExchange } from './witness-exchange.js';

const POLL_MS = 1000;
const CLOSINGS_A_POLL = 100;
/** An export this soon after the end waits for the witnesses, so that it is whole. */
const FRESH_FOR_MS = 10_000;

/** Waits of 1, 2, 4… seconds, and then of about four minutes for as long as it takes. */
const LEASE = `
  UPDATE "WitnessClosing"
  SET attempts = attempts + 1, "dueAt" = $1::timestamptz + interval '1 second' * 2 ^ least(attempts, 8)
  WHERE ("matchId", "witnessId") IN (
    SELECT "matchId", "witnessId" FROM "WitnessClosing" WHERE "dueAt" <= $1::timestamptz
    ORDER BY "dueAt" LIMIT ${CLOSINGS_A_POLL} FOR UPDATE SKIP LOCKED)
  RETURNING "matchId", "witnessId"`;

const SETTLE = `
  INSERT INTO "WitnessClosing" AS c ("matchId", "witnessId", receipt) VALUES ($1::uuid, $2::uuid, $3::text)
  ON CONFLICT ("matchId", "witnessId")
  DO UPDATE SET receipt = coalesce(c.receipt, excluded.receipt), "dueAt" = NULL`;

const keyOf = ({ id }: MatchRecord, witnessId: string): string => `${id}/${witnessId}`;

/** Has each witness of an ended match close it, and keeps their receipts. */
@Injectable()
export class Closings implements BeforeApplicationShutdown {
  /** By match and witness. */
  private readonly attempts = new Map<string, Promise<string | null>>();

  constructor(
    private readonly db: Database,
    private readonly store: MatchStore,
    private readonly exchange: WitnessExchange,
    private readonly clock: Clock,
    private readonly background: Background,
    @Inject(LOGGER) private readonly logger: Logger,
    outbox: Outbox,
  ) {
    outbox.subscribe('closings', ['match.witnessed_end'], (tx, events) =>
      this.owe(
        tx,
        events.map(({ subjectId }) => subjectId),
      ),
    );
    background.every(POLL_MS, 'closing at witnesses', () => this.startDue());
  }

  async beforeApplicationShutdown(): Promise<void> {
    await Promise.all(this.attempts.values());
  }

  start(record: MatchRecord): void {
    for (const witnessId of record.witnessIds) void this.attempt(record, witnessId);
  }

  /** Each witness's receipt for the ending, or null. */
  async of(record: MatchRecord): Promise<(string | null)[]> {
    const { id: matchId, witnessIds, state } = record;
    if (!hasEnded(state)) return [];
    // Before the read, which misses the receipt of an attempt that ends meanwhile.
    const underWay = witnessIds.map((id) => this.attempts.get(keyOf(record, id)));
    const rows = await this.db.witnessClosing.findMany({ where: { matchId } });
    const isFresh = this.clock.now() < Date.parse(state.head.at) + FRESH_FOR_MS;
    return Promise.all(
      witnessIds.map(async (id, at) => {
        const row = rows.find(({ witnessId }) => witnessId === id);
        if (row?.dueAt === null) return row.receipt;
        return isFresh ? (underWay[at] ?? this.attempt(record, id)) : null;
      }),
    );
  }

  private async owe(tx: Transaction, matchIds: string[]): Promise<void> {
    const dueAt = new Date(this.clock.now() + POLL_MS);
    const data = (await this.store.findReadable(matchIds, tx)).flatMap(({ id, witnessIds }) =>
      witnessIds.map((witnessId) => ({ matchId: id, witnessId, dueAt })),
    );
    await tx.witnessClosing.createMany({ data, skipDuplicates: true });
  }

  /** It waits for no witness, so that a slow one holds up no other. */
  private async startDue(): Promise<void> {
    const now = this.clock.iso();
    const due = await this.db.plainQuery<{ matchId: string; witnessId: string }>(LEASE, [now]);
    if (due.length === 0) return;
    const records = await this.store.findReadable(due.map(({ matchId }) => matchId));
    for (const { matchId, witnessId } of due) {
      const record = records.find(({ id }) => id === matchId);
      if (record) void this.attempt(record, witnessId);
    }
  }

  /** Never rejects. */
  private attempt(record: MatchRecord, witnessId: string): Promise<string | null> {
    if (this.background.stopping.aborted) return Promise.resolve(null);
    const key = keyOf(record, witnessId);
    const attempt =
      this.attempts.get(key) ??
      this.exchange
        .prepare(record)
        .then((showing) => this.close(showing, witnessId))
        .catch((err: unknown) => {
          this.logger.warn({ err, match: record.id }, 'a match was not closed, and will be later');
          return null;
        })
        .finally(() => this.attempts.delete(key));
    this.attempts.set(key, attempt);
    return attempt;
  }

  private async close(showing: Showing, witnessId: string): Promise<string | null> {
    const { id, witnessIds } = showing.record;
    const answer = await this.exchange.closingFrom(witnessIds.indexOf(witnessId), showing);
    if (answer instanceof Silence) {
      if (!answer.isFinal) return null;
      const about = { match: id, witness: witnessId, reason: answer.reason };
      this.logger.warn(about, 'a witness will never close a match');
    }
    const receipt = answer instanceof Silence ? null : answer;
    await this.db.hotQuery(SETTLE, [id, witnessId, receipt]);
    return receipt;
  }
}
