import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { type Prisma, PrismaClient } from '../../generated/prisma/client.js';

/** Inside a transaction use only this: the embedded database has one connection, and would deadlock. */
export type Transaction = Prisma.TransactionClient;

export class Database extends PrismaClient {
  constructor(pool: pg.Pool) {
    super({
      adapter: new PrismaPg(pool),
      transactionOptions: { maxWait: 30_000, timeout: 60_000 },
    });
  }
}
