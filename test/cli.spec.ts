// The `rollbook` command as a whole. Each command's work has tests of its own.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROLLBOOK } from '../scripts/local-server.mjs';
import { helpTexts } from '../scripts/release/names.mjs';
import { RELEASES } from './support/releases.js';

const node = (args, env) => spawnSync(process.execPath, args, { encoding: 'utf8', env });

test("--version prints the package's", () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(node([ROLLBOOK, '--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('every command has --help, which says what it does', async () => {
  const texts = await helpTexts();
  expect(Object.keys(texts)).toEqual(
    expect.arrayContaining(['rollbook serve', 'rollbook verify', 'rollbook apps create']),
  );
  for (const [command, text] of Object.entries(texts)) {
    expect(text).toMatch(new RegExp(`^Usage: ${command} .*\\n\\n(?!Options:|Arguments:)\\w`));
  }
});

test.each(['match.json', 'tournament.json'])('verify checks a %s without the server', (file) => {
  // V8's coverage lists every script that a process ran.
  const folder = mkdtempSync(join(tmpdir(), 'rollbook-loaded-'));
  const args = [ROLLBOOK, 'verify', RELEASES[0].path(file)];
  const { status } = node(args, { NODE_V8_COVERAGE: folder });
  const loaded = readdirSync(folder)
    .flatMap((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).result)
    .map(({ url }) => url);
  rmSync(folder, { recursive: true });

  expect(status).toBe(0);
  expect(loaded).toContainEqual(expect.stringMatching(/verify\.command\.js$/));
  const server = /node_modules\/(@nestjs|@prisma|@apollo|@electric-sql|fastify|graphql|pg|pino)\//;
  expect(loaded.filter((url) => server.test(url))).toEqual([]);
});

test.each(['bin/rollbook.js', 'scripts/ensure-built.mjs'])(
  '%s stops with one line on a Node that cannot require() an ES module',
  (script) => {
    const { status, stderr } = node(['--no-experimental-require-module', script]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^rollbook: needs Node .+\n$/)]);
  },
);
