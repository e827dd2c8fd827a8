// Rollbook as its users get it. Everything starts from a clone, so only what is committed is tested.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { spawnServer } from '../../scripts/local-server.mjs';
import { Client } from '../support/client.js';
import { eventually } from '../support/matches.js';
import { PLAIN_ENV, runIn } from '../support/programs.js';

const PATIENCE_MS = 15 * 60_000;
const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'rollbook-install-')));
const clone = join(scratch, 'clone');
const readJson = (...path) => JSON.parse(fs.readFileSync(join(...path), 'utf8'));

beforeAll(() => runIn('.', 'git', 'clone', '--quiet', '.', clone));
afterAll(() => fs.rmSync(scratch, { recursive: true }), PATIENCE_MS);

describe('a fresh clone', () => {
  let firstScreen = '';

  beforeAll(async () => {
    const env = { ...PLAIN_ENV, PORT: '0' };
    const npm = spawn('npm', ['start'], { cwd: clone, env, detached: true });
    const closed = once(npm, 'close');
    for (const stream of [npm.stdout, npm.stderr])
      stream.on('data', (text) => (firstScreen += text));
    const isOver = () => npm.exitCode !== null || firstScreen.includes('Publishable key');
    try {
      await eventually(() => expect(isOver()).toBe(true), PATIENCE_MS - 10_000);
    } finally {
      // To its whole group, as Ctrl-C is.
      if (npm.exitCode === null) process.kill(-npm.pid, 'SIGINT');
      await closed;
    }
  }, PATIENCE_MS);

  test('npm start alone installs, builds and serves, in one screen without a warning', () => {
    expect(firstScreen).toMatch(/Installing.*Building.*Rollbook is running/s);
    expect(firstScreen).not.toMatch(/warn|deprecated|error/i);
    expect(firstScreen.split('\n').filter(Boolean).length).toBeLessThanOrEqual(24);
  });

  test('npm test then builds nothing again, and git sees no change', async () => {
    const { stderr } = await runIn(clone, 'npm', 'test', '--', 'src/core/log/dice');
    expect(stderr).toMatch(/Tests: +\d+ passed/);
    expect(stderr).not.toMatch(/Installing|Building/);
    expect((await runIn(clone, 'git', 'status', '--short')).stdout).toBe('');
  });
});

async function packedFile() {
  const { stdout } = await runIn(clone, 'npm', 'pack', '--json', '--pack-destination', scratch);
  return join(scratch, JSON.parse(stdout)[0].filename);
}

