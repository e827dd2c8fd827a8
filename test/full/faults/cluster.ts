// Real server processes, each with a breakable network in front of it and another behind it.
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '../../../scripts/local-postgres.mjs';
import { spawnServer } from '../../../scripts/local-server.mjs';
import { Client } from '../../support/client.js';
import { Proxy } from './proxy.js';

class Node {
  /** What it printed, each time that it ended without being told to. */
  crashes = [];

  constructor(settings, nodeFlags, toClients, toDatabase) {
    Object.assign(this, { settings, nodeFlags, toClients, toDatabase });
    this.url = `http://127.0.0.1:${toClients.port}`;
    this.admin = new Client(this, settings.ROLLBOOK_APP_KEY);
  }

  spawn() {
    const process = spawnServer(this.settings, { nodeFlags: this.nodeFlags });
    void process.exited.then(() => process.child.killed || this.crashes.push(process.output));
    return (this.process = process);
  }

  async start() {
    const { url } = await this.spawn().ready;
    this.toClients.target = Number(new URL(url).port);
  }

  /** Gives the exit code. */
  stop(signal) {
    this.toClients.target = undefined;
    return this.process?.stop(signal);
  }
}

export class Cluster {
  nodes = [];
  settings = {
    ROLLBOOK_APP_KEY: randomBytes(20).toString('hex'),
    ROLLBOOK_RATE_LIMIT: '0',
    ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true',
  };

  /** Two nodes, not yet started. `defaults` are PostgreSQL's settings. */
  async onPostgres({ nodeFlags, defaults } = {}) {
    // A crash of PostgreSQL alone loses nothing that it has written, flushed or not.
    this.postgres = await startPostgres({ fsync: 'off', ...defaults });
    this.settings.ROLLBOOK_MASTER_KEY = randomBytes(32).toString('hex');
    while (this.nodes.length < 2) {
      const url = new URL(this.postgres.url);
      const toDatabase = await Proxy.to(Number(url.port));
      url.port = toDatabase.port;
      const settings = { ...this.settings, DATABASE_URL: url.href };
      this.nodes.push(new Node(settings, nodeFlags, await Proxy.to(), toDatabase));
    }
    return this;
  }

  /** One node, not yet started, with a data folder that does not exist yet. */
  async onEmbedded() {
    this.folder = mkdtempSync(join(tmpdir(), 'rollbook-faults-'));
    this.settings.ROLLBOOK_DATA_DIR = join(this.folder, 'data');
    this.nodes.push(new Node(this.settings, [], await Proxy.to()));
    return this;
  }

  /** All at the same moment. */
  start() {
    return Promise.all(this.nodes.map((node) => node.start()));
  }

  get crashes() {
    return this.nodes.flatMap(({ crashes }) => crashes);
  }

  async close() {
    for (const node of this.nodes) {
      await node.stop('SIGKILL');
      node.toClients.close();
      node.toDatabase?.close();
    }
    this.postgres?.stop();
    if (this.folder) rmSync(this.folder, { recursive: true });
  }
}
