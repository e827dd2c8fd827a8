import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { FACES, sum } from '../../core/kit/faces.js';
import type { MatchState } from '../../core/play/match.js';
import { fairRange, frequencyTest } from '../../core/verify/fair-range.js';
import { isUnseeded } from '../../core/verify/remarks.js';
import type { OutputOf } from '../api/operation.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { Outbox } from '../platform/outbox.js';
import { fairness } from './fairness.operations.js';

type Fairness = OutputOf<typeof fairness>;

const FRESH_FOR_MS = 1000;
const BATCH_SIZE = 500;
const TOTAL = { id: 1 };
const NOTHING = [...FACES.map(() => 0), 0, 0];

/** The six faces, then whether the match is void, then whether it had no seed. */
function countsOf(match: MatchState): number[] {
  const faces = FACES.map((face) => sum(match.seats.map((seat) => seat.faces[face - 1] ?? 0)));
  return [...faces, Number(match.status === 'VOID'), Number(isUnseeded(match))];
}

/**
 * Counts server dice from the matches' snapshots, never from their logs and never during a move.
 * A match is counted when it starts, ends or is ruled on, and in between when someone asks.
 */
@Injectable()
export class FairnessService {
  /** Anyone may ask, so all who do within a second share one count. */
  private readonly latest = new LRUCache<'all', Fairness>({
    max: 1,
    ttl: FRESH_FOR_MS,
    fetchMethod: () => this.report(),
  });

  constructor(
    outbox: Outbox,
    private readonly db: Database,
    private readonly store: MatchStore,
  ) {
    outbox.subscribe('fairness', ['match.started', 'match.ended', 'match.ruled'], (tx, events) =>
      this.count(
        tx,
        events.map(({ subjectId }) => subjectId),
      ),
    );
  }

  current(): Promise<Fairness> {
    return this.latest.forceFetch('all');
  }

  private async report(): Promise<Fairness> {
    const asOf = new Date().toISOString();
    await this.countMatchesInPlay();
    const total = await this.db.fairnessTotal.findUnique({ where: TOTAL });
    const counts = total?.counts.map(Number) ?? NOTHING;
    const faces = counts.slice(0, FACES.length);
    const [voidedMatches = 0, unseededMatches = 0] = counts.slice(FACES.length);
    const dice = sum(faces);
    return {
      dice,
      faces,
      fairRange: fairRange(dice),
      ...frequencyTest(faces),
      voidedMatches,
      unseededMatches,
      asOf,
    };
  }

  private async countMatchesInPlay(): Promise<void> {
    const moved = await this.db.$queryRaw<{ id: string }[]>`
      SELECT m.id FROM "FairnessShare" s JOIN "Match" m ON m.id = s."matchId"
      WHERE s."isPlaying" AND m.seq > s.seq`;
    for (let from = 0; from < moved.length; from += BATCH_SIZE) {
      const ids = moved.slice(from, from + BATCH_SIZE).map(({ id }) => id);
      await this.db.$transaction((tx) => this.count(tx, ids));
    }
  }

  /** Brings the total up to date with these matches. Doing so twice, on any nodes, changes nothing. */
  private async count(tx: Transaction, ids: string[]): Promise<void> {
    // The lock comes first, so that no node can overwrite a newer count with an older one.
    const [{ counts }] = await tx.$queryRaw<[{ counts: bigint[] }]>`
      INSERT INTO "FairnessTotal" (id, counts) VALUES (${TOTAL.id}, ${NOTHING}::bigint[])
      ON CONFLICT (id) DO UPDATE SET id = excluded.id RETURNING counts`;
    const shares = (await this.store.findReadable(ids, tx))
      .filter(({ state }) => state.mix !== null)
      .map(({ id, state }) => ({
        matchId: id,
        seq: state.head.seq,
        isPlaying: state.status === 'PLAYING',
        counts: countsOf(state),
      }));
    if (shares.length === 0) return;

    const counted = shares.map(({ matchId }) => matchId);
    const earlier = await tx.$queryRaw<{ counts: number[] }[]>`
      DELETE FROM "FairnessShare" WHERE "matchId" = ANY(${counted}::uuid[]) RETURNING counts`;
    const totalAt = (rows: { counts: number[] }[], at: number): bigint =>
      BigInt(sum(rows.map((row) => row.counts[at] ?? 0)));
    const total = counts.map((count, at) => count + totalAt(shares, at) - totalAt(earlier, at));
    await tx.$executeRaw`
      WITH shares AS (
        INSERT INTO "FairnessShare"
        SELECT * FROM json_populate_recordset(NULL::"FairnessShare", ${JSON.stringify(shares)}::json)
      )
      UPDATE "FairnessTotal" SET counts = ${total}::bigint[] WHERE id = ${TOTAL.id}`;
  }
}
