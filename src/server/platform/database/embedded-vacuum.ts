import { Inject, Injectable } from '@nestjs/common';
import { Background } from '../background.js';
import { SETTINGS, type Settings } from '../settings.js';
import { Database } from './database.js';

const CHECK_EVERY_MS = 60_000;
const LEAST_BYTES = 2 ** 20;

/** PGlite has no autovacuum: without this, dead rows would pile up and plans would go stale. */
@Injectable()
export class EmbeddedVacuum {
  constructor(
    private readonly db: Database,
    background: Background,
    @Inject(SETTINGS) { databaseUrl }: Settings,
  ) {
    if (!databaseUrl) background.every(CHECK_EVERY_MS, 'vacuum', () => this.vacuumGrownTables());
  }

  /** Those that are a fifth larger than when they were last vacuumed. */
  async vacuumGrownTables(): Promise<void> {
    const grown = await this.db.$queryRaw<{ name: string }[]>`
      SELECT oid::regclass::text AS name FROM pg_class
      WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace
        AND pg_relation_size(oid) > greatest(
          ${LEAST_BYTES}::int, 1.2 * relpages * current_setting('block_size')::int)`;
    for (const { name } of grown) await this.db.$executeRawUnsafe(`VACUUM ANALYZE ${name}`);
  }
}
