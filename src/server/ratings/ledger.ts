// The tables of records. A game's board and a season's are kept alike, each kind in its own.
import { NIL } from 'uuid';
import { type PlayerRecord, type CountedSeat, Prisma } from '../generated/prisma/client.js';
import type { Transaction } from '../platform/database/database.js';

/** `board` is a game's id, or a season's. */
export type BoardRecord = Omit<PlayerRecord, 'game'> & { board: string };
export type BoardSeat = Omit<CountedSeat, 'game'> & { board: string };

/** The rows of a leaderboard that come after this one. */
export interface Below {
  rating: string;
  playerId: string;
  count: number;
}

const SEATS_A_PAGE = 5000;

export class Ledger {
  static readonly games = new Ledger('PlayerRecord', 'CountedSeat', 'game');
  static readonly seasons = new Ledger('SeasonRecord', 'SeasonSeat', 'seasonId');

  private readonly records: Prisma.Sql;
  private readonly seats: Prisma.Sql;
  private readonly board: Prisma.Sql;

  private constructor(
    records: string,
    seats: string,
    private readonly column: string,
  ) {
    this.records = Prisma.raw(`"${records}"`);
    this.seats = Prisma.raw(`"${seats}"`);
    this.board = Prisma.raw(`"${column}"`);
  }

  recordsOf(tx: Transaction, playerIds: string[]): Promise<BoardRecord[]> {
    return tx.$queryRaw`
      SELECT *, ${this.board}::text AS board FROM ${this.records}
      WHERE "playerId" = ANY(${playerIds}::uuid[])`;
  }

  seatsIn(tx: Transaction, matchIds: string[]): Promise<BoardSeat[]> {
    return tx.$queryRaw`
      SELECT *, ${this.board}::text AS board FROM ${this.seats}
      WHERE "matchId" = ANY(${matchIds}::uuid[])`;
  }

  /** All of a player's, oldest first, a page at a time. */
  async *seatsOf(db: Transaction, playerId: string): AsyncIterable<object[]> {
    for (let after: string | undefined = NIL; after;) {
      const page: { matchId: string }[] = await db.$queryRaw`
        SELECT * FROM ${this.seats} WHERE "playerId" = ${playerId}::uuid AND "matchId" > ${after}::uuid
        ORDER BY "matchId" LIMIT ${SEATS_A_PAGE}`;
      yield page;
      after = page[SEATS_A_PAGE - 1]?.matchId;
    }
  }

  /** Best first, without players who are banned or were erased. */
  ranking(
    db: Transaction,
    { appId, board }: Pick<BoardRecord, 'appId' | 'board'>,
    { rating, playerId, count }: Below,
  ): Promise<(Omit<BoardRecord, 'board'> & { name: string })[]> {
    return db.$queryRaw`
      SELECT r.*, p.name FROM ${this.records} r JOIN "Player" p ON p.id = r."playerId"
      WHERE r."appId" = ${appId}::uuid AND r.${this.board} = ${board} AND r.played > 0
        AND p."erasedAt" IS NULL AND p."bannedAt" IS NULL
        AND (r.rating, r."playerId") < (${rating}::float8, ${playerId}::uuid)
      ORDER BY r.rating DESC, r."playerId" DESC LIMIT ${count}`;
  }

  async save(tx: Transaction, seats: BoardSeat[], records: BoardRecord[]): Promise<void> {
    await tx.$executeRaw`
      WITH seats AS (
        INSERT INTO ${this.seats}
        SELECT * FROM json_populate_recordset(NULL::${this.seats}, ${this.asJson(seats)}::json)
        ON CONFLICT ("matchId", "playerId") DO UPDATE SET (place, score, "muAfter", "sigmaAfter") =
          (excluded.place, excluded.score, excluded."muAfter", excluded."sigmaAfter")
      )
      INSERT INTO ${this.records}
      SELECT * FROM json_populate_recordset(NULL::${this.records}, ${this.asJson(records)}::json)
      ON CONFLICT ("playerId", ${this.board}) DO UPDATE
      SET (played, won, "bestScore", mu, sigma, rating, faces) =
        (excluded.played, excluded.won, excluded."bestScore", excluded.mu, excluded.sigma,
         excluded.rating, excluded.faces)`;
  }

  /** A ruling may have taken away the score that was the best. */
  async findBestScoreAgain(tx: Transaction, { playerId, board }: BoardSeat): Promise<void> {
    const theirs = Prisma.sql`"playerId" = ${playerId}::uuid AND ${this.board} = ${board}`;
    await tx.$executeRaw`
      UPDATE ${this.records}
      SET "bestScore" = (SELECT max(score) FROM ${this.seats} WHERE ${theirs} AND place IS NOT NULL)
      WHERE ${theirs}`;
  }

  private asJson(rows: { board: string }[]): string {
    return JSON.stringify(rows.map(({ board, ...row }) => ({ ...row, [this.column]: board })));
  }
}
