import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const STEPS = [
  'node scripts/prisma.mjs generate',
  'nest build',
  'node scripts/copy-api-tools.mjs',
  'vite build web --logLevel warn',
];

for (const step of STEPS) execSync(step, { stdio: 'inherit' });
// Written last, so that a build that was cut short is never taken for a whole one.
writeFileSync('dist/.built', '');
