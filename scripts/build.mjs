import { execSync } from 'node:child_process';
import { stamped } from './build-stamp.mjs';

const STEPS = [
  'node scripts/prisma.mjs generate',
  'nest build',
  'node scripts/prune-types.mjs',
  'node scripts/copy-api-tools.mjs',
  'node scripts/blank-database.mjs',
  'vite build web --logLevel warn',
];

/** A step is heard only when it fails, so that the first screen of `npm start` is the server's. */
function run(step) {
  try {
    execSync(step, { stdio: 'pipe' });
  } catch ({ stdout, stderr }) {
    console.error(`${stdout}${stderr}\nThe build failed at: ${step}`);
    process.exit(1);
  }
}

stamped(() => STEPS.forEach(run));
