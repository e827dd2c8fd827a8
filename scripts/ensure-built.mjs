// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work alone.
// It uses only Node's own modules: in a fresh clone there are no others.
import '../bin/check-node.js';
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { isBuilt } from './build-steps.mjs';

// An install from git may pass on its --global and its --omit=dev.
const INSTALL = 'npm ci --global=false --prefix . --include=dev --ignore-scripts';

function run(announcement, command) {
  console.error(announcement);
  // Standard output is kept for what the caller prints, such as `npm pack --json`.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const isInstalling = process.env.npm_lifecycle_event === 'prepare';
const isOutdated = changedAt('package-lock.json') > changedAt('node_modules/.package-lock.json');

if (!existsSync('node_modules/typescript') || (isOutdated && !isInstalling)) {
  run('Installing dependencies…', `${INSTALL} --no-audit --no-fund --loglevel=error`);
}
if (!isBuilt()) run('Building…', 'npm run --silent build');
