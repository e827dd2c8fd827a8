import { Injectable } from '@nestjs/common';
import type { Game } from '../../core/kit/game.js';
import { hasEnded } from '../../core/play/match.js';
import { GameRegistry } from '../matches/game-registry.js';
import type { MatchRecord } from '../matches/match-record.js';
import { MatchStore } from '../matches/storage/match-store.js';
import type { Transaction } from '../platform/database/database.js';
import { Outbox } from '../platform/outbox.js';
import { ForfeitedMatches } from '../tournaments/forfeited-matches.js';
import { type BoardRecord, type BoardSeat, Ledger } from './ledger.js';
import {
  countSeats,
  emptyRecord,
  hasUsualRules,
  isContest,
  type Result,
  withSeat,
} from './tally.js';
import { isWalkover } from './walkover.js';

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
      .filter(({ state }) => hasEnded(state) && isContest(state))
      .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
    const seasons = await seasonsOf(tx, matches);
    const forfeited = await this.forfeits.among(tx, matches);
    const inGames: Result[] = [];
    const inSeasons: Result[] = [];
    for (const match of matches) {
      const season = seasons.get(match.id);
      // A match of an unrated queue counts nowhere.
      const countsInGame = (season || !match.queueId) && hasUsualRules(match, this.games);
      if (!season && !countsInGame) continue;
      const counted = forfeited.has(match.id) ? asVoid(match) : match;
      const result = { ...counted, isWalkover: await isWalkover(this.store, tx, counted.state) };
      if (countsInGame) inGames.push({ ...result, board: match.game });
      if (season) inSeasons.push({ ...result, board: season });
    }
    await this.enter(tx, Ledger.games, inGames);
    await this.enter(tx, Ledger.seasons, inSeasons);
  }

  private async enter(tx: Transaction, ledger: Ledger, results: Result[]): Promise<void> {
    if (results.length === 0) return;
    const players = results.flatMap(({ state }) => state.seats.map(({ player }) => player));
    const stored = await ledger.recordsOf(tx, players);
    const records = new Map(stored.map((record) => [keyOf(record.playerId, record.board), record]));
    const counted = await ledger.seatsIn(
      tx,
      results.map(({ id }) => id),
    );
    const earlier = new Map(counted.map((seat) => [keyOf(seat.matchId, seat.playerId), seat]));
    const seats = results.flatMap((result) =>
      recount(result, this.games.rulesOf(result.state.setup), records, earlier),
    );
    const unchanged = new Set(stored);
    await ledger.save(
      tx,
      seats,
      [...records.values()].filter((record) => !unchanged.has(record)),
    );
    for (const seat of counted) await ledger.findBestScoreAgain(tx, seat);
  }
}

async function seasonsOf(tx: Transaction, matches: MatchRecord[]): Promise<Map<string, string>> {
  const ids = matches.flatMap(({ id, queueId }) => (queueId ? id : []));
  if (ids.length === 0) return new Map();
  const rows = await tx.seasonMatch.findMany({ where: { matchId: { in: ids } } });
  return new Map(rows.map(({ matchId, seasonId }) => [matchId, seasonId]));
}

/** A match with a forfeit counts for nobody, as a void one does. */
function asVoid(match: MatchRecord): MatchRecord {
  return { ...match, state: { ...match.state, status: 'VOID' } };
}

function recount(
  result: Result,
  rules: Game,
  records: Map<string, BoardRecord>,
  earlier: Map<string, BoardSeat>,
): BoardSeat[] {
  const players = result.state.seats.map(({ player, faces }) => {
    const record = records.get(keyOf(player, result.board)) ?? emptyRecord(player, result);
    const old = earlier.get(keyOf(result.id, player));
    return {
      faces,
      record: old ? withSeat(record, old, faces, -1) : record,
      skill: old ? { mu: old.muBefore, sigma: old.sigmaBefore } : record,
    };
  });
  const seats = countSeats(
    result,
    rules,
    players.map(({ skill }) => skill),
  );
  players.forEach(({ record, faces }, index) => {
    const seat = seats[index] as BoardSeat;
    records.set(keyOf(seat.playerId, result.board), withSeat(record, seat, faces, 1));
  });
  return seats;
}
