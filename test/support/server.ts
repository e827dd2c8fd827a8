// A real server in this process: on the embedded database, or on PostgreSQL under `test:full`.
import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createDatabase } from '../../scripts/local-postgres.mjs';
import { createApp } from '../../src/server/identity/apps.js';
import { Database } from '../../src/server/platform/database/database.js';
import { readSettings } from '../../src/server/platform/settings.js';
import { partsOf } from '../../src/server/built-in-games.js';
import { launch } from '../../src/server/launch.js';
import { Client } from './client.js';

/** A data folder with a blank embedded database. Making one takes seconds, so it is copied. */
export async function newDataFolder() {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const blank = join(tmpdir(), `rollbook-blank-${manifest.dependencies['@electric-sql/pglite']}`);
  if (!existsSync(join(blank, 'PG_VERSION'))) {
    const { PGlite } = await import('@electric-sql/pglite');
    const draft = mkdtempSync(`${blank}-`);
    await (await PGlite.create(draft)).close();
    if (existsSync(blank)) rmSync(draft, { recursive: true });
    else renameSync(draft, blank);
  }
  const folder = mkdtempSync(join(tmpdir(), 'rollbook-test-'));
  cpSync(blank, join(folder, 'database'), { recursive: true });
  return folder;
}

/** The settings of a server with an empty database of its own. */
export async function newEnvironment(overrides = {}) {
  const postgres = process.env.TEST_DATABASE_URL;
  return {
    PORT: '0',
    ROLLBOOK_MASTER_KEY: randomBytes(32).toString('hex'),
    ROLLBOOK_APP_KEY: randomBytes(20).toString('hex'),
    ROLLBOOK_RATE_LIMIT: '0',
    ROLLBOOK_LOG_LEVEL: 'error',
    ...(postgres
      ? { DATABASE_URL: await createDatabase(postgres) }
      : { ROLLBOOK_DATA_DIR: await newDataFolder() }),
    ...overrides,
  };
}

export class TestServer {
  otherNodes = [];

  /** `extensions` are the `games` and `modules` of `startServer`. */
  constructor(extensions = {}) {
    this.extensions = extensions;
  }

  async start(overrides) {
    this.env = await newEnvironment(overrides);
    await this.resume();
    this.publishable = this.as(this.running.firstApp.publishableKey);
    return this;
  }

  /** Stops, keeping the database. */
  async pause() {
    for (const node of this.otherNodes.splice(0)) await node.pause();
    await this.running?.close();
    this.running = undefined;
  }

  /** Starts on the same database and port. */
  async resume(overrides, open) {
    const settings = readSettings({ ...this.env, ...overrides });
    this.running = await launch(settings, { ...partsOf(this.extensions), open });
    this.url = this.running.url;
    this.env = { ...this.env, ...overrides, PORT: new URL(this.url).port };
  }

  async restart(overrides) {
    await this.pause();
    await this.resume(overrides);
  }

  async stop() {
    await this.pause();
    if (this.env.ROLLBOOK_DATA_DIR) rmSync(this.env.ROLLBOOK_DATA_DIR, { recursive: true });
  }

  /** Another node that shares the database and nothing else. It stops with this one. */
  async addNode(overrides, extensions = this.extensions) {
    const node = Object.assign(new TestServer(extensions), {
      env: { ...this.env, PORT: '0' },
    });
    const borrowEmbedded = async () => ({ db: this.db, close: async () => {} });
    await node.resume(overrides, this.env.DATABASE_URL ? undefined : borrowEmbedded);
    this.otherNodes.push(node);
    return node;
  }

  /** A provider, for the rare thing that cannot be set up or seen over HTTP. */
  get(provider) {
    return this.running.app.get(provider, { strict: false });
  }

  get db() {
    return this.get(Database);
  }

  as(credential) {
    return new Client(this, credential);
  }

  get admin() {
    return this.as(this.env.ROLLBOOK_APP_KEY);
  }

  get nobody() {
    return this.as(undefined);
  }

  /** The admin of another app. */
  async newApp(name = 'Another app') {
    return this.as((await this.db.$transaction((tx) => createApp(tx, name))).secretKey);
  }
}

/** One server for all of a file's tests. `overrides` are environment variables. */
export function useServer(overrides, extensions) {
  const server = new TestServer(extensions);
  beforeAll(() => server.start(overrides));
  afterAll(() => server.stop());
  return server;
}
