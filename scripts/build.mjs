// Redoes the steps whose inputs have changed. Delete dist/ to have it redo them all.
import { execSync } from 'node:child_process';
import { isCurrent, redo, STEPS } from './build-steps.mjs';

/** A step is heard only when it fails, so that the first screen of `npm start` is the server's. */
function run(command) {
  try {
    execSync(command, { stdio: 'pipe' });
  } catch ({ stdout, stderr }) {
    console.error(`${stdout}${stderr}\nThe build failed at: ${command}`);
    process.exit(1);
  }
}

for (const name of Object.keys(STEPS)) if (!isCurrent(name)) redo(name, run);
