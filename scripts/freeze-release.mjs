// `npm run freeze-release -- VERSION` writes test/released/VERSION: what later releases are held to.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Dispatcher } from '../dist/server/bots/dispatcher.js';
import { Background } from '../dist/server/platform/background.js';
import { readSettings } from '../dist/server/platform/settings.js';
import { partsOf } from '../dist/server/built-in-games.js';
import { launch } from '../dist/server/launch.js';
import { launchWitness } from '../dist/witness/launch.js';
import { readWitnessSettings } from '../dist/witness/settings.js';
import { describeApi } from './describe-api.mjs';
import { runSql, startPostgres } from './local-postgres.mjs';
import { dumpOf, emptyTablesIn, packedFolderOf } from './release/databases.mjs';
import { publicNames } from './release/names.mjs';
import { populate } from './release/populate.mjs';
import { packedSdk } from './release/sdk-bundle.mjs';
import { until } from './release/stage.mjs';

const [version = ''] = process.argv.slice(2);
const folder = join('test/released', version);
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

function refuse(message) {
  console.error(message);
  process.exit(2);
}

/** Leaves the server answering requests, while nothing happens by itself any more. */
async function haltBackground({ app }, databaseUrl) {
  const owed = `SELECT FROM "OutboxEvent"
    UNION ALL SELECT FROM "WebhookDelivery" WHERE "responseStatus" IS NULL`;
  await until(async () => (await runSql(databaseUrl, owed)).length === 0);
  for (const worker of [Background, Dispatcher]) {
    await app.get(worker, { strict: false }).beforeApplicationShutdown();
  }
}

async function filesFrom(databaseUrl) {
  const settings = {
    ROLLBOOK_MASTER_KEY: randomBytes(32).toString('hex'),
    ROLLBOOK_APP_KEY: `for-tests-only-${randomBytes(12).toString('hex')}`,
    ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true',
    ROLLBOOK_RATE_LIMIT: '0',
    ROLLBOOK_LOG_LEVEL: 'error',
  };
  const env = { ...settings, PORT: '0', DATABASE_URL: databaseUrl };
  const server = await launch(readSettings(env), partsOf({}));
  // On the same database, so that one dump has the tables of both.
  const witness = await launchWitness(readWitnessSettings(env));
  try {
    const halt = () => haltBackground(server, databaseUrl);
    const { log, event, ...contents } = await populate(
      server.url,
      settings.ROLLBOOK_APP_KEY,
      witness,
      halt,
    );
    const dump = dumpOf(databaseUrl);
    const empty = emptyTablesIn(dump).join(', ');
    if (empty) throw new Error(`give scripts/release/populate.mjs a record for: ${empty}`);
    return {
      ...(await describeApi(server.url)),
      'names.json': json(await publicNames()),
      'contents.json': json({ settings, ...contents }),
      'match.json': json(log),
      'tournament.json': json(event),
      'sdk.mjs.br': await packedSdk(),
      'dump.sql': dump,
      'embedded.tar.br': await packedFolderOf(dump, settings.ROLLBOOK_MASTER_KEY),
    };
  } finally {
    await server.close();
    await witness.close();
  }
}

if (!/^\d+\.\d+\.\d+$/.test(version)) refuse('Give the version, such as 1.1.0.');
if (existsSync(folder)) refuse(`${folder} exists. Remove it only if it was never released.`);

const postgres = await startPostgres({ fsync: 'off' });
const files = await filesFrom(postgres.url).finally(() => postgres.stop());
mkdirSync(folder, { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
console.log(`Wrote ${folder}`);
