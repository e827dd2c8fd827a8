import { Injectable } from '@nestjs/common';
import type { Game } from '../../core/kit/game.js';
import { hasEnded } from '../../core/play/match.js';
import type { CountedSeat, PlayerRecord } from '../generated/prisma/client.js';
import { GameRegistry } from '../matches/game-registry.js';
import type { MatchRecord } from '../matches/match-record.js';
import { MatchStore } from '../matches/storage/match-store.js';
import type { Transaction } from '../platform/database/database.js';
import { Outbox } from '../platform/outbox.js';
import { ForfeitedMatches } from '../tournaments/forfeited-matches.js';
import { countSeats, countsForRecords, emptyRecord, withSeat } from './tally.js';

const keyOf = (...parts: string[]): string => parts.join('/');

/** Keeps records in step with endings and rulings, off the write path. */
@Injectable()
export class RatingUpdater {
  constructor(
    outbox: Outbox,
    private readonly store: MatchStore,
    private readonly games: GameRegistry,
    private readonly forfeits: ForfeitedMatches,
  ) {
    outbox.subscribe('ratings', ['match.ended', 'match.ruled', 'match.forfeited'], (tx, events) =>
      this.count(
        tx,
        events.map(({ subjectId }) => subjectId),
      ),
    );
  }

  /** Whatever was counted for these matches before is replaced, so the order of events is no matter. */
  private async count(tx: Transaction, ids: string[]): Promise<void> {
    // A rating depends on the one before it, so nodes take turns.
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('rollbook: records'))`;
    const matches = (await this.store.findAll(ids, tx))
      .filter((match) => hasEnded(match.state) && countsForRecords(match, this.games))
      .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
    if (matches.length === 0) return;

    const players = matches.flatMap(({ state }) => state.seats.map(({ player }) => player));
    const stored = await tx.playerRecord.findMany({ where: { playerId: { in: players } } });
    const records = new Map(stored.map((record) => [keyOf(record.playerId, record.game), record]));
    const counted = await tx.countedSeat.findMany({ where: { matchId: { in: ids } } });
    const earlier = new Map(counted.map((seat) => [keyOf(seat.matchId, seat.playerId), seat]));
    const forfeited = await this.forfeits.among(tx, matches);
    const seats = matches.flatMap((match) =>
      recount(
        forfeited.has(match.id) ? asVoid(match) : match,
        this.games.rulesOf(match.state.setup),
        records,
        earlier,
      ),
    );
    await save(tx, seats, [...records.values()]);
    for (const seat of counted) await findBestScoreAgain(tx, seat);
  }
}

/** A match with a forfeit counts for nobody, as a void one does. */
function asVoid(match: MatchRecord): MatchRecord {
  return { ...match, state: { ...match.state, status: 'VOID' } };
}

function recount(
  match: MatchRecord,
  rules: Game,
  records: Map<string, PlayerRecord>,
  earlier: Map<string, CountedSeat>,
): CountedSeat[] {
  const players = match.state.seats.map(({ player, faces }) => {
    const record = records.get(keyOf(player, match.game)) ?? emptyRecord(player, match);
    const old = earlier.get(keyOf(match.id, player));
    return {
      faces,
      record: old ? withSeat(record, old, faces, -1) : record,
      skill: old ? { mu: old.muBefore, sigma: old.sigmaBefore } : record,
    };
  });
  const seats = countSeats(
    match,
    rules,
    players.map(({ skill }) => skill),
  );
  players.forEach(({ record, faces }, index) => {
    const seat = seats[index] as CountedSeat;
    records.set(keyOf(seat.playerId, match.game), withSeat(record, seat, faces, 1));
  });
  return seats;
}

async function save(tx: Transaction, seats: CountedSeat[], records: PlayerRecord[]): Promise<void> {
  await tx.$executeRaw`
    WITH seats AS (
      INSERT INTO "CountedSeat"
      SELECT * FROM json_populate_recordset(NULL::"CountedSeat", ${JSON.stringify(seats)}::json)
      ON CONFLICT ("matchId", "playerId") DO UPDATE SET (place, score, "muAfter", "sigmaAfter") =
        (excluded.place, excluded.score, excluded."muAfter", excluded."sigmaAfter")
    )
    INSERT INTO "PlayerRecord"
    SELECT * FROM json_populate_recordset(NULL::"PlayerRecord", ${JSON.stringify(records)}::json)
    ON CONFLICT ("playerId", game) DO UPDATE SET (played, won, "bestScore", mu, sigma, rating, faces) =
      (excluded.played, excluded.won, excluded."bestScore", excluded.mu, excluded.sigma,
       excluded.rating, excluded.faces)`;
}

/** A ruling may have taken away the score that was the best. */
async function findBestScoreAgain(tx: Transaction, { playerId, game }: CountedSeat): Promise<void> {
  const best = await tx.countedSeat.findFirst({
    where: { playerId, game, place: { not: null } },
    orderBy: { score: 'desc' },
  });
  await tx.playerRecord.updateMany({
    where: { playerId, game },
    data: { bestScore: best?.score ?? null },
  });
}
