// Tells whether dist/ was built from the sources as they are now.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const STAMP = 'dist/.built';
const INPUTS = [
  'src',
  'web',
  'prisma/schema',
  'scripts/build.mjs',
  'scripts/copy-api-tools.mjs',
  'scripts/prune-types.mjs',
  'nest-cli.json',
  'tsconfig.json',
  'package-lock.json',
];
const NOT_INPUTS = /^src\/server\/generated$|\.spec\.tsx?$|\/node_modules$|\/\./;

function linesOf(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || NOT_INPUTS.test(path)) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.mtimeMs}\n`];
  return readdirSync(path).flatMap((name) => linesOf(`${path}/${name}`));
}

const inputsNow = () => INPUTS.flatMap(linesOf).sort().join('');

export function isBuilt() {
  return (
    [STAMP, 'src/server/generated'].every(existsSync) && readFileSync(STAMP, 'utf8') === inputsNow()
  );
}

/** A build that is cut short gets no stamp, and one whose sources change meanwhile a stale one. */
export function stamped(build) {
  const inputs = inputsNow();
  build();
  writeFileSync(STAMP, inputs);
}
