// What `npm start` builds, in a small project with the real scripts and the real compiler.
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { runIn } from '../support/programs.js';

const project = fs.mkdtempSync(join(tmpdir(), 'rollbook-build-'));
const REAL = ['ensure-built', 'build', 'build-steps', 'compile'];
const MANIFEST = {
  type: 'module',
  exports: { './server': { types: './dist/server/index.d.ts' } },
  scripts: { prepare: 'node scripts/ensure-built.mjs', build: 'node scripts/build.mjs' },
  dependencies: { '@electric-sql/pglite': 'file:pglite-1' },
  devDependencies: { typescript: 'file:tsc', vite: 'file:vite' },
};
const TSCONFIG = {
  compilerOptions: { module: 'nodenext', lib: ['es5'], rootDir: 'src', declaration: true },
  include: ['src'],
  exclude: ['src/**/*.spec.ts'],
};
const ALL = ['prisma', 'compile', 'api-tools', 'blank-database', 'pages'];

const inProject = (path) => join(project, path);
function write(path, content = '') {
  fs.mkdirSync(dirname(inProject(path)), { recursive: true });
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  fs.writeFileSync(inProject(path), text, { mode: 0o755 });
}
const remove = (path) => fs.rmSync(inProject(path), { recursive: true });
const touch = (path) => fs.utimesSync(inProject(path), new Date(), new Date());
const npm = (...args) => runIn(project, 'npm', ...args, '--offline', '--no-audit');
const compiled = () => fs.readdirSync(inProject('dist/server')).sort();

/** In place of a slow step. */
const making = (output) =>
  `#!/usr/bin/env node\nimport('node:fs').then((fs) => fs.mkdirSync('${output}', { recursive: true }));`;

async function stepsTaken() {
  const stampedAt = (step) =>
    fs.statSync(inProject(`dist/.cache/${step}.stamp`), { throwIfNoEntry: false })?.mtimeMs;
  const before = ALL.map(stampedAt);
  const { stderr } = await runIn(project, process.execPath, 'scripts/ensure-built.mjs');
  const redone = ALL.filter((step, at) => stampedAt(step) !== before[at]);
  expect(stderr.includes('Building')).toBe(redone.length > 0);
  return [...(stderr.match(/^Installing/gm) ?? []), ...redone];
}

beforeAll(async () => {
  for (const file of ['bin/check-node.js', ...REAL.map((name) => `scripts/${name}.mjs`)]) {
    fs.cpSync(file, inProject(file));
  }
  write('scripts/prisma.mjs', making('src/server/generated'));
  write('scripts/copy-api-tools.mjs', making('dist/api-tools'));
  write('scripts/blank-database.mjs', making('dist/blank-database.tar.gz'));
  write('vite/vite.js', making('dist/web'));
  write('vite/package.json', { name: 'vite', version: '1.0.0', bin: 'vite.js' });
  for (const [folder, name] of [
    ['pglite-1', '@electric-sql/pglite'],
    ['tsc', 'typescript'],
  ]) {
    write(`${folder}/package.json`, { name, version: '1.0.0' });
  }
  fs.symlinkSync(resolve('node_modules/typescript/bin'), inProject('tsc/bin'));
  fs.symlinkSync(resolve('node_modules/typescript/lib/typescript.js'), inProject('tsc/index.js'));
  write('package.json', MANIFEST);
  write('tsconfig.json', TSCONFIG);
  write('src/server/index.ts', 'export {};');
  write('src/core/dice.ts');
  await npm('install', '--package-lock-only', '--ignore-scripts');
});
afterAll(() => remove('.'));

test('a fresh clone is installed and built, once', async () => {
  expect(await stepsTaken()).toEqual(['Installing', ...ALL]);
  expect(await stepsTaken()).toEqual([]);
});

test.each([
  ['a newer source', ['compile', 'pages'], () => touch('src/core/dice.ts')],
  ['a newer source of the server', ['compile'], () => touch('src/server/index.ts')],
  ['a new page', ['pages'], () => write('web/play/page.tsx')],
  ['a new table', ['prisma'], () => write('prisma/schema/table.prisma')],
  ['a new migration', ['blank-database'], () => write('prisma/migrations/1_table/migration.sql')],
  ['a removed source', ['compile', 'pages'], () => remove('src/core/dice.ts')],
  ['removed pages', ['pages'], () => remove('dist/web')],
  ['a removed build', ALL, () => remove('dist')],
  [
    'a newer lock file',
    ['Installing', 'prisma', 'compile', 'api-tools', 'pages'],
    () => touch('package-lock.json'),
  ],
  ['a new spec file', [], () => write('src/dice.spec.ts')],
  ["an editor's swap file", [], () => write('src/.dice.ts.swp')],
  ['npm ci', [], async () => expect((await npm('ci')).stderr).not.toContain('Building')],
  [
    'another PGlite',
    ['compile', 'blank-database'],
    () => write('package.json', { ...MANIFEST, dependencies: { '@electric-sql/pglite': '2.0.0' } }),
  ],
])('after %s, the steps are %j', async (_, steps, change) => {
  await change();
  expect(await stepsTaken()).toEqual(steps);
});

test('dist holds the declarations that are reached now, and nothing of a source that has gone', async () => {
  write('src/server/cup.ts', 'export const dice = 6;');
  await stepsTaken();
  expect(compiled()).toEqual(['cup.js', 'index.d.ts', 'index.js']);

  write('src/server/index.ts', "export * from './cup.js';");
  await stepsTaken();
  expect(compiled()).toEqual(['cup.d.ts', 'cup.js', 'index.d.ts', 'index.js']);

  write('src/server/index.ts', 'export {};');
  remove('src/server/cup.ts');
  await stepsTaken();
  expect(compiled()).toEqual(['index.d.ts', 'index.js']);
});

test('a build that failed is tried again', async () => {
  write('src/broken.ts', "export const dice: number = 'six';");
  await expect(stepsTaken()).rejects.toThrow(/Building.*broken\.ts/s);
  await expect(stepsTaken()).rejects.toThrow(/Building.*broken\.ts/s);
});
