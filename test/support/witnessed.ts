// A server whose app has registered a real witness, reached through a proxy that a test can meddle with.
import { Catalogue } from '../../src/core/play/catalogue.js';
import { games } from '../../src/games/catalogue.js';
import { verifyExport } from '../../src/core/verify/verify.js';
import { openDatabase } from '../../src/server/platform/database/open.js';
import { startProxy } from './faulty-proxy.js';
import { movePath, startMatch } from './matches.js';
import { useServer } from './server.js';
import { TestWitness } from './witness.js';

export function useWitnessedServer(extensions) {
  const server = useServer(
    { ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true', ROLLBOOK_LOG_LEVEL: 'silent' },
    extensions,
  );
  const started = [];
  const masterKeys = new Map();
  // The server's database. On PostgreSQL it takes connections that outlast the server's restarts.
  let shared;
  beforeAll(async () => {
    const databaseUrl = server.env.DATABASE_URL;
    shared = databaseUrl ? await openDatabase({ databaseUrl }) : { db: server.db };
  });
  afterAll(() => shared.close?.());
  afterEach(async () => {
    for (const { witness, proxy } of started.splice(0)) {
      proxy.close();
      await witness.stop();
    }
  });

  /** Set its `meddle` as for `startProxy`. Those on one `db` have one key, and tokens of their own. */
  async function newWitness(app = server.admin, { name = 'The league', db = shared.db } = {}) {
    const witness = new TestWitness();
    if (!masterKeys.has(db)) masterKeys.set(db, witness.env.ROLLBOOK_MASTER_KEY);
    await witness.start({ ROLLBOOK_MASTER_KEY: masterKeys.get(db) }, db);
    const proxy = await startProxy(witness, (exchange) => witness.meddle?.(exchange));
    started.push({ witness, proxy });
    const { id } = await app.post('/v1/witnesses', { url: proxy.url, token: witness.token, name });
    return Object.assign(witness, { id, proxy });
  }

  async function witnessedMatch(order) {
    const app = await server.newApp();
    const witness = await newWitness(app);
    const { match, players } = await startMatch(app, { witnesses: [witness.id], ...order });
    return { app, witness, match, players, roll: `POST ${movePath(match, 'roll')}` };
  }

  return { server, newWitness, witnessedMatch };
}

/** The match's export, once it has verified. */
export async function verifiedExport(client, matchId, known = games) {
  const file = await client.get(`/v1/matches/${matchId}/export`);
  const findGame = (id, version) => new Catalogue(known).find(id, version);
  expect(verifyExport(file, { findGame })).toMatchObject({ outcome: 'VALID' });
  return file;
}

/** Each list of entries that the witness was sent of this match. */
export function shownTo({ proxy }, matchId) {
  return proxy.seen.map(({ body }) => body.entries).filter((sent) => sent?.[0].match === matchId);
}

export const typesOf = (entries) => entries.map(({ type }) => type);