describe.each([
  ["npm pack's file", packedFile],
  ['a git URL', () => `git+${pathToFileURL(clone)}`],
])('installed from %s', (_, source) => {
  let folder, installed, files, server, key;
  const bin = () => join(folder, 'node_modules/.bin/rollbook');
  const rollbook = async (...args) => (await runIn(folder, bin(), ...args)).stdout;

  async function compile(compilerOptions, ...flags) {
    const strict = { strict: true, target: 'es2022', skipLibCheck: false, ...compilerOptions };
    const config = JSON.stringify({ compilerOptions: strict, files: ['play.mts'] });
    fs.writeFileSync(join(folder, 'tsconfig.json'), config);
    const tsc = resolve('node_modules/typescript/bin/tsc');
    return (await runIn(folder, process.execPath, tsc, ...flags)).stdout;
  }

  beforeAll(async () => {
    folder = fs.mkdtempSync(join(scratch, 'user-'));
    fs.cpSync('test/full/consumer', folder, { recursive: true });
    const flags = ['--prefix', '.', '--prefer-offline', '--no-audit'];
    await runIn(folder, 'npm', 'install', ...flags, await source());
    installed = join(folder, 'node_modules/rollbook');
    files = fs
      .readdirSync(installed, { recursive: true })
      .filter((name) => !name.startsWith('node_modules'))
      .filter((name) => fs.statSync(join(installed, name)).isFile());
    server = await spawnServer({}, { bin: bin(), cwd: folder }).ready;
    key = /Secret key +(\S+)/.exec(server.output)[1];
  }, PATIENCE_MS);
  afterAll(() => server?.stop());

  test.each(['/', '/verify', '/organise', '/docs', '/graphiql'])(
    'it serves %s, and all that the page loads',
    async (path) => {
      const page = new URL(path, server.url);
      const html = await (await fetch(page)).text();
      const links = [...html.matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(([, link]) => link);
      expect(links).toContainEqual(expect.stringMatching(/\.js$/));
      for (const link of links) {
        const url = new URL(link, page);
        expect(url.origin).toBe(page.origin);
        expect([link, (await fetch(url, { method: 'HEAD' })).status]).toEqual([link, 200]);
      }
    },
  );

  test('a Node program compiles, plays an expert bot, and rollbook verify checks its log', async () => {
    const typeRoots = [resolve('node_modules/@types')];
    await compile({ module: 'nodenext', lib: ['es2022'], types: ['node'], typeRoots });
    const program = `
      import { playABot } from './play.mjs';
      console.log(JSON.stringify(await playABot('${server.url}', '${key}')));`;
    const { stdout } = await runIn(folder, process.execPath, '--input-type=module', '-e', program);
    const { log, ...outcome } = JSON.parse(stdout);
    expect(outcome).toEqual({ status: 'FINISHED', isValid: true });
    fs.writeFileSync(join(folder, 'match.json'), JSON.stringify(log));
    expect(await rollbook('verify', 'match.json')).toMatch(/\bVERIFIED\b/);
  });

  test("a browser project compiles, and reaches each declaration file and no library's but Zod's", async () => {
    const browser = { module: 'preserve', lib: ['es2022', 'dom'], types: [], noEmit: true };
    const reached = (await compile(browser, '--listFiles')).split('\n');
    const within = (root) =>
      reached.flatMap((path) => (path.startsWith(`${root}/`) ? path.slice(root.length + 1) : []));
    const libraries = within(join(folder, 'node_modules')).map((path) => path.split('/')[0]);
    expect(new Set(libraries)).toEqual(new Set(['rollbook', 'zod']));
    expect(within(installed).sort()).toEqual(files.filter((name) => name.endsWith('.d.ts')).sort());
    await compile({ ...browser, skipLibCheck: true });
  });

  test('it imports results, and answers GraphQL', async () => {
    const admin = new Client(server, key);
    const input = { name: 'Dice night', game: 'greedy', format: 'OPEN' };
    const { id } = await admin.post('/v1/tournaments', input);
    const file = resolve('test/cases/import/long-clean.csv');
    await rollbook('import', id, file, '--url', server.url, '--key', key);
    expect((await admin.get(`/v1/tournaments/${id}/standings`)).items[0].rank).toBe(1);
    const { tournament } = await admin.graphql(`{ tournament(id: "${id}") { name } }`);
    expect(tournament.name).toBe(input.name);
  });

  test('it holds only what runs, and brings no build tool', () => {
    const needed = /^(bin\/|dist\/\w|prisma\/migrations\/|(package\.json|README\.md|LICENSE)$)/;
    const leftOver = /\.spec\.|\.map$|(?<!\.d)\.tsx?$/;
    expect(files.filter((name) => !needed.test(name) || leftOver.test(name))).toEqual([]);
    const tools = ['prisma', 'typescript', 'react', 'vite', 'jest'];
    expect(tools.filter((name) => fs.existsSync(join(folder, 'node_modules', name)))).toEqual([]);
  });

  test('its dependencies are what it imports, and their peers', () => {
    const imported = files
      .filter((name) => /^dist\/(?!web\/|api-tools\/).*\.js$/.test(name))
      .map((name) => fs.readFileSync(join(installed, name), 'utf8'))
      .flatMap((text) => ts.preProcessFile(text, true, true).importedFiles)
      .flatMap(({ fileName }) => /^(?!\.|node:)(@[^/]+\/)?[^/]+/.exec(fileName)?.[0] ?? []);
    const declared = Object.keys(readJson(installed, 'package.json').dependencies);
    expect(imported.filter((name) => !declared.includes(name))).toEqual([]);
    const peers = imported.flatMap((name) =>
      Object.keys(readJson('node_modules', name, 'package.json').peerDependencies ?? {}),
    );
    expect(declared.filter((name) => ![...imported, ...peers].includes(name))).toEqual([]);
  });
});
