// When `npm start` builds, in a project with the real scripts and a build that does nothing.
import { cpSync, mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { runIn } from './support/programs.js';

const project = mkdtempSync(join(tmpdir(), 'rollbook-build-'));
const BUILD = `
  import { existsSync, mkdirSync } from 'node:fs';
  import { stamped } from './build-stamp.mjs';
  if (existsSync('src/broken.ts')) process.exit(1);
  stamped(() => ['dist', 'src/server/generated'].forEach((path) => mkdirSync(path, { recursive: true })));`;
const MANIFEST = {
  type: 'module',
  scripts: { prepare: 'node scripts/ensure-built.mjs', build: 'node scripts/build.mjs' },
  devDependencies: { '@nestjs/cli': 'file:tool' },
};

function write(path, text = '') {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  writeFileSync(join(project, path), text);
}
const remove = (path) => rmSync(join(project, path), { recursive: true });
const touch = (path) => utimesSync(join(project, path), new Date(), new Date());
const npm = (...args) => runIn(project, 'npm', ...args, '--offline', '--no-audit');

async function stepsTaken() {
  const { stderr } = await runIn(project, process.execPath, 'scripts/ensure-built.mjs');
  return stderr.match(/^(Installing|Building)/gm) ?? [];
}

beforeAll(async () => {
  for (const file of ['bin/check-node.js', 'scripts/ensure-built.mjs', 'scripts/build-stamp.mjs']) {
    cpSync(file, join(project, file));
  }
  write('scripts/build.mjs', BUILD);
  write('package.json', JSON.stringify(MANIFEST));
  write('tool/package.json', '{ "name": "@nestjs/cli", "version": "1.0.0" }');
  write('src/dice.ts');
  await npm('install', '--package-lock-only', '--ignore-scripts');
});
afterAll(() => remove('.'));

test('a fresh clone is installed and built, once', async () => {
  expect(await stepsTaken()).toEqual(['Installing', 'Building']);
  expect(await stepsTaken()).toEqual([]);
});

test.each([
  ['a newer source', ['Building'], () => touch('src/dice.ts')],
  ['a new page', ['Building'], () => write('web/play/page.tsx')],
  ['a removed source', ['Building'], () => remove('src/dice.ts')],
  ['a removed build', ['Building'], () => remove('dist')],
  ['a newer lock file', ['Installing', 'Building'], () => touch('package-lock.json')],
  ['a new spec file', [], () => write('src/dice.spec.ts')],
  ["an editor's swap file", [], () => write('src/.dice.ts.swp')],
  ['npm ci', [], async () => expect((await npm('ci')).stderr).not.toContain('Building')],
])('after %s, the steps are %j', async (_, steps, change) => {
  await change();
  expect(await stepsTaken()).toEqual(steps);
});

test('a build that failed is tried again', async () => {
  write('src/broken.ts');
  await expect(stepsTaken()).rejects.toThrow('Building');
  await expect(stepsTaken()).rejects.toThrow('Building');
});
