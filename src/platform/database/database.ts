import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { type Prisma, PrismaClient } from '../../generated/prisma/client.js';

/** Inside a transaction use only this: the embedded database has one connection, and would deadlock. */
export type Transaction = Prisma.TransactionClient;

export interface Connection {
  pool: pg.Pool;
  close: () => Promise<void>;
}

/** Checks and migrates a database before anything else uses it. */
export type Prepare = (pool: pg.Pool) => Promise<void>;

export class Database extends PrismaClient {
  /** `pool` is for the one statement that is too hot for Prisma, which copies its text twice. */
  constructor(readonly pool: pg.Pool) {
    super({
      adapter: new PrismaPg(pool),
      // The other formats quote a query's arguments, and errors are logged.
      errorFormat: 'minimal',
      transactionOptions: { maxWait: 30_000, timeout: 60_000 },
    });
  }
}
