import { EventEmitter } from 'node:events';
import type pg from 'pg';

/** A restore into the same server keeps its start time, but makes the database or the table anew. */
const IDENTITY = `
  SELECT pg_is_in_recovery() AS "isStandby",
    concat_ws(' ', pg_postmaster_start_time(), oid, to_regclass('"Entry"')::oid) AS identity
  FROM pg_database WHERE datname = current_database()`;

const READ_ONLY = '25006';

/** The server that a node writes to. Emits `change` when a new connection finds another one there. */
export class Primary extends EventEmitter {
  private identity?: string;

  /** A standby is refused: it may show old heads, and a pool would stay on it once the name had moved on. */
  async admit(client: pg.ClientBase): Promise<void> {
    const [server] = (await client.query<{ isStandby: boolean; identity: string }>(IDENTITY)).rows;
    if (server?.isStandby) {
      const error = new Error('the database is a read-only standby');
      throw Object.assign(error, { severity: 'ERROR', code: READ_ONLY });
    }
    const before = this.identity;
    this.identity = server?.identity;
    if (before !== undefined && before !== this.identity) this.emit('change');
  }
}
