import type { EventEmitter } from 'node:events';
import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { type Prisma, PrismaClient } from '../../generated/prisma/client.js';

/** Inside a transaction use only this: the embedded database has one connection, and would deadlock. */
export type Transaction = Prisma.TransactionClient;

export type Query = <Row extends object>(text: string, values: unknown[]) => Promise<Row[]>;

export function queryIn(tx: Transaction): Query {
  return (text, values) => tx.$queryRawUnsafe(text, ...values);
}

/** An array parameter of ids, hashes or numbers: the driver would escape thousands one by one. */
export function arrayOf(elements: (string | number | boolean)[]): string {
  return `{${elements.join()}}`;
}

export interface Pools {
  pool: pg.Pool;
  /** Where a statement does not wait behind the others, and is planned once. */
  hotPool: { query<Row extends object>(query: pg.QueryConfig): Promise<pg.QueryResult<Row>> };
  /** Where the tables are, if not in `public`. */
  schema?: string;
  /** Emits `change` before the first statement to a server that has restarted or taken over. */
  server?: EventEmitter;
}

export interface Connection extends Pools {
  close: () => Promise<void>;
}

export class Database extends PrismaClient {
  private readonly statementNames = new Map<string, string>();

  constructor(private readonly pools: Pools) {
    super({
      adapter: new PrismaPg(pools.pool, { schema: pools.schema }),
      // The other formats quote a query's arguments, and errors are logged.
      errorFormat: 'minimal',
      transactionOptions: { maxWait: 30_000, timeout: 60_000 },
    });
  }

  /** For polls with long parameters: Prisma keeps its last hundred queries, debugging or not. */
  readonly plainQuery: Query = async <Row extends object>(text: string, values: unknown[]) =>
    (await this.pools.pool.query<Row>({ text, values })).rows;

  /**
   * For the few statements that every move waits for, where Prisma and planning would cost more
   * than the work. The text must be a constant that reaches all its rows through indexes, and that
   * names the columns it returns: a kept `SELECT *` fails once a newer node has added one.
   */
  readonly hotQuery: Query = async <Row extends object>(text: string, values: unknown[]) => {
    const query = { name: this.nameOf(text), text, values };
    return (await this.pools.hotPool.query<Row>(query)).rows;
  };

  /** After a failover or a restore, the database may lack what was committed before. */
  onServerChange(listener: () => void): void {
    this.pools.server?.on('change', listener);
  }

  private nameOf(text: string): string {
    const name = this.statementNames.get(text) ?? `rollbook_${this.statementNames.size}`;
    this.statementNames.set(text, name);
    return name;
  }
}
