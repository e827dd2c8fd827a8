// A real witness in this process: on the embedded database, or on PostgreSQL under `test:full`.
import { randomBytes } from 'node:crypto';
import { createDatabase } from '../../scripts/local-postgres.mjs';
import { openDatabase } from '../../src/server/platform/database/open.js';
import { launchWitness } from '../../src/witness/launch.js';
import { dropUnfinished } from '../../src/witness/restore.js';
import { readWitnessSettings } from '../../src/witness/settings.js';
import { borrowDatabase } from './databases.js';

const POSTGRES = process.env.TEST_DATABASE_URL;

async function newDatabase() {
  if (!POSTGRES) return borrowDatabase();
  const { db, close } = await openDatabase({ databaseUrl: await createDatabase(POSTGRES) });
  return { db, giveBack: close };
}

export class TestWitness {
  token = randomBytes(20).toString('hex');
  env = {
    PORT: '0',
    ROLLBOOK_MASTER_KEY: randomBytes(32).toString('hex'),
    ROLLBOOK_WITNESS_TOKEN: this.token,
    ROLLBOOK_RATE_LIMIT: '0',
    ROLLBOOK_LOG_LEVEL: 'error',
  };

  /** A database takes seconds to make, so witnesses of different matches may share `db`. */
  async start(overrides, db) {
    Object.assign(this, db ? { db } : await newDatabase());
    await this.resume(overrides);
    return this;
  }

  /** Stops listening, keeping the database. */
  async pause() {
    await this.running?.close();
    this.running = undefined;
  }

  /** Starts on the same database and port, with nothing in memory. */
  async resume(overrides) {
    const settings = readWitnessSettings({ ...this.env, ...overrides });
    this.running = await launchWitness(settings, async () => ({ db: this.db, close: () => {} }));
    ({ url: this.url, key: this.key } = this.running);
    this.env = { ...this.env, ...overrides, PORT: new URL(this.url).port };
  }

  async restart(overrides) {
    await this.pause();
    await this.resume(overrides);
  }

  async stop() {
    await this.pause();
    await this.giveBack?.();
  }

  /** Gives `{status, body, headers}`. With a body it is a POST. */
  async ask(path, body, token = this.token) {
    const response = await fetch(this.url + path, {
      method: body ? 'POST' : 'GET',
      headers: body && { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    return { status: response.status, body: await response.json(), headers: response.headers };
  }

  async keys() {
    return (await this.ask('/.well-known/jwks.json')).body;
  }

  /** Undefined if it has none. */
  async record(matchId) {
    const { status, body } = await this.ask(`/v1/witness/matches/${matchId}`);
    return status === 200 ? body : undefined;
  }

  dropUnfinished() {
    return dropUnfinished(this.db);
  }
}

/** One witness, with an empty database, for a file's tests. `overrides` are environment variables. */
export function useWitness(overrides) {
  const witness = new TestWitness();
  beforeAll(() => witness.start(overrides));
  afterAll(() => witness.stop());
  return witness;
}
