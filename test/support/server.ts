// A real server in this process: on the embedded database, or on PostgreSQL under `test:full`.
import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { createDatabase } from '../../scripts/local-postgres.mjs';
import { createApp } from '../../src/server/identity/apps.js';
import { Database } from '../../src/server/platform/database/database.js';
import { readSettings } from '../../src/server/platform/settings.js';
import { partsOf } from '../../src/server/built-in-games.js';
import { launch } from '../../src/server/launch.js';
import { catchUp } from '../../src/testing/catch-up.js';
import { MovableClock } from '../../src/testing/movable-clock.js';
import { Background } from '../../src/server/platform/background.js';
import { Spreadsheets } from '../../src/server/spreadsheets/spreadsheets.js';
import { backgrounds } from './polls.js';
import { eventually } from './matches.js';
import { Client } from './client.js';
import { borrowDatabase, newDataFolder } from './databases.js';

export { newDataFolder };

const POSTGRES = process.env.TEST_DATABASE_URL;

const usualSettings = () => ({
  PORT: '0',
  ROLLBOOK_MASTER_KEY: randomBytes(32).toString('hex'),
  ROLLBOOK_APP_KEY: randomBytes(20).toString('hex'),
  ROLLBOOK_RATE_LIMIT: '0',
  ROLLBOOK_LOG_LEVEL: 'error',
});

/** The settings of a server with an empty database of its own, which any process can open. */
export async function newEnvironment(overrides = {}) {
  const database = POSTGRES
    ? { DATABASE_URL: await createDatabase(POSTGRES) }
    : { ROLLBOOK_DATA_DIR: await newDataFolder() };
  return { ...usualSettings(), ...database, ...overrides };
}

/** For `launch`: a database that is open already, and stays so. */
const lend = (db) => async () => ({ db, close: async () => {} });

export class TestServer {
  otherNodes = [];
  /** All nodes share it, and it outlasts a restart. */
  clock = new MovableClock();

  /** `extensions` are the `games` and `modules` of `startServer`. */
  constructor(extensions = {}) {
    this.extensions = extensions;
  }

  async start(overrides) {
    return this.startWith(await newEnvironment(overrides));
  }

  /** Far quicker, but no other process can open the database. */
  async startInMemory(overrides) {
    this.borrowed = await borrowDatabase();
    return this.startWith({ ...usualSettings(), ...overrides });
  }

  async startWith(env) {
    this.env = env;
    await this.resume();
    this.publishable = this.as(this.running.firstApp.publishableKey);
    return this;
  }

  /** Stops, keeping the database. */
  async pause() {
    for (const node of this.otherNodes.splice(0)) await node.pause();
    if (this.running) backgrounds.delete(this.get(Background));
    await this.running?.close();
    this.running = undefined;
  }

  /** Starts on the same database and port. */
  async resume(overrides, open = this.borrowed && lend(this.borrowed.db)) {
    const settings = readSettings({ ...this.env, ...overrides });
    this.running = await launch(settings, { ...partsOf(this.extensions), clock: this.clock, open });
    backgrounds.add(this.get(Background));
    // Or every file would start a thread, which takes half a second.
    if (this.borrowed) this.get(Spreadsheets).pool.options.idleTimeout = 60_000;
    this.url = this.running.url;
    this.env = { ...this.env, ...overrides, PORT: new URL(this.url).port };
  }

  async restart(overrides) {
    await this.pause();
    await this.resume(overrides);
  }

  async stop() {
    await this.pause();
    this.borrowed?.giveBack();
    if (this.env.ROLLBOOK_DATA_DIR) rmSync(this.env.ROLLBOOK_DATA_DIR, { recursive: true });
  }

  /** Another node that shares the database and nothing else. It stops with this one. */
  async addNode(overrides, extensions = this.extensions) {
    const node = Object.assign(new TestServer(extensions), {
      env: { ...this.env, PORT: '0' },
      clock: this.clock,
    });
    await node.resume(overrides, this.env.DATABASE_URL ? undefined : lend(this.db));
    this.otherNodes.push(node);
    return node;
  }

  /** Has every node at once do what its bots, clocks, outbox and schedules are due, without waiting for a poll. */
  catchUp() {
    return catchUp([this, ...this.otherNodes].flatMap(({ running }) => running?.app ?? []));
  }

  /** Moves the time on, and catches up. */
  async advance(ms) {
    // A slow test looks like an outage, whose grace must begin before the jump.
    await this.catchUp();
    this.clock.jump(ms);
    await this.catchUp();
  }

  /** Moves the time on in small steps until the check stops throwing, and gives its result. */
  advanceUntil(check) {
    return eventually(async () => {
      await this.advance(500);
      return check();
    });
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

/** One server, with an empty database, for a file's tests. `overrides` are environment variables. */
export function useServer(overrides, extensions) {
  if (POSTGRES) return useServerOnDisk(overrides, extensions);
  const server = new TestServer(extensions);
  beforeAll(() => server.startInMemory(overrides));
  afterAll(() => server.stop());
  return server;
}

/** Seconds slower: a restart closes and opens the database, and a command can open it meanwhile. */
export function useServerOnDisk(overrides, extensions) {
  const server = new TestServer(extensions);
  beforeAll(() => server.start(overrides));
  afterAll(() => server.stop());
  return server;
}
