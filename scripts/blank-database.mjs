// Puts an embedded database with empty tables in the build, for new servers to start from.
import { writeFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { poolsOver } from '../dist/server/platform/database/embedded-pool.js';
import { migrate } from '../dist/server/platform/database/migrate.js';

const lite = await PGlite.create();
const { pool } = poolsOver(lite);
await migrate(pool);
await pool.end();
// Or each start would replay the write-ahead log.
await lite.exec('CHECKPOINT');
const archive = await lite.dumpDataDir('gzip');
writeFileSync('dist/blank-database.tar.gz', Buffer.from(await archive.arrayBuffer()));
await lite.close();
