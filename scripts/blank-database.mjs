// Puts an empty embedded database in the build, for servers in memory to start from.
import { writeFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';

const lite = await PGlite.create();
// Or each start would replay the write-ahead log.
await lite.exec('CHECKPOINT');
const archive = await lite.dumpDataDir('gzip');
writeFileSync('dist/blank-database.tar.gz', Buffer.from(await archive.arrayBuffer()));
await lite.close();
