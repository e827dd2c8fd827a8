// The steps of the build, and whether each was last run on its inputs as they are now.
import * as fs from 'node:fs';

/** What the build remembers. It is inside dist/, so that it goes when dist/ does. */
export const CACHE = 'dist/.cache';
const NOT_INPUTS = /\.spec\.tsx?$|\/node_modules$|\/\./;

/** In order. Each is run again when its command, its `inputs` or the `versions` it uses change. */
export const STEPS = {
  prisma: {
    command: 'node scripts/prisma.mjs generate',
    inputs: ['scripts/prisma.mjs', 'prisma/schema', 'package-lock.json'],
    output: 'src/server/generated',
  },
  compile: {
    command: 'node scripts/compile.mjs',
    inputs: ['scripts/compile.mjs', 'src', 'tsconfig.json', 'package.json', 'package-lock.json'],
    output: 'dist/server',
  },
  'api-tools': {
    command: 'node scripts/copy-api-tools.mjs',
    inputs: ['scripts/copy-api-tools.mjs', 'src/server/http/api-tools', 'package-lock.json'],
    output: 'dist/api-tools',
  },
  'blank-database': {
    command: 'node scripts/blank-database.mjs',
    inputs: ['scripts/blank-database.mjs', 'prisma/migrations'],
    versions: ['@electric-sql/pglite'],
    output: 'dist/blank-database.tar.gz',
  },
  pages: {
    command: 'vite build web --logLevel warn',
    inputs: ['web', 'src/client', 'src/core', 'src/games', 'tsconfig.json', 'package-lock.json'],
    output: 'dist/web',
  },
};

function linesOf(path) {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (!stats || NOT_INPUTS.test(path)) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.mtimeMs}`];
  return fs.readdirSync(path).flatMap((name) => linesOf(`${path}/${name}`));
}

function stampOf({ command, inputs, versions = [] }) {
  const { dependencies } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  const used = versions.map((name) => `${name} ${dependencies[name]}`);
  return [command, ...used, ...inputs.flatMap(linesOf).sort()].join('\n');
}

const stampFile = (name) => `${CACHE}/${name}.stamp`;

export function isCurrent(name) {
  const [step, file] = [STEPS[name], stampFile(name)];
  return (
    [file, step.output].every(fs.existsSync) && fs.readFileSync(file, 'utf8') === stampOf(step)
  );
}

export const isBuilt = () => Object.keys(STEPS).every(isCurrent);

/** A step that is cut short gets no stamp, and one whose inputs change meanwhile a stale one. */
export function redo(name, run) {
  const step = STEPS[name];
  const stamp = stampOf(step);
  for (const path of [stampFile(name), step.output]) {
    fs.rmSync(path, { recursive: true, force: true });
  }
  fs.mkdirSync(CACHE, { recursive: true });
  run(step.command);
  fs.writeFileSync(stampFile(name), stamp);
}
