// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work alone.
// It uses only Node's own modules: in a fresh clone there are no others.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const BUILD_INPUTS = [
  'src',
  'web',
  'prisma/schema',
  'scripts',
  'tsconfig.json',
  'package-lock.json',
];

function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

const run = (command) => execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });

// An install from git runs this without development dependencies, and may pass on its --global.
const isInstalling = process.env.npm_lifecycle_event === 'prepare';
const isOutdated = changedAt('package-lock.json') > changedAt('node_modules/.package-lock.json');
if (!existsSync('node_modules/prisma') || (isOutdated && !isInstalling)) {
  console.error('Installing dependencies…');
  run('npm ci --global=false --prefix . --include=dev --ignore-scripts --loglevel=error');
}
if (Math.max(...BUILD_INPUTS.map(changedAt)) > changedAt('dist/.built')) {
  console.error('Building…');
  run('npm run --silent build');
}
