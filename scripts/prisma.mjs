// Runs Prisma's CLI offline. `generate`, `validate` and `format` never use the native schema engine,
// but the CLI downloads it first unless PRISMA_SCHEMA_ENGINE_BINARY names a file that exists.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const cli = createRequire(import.meta.url).resolve('prisma/build/index.js');
const { status } = spawnSync(
  process.execPath,
  [cli, ...process.argv.slice(2), '--schema', 'prisma/schema'],
  {
    stdio: 'inherit',
    env: { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
  },
);
process.exit(status ?? 1);
