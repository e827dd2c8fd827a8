// Rollbook as its users get it. Everything starts from a clone, so only what is committed is tested.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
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
const typeRoots = [resolve('node_modules/@types')];
const NODE = { module: 'nodenext', lib: ['es2022'], types: ['node'], typeRoots };
const readJson = (...path) => JSON.parse(fs.readFileSync(join(...path), 'utf8'));

beforeAll(() => runIn('.', 'git', 'clone', '--quiet', '.', clone));
afterAll(() => fs.rmSync(scratch, { recursive: true }), PATIENCE_MS);

const isSource = (path) => !/(node_modules|\.rollbook)$/.test(path);

/** Those of the paths, one a line, that are under `root`. */
const within = (paths, root) =>
  paths
    .split('\n')
    .flatMap((path) => (path.startsWith(`${root}/`) ? path.slice(root.length + 1) : []));

/** Gives the first screen of `npm start` to `use` while the server runs. */
async function whileStarted(cwd, use) {
  let screen = '';
  const npm = spawn('npm', ['start'], { cwd, env: { ...PLAIN_ENV, PORT: '0' }, detached: true });
  const closed = once(npm, 'close');
  for (const stream of [npm.stdout, npm.stderr]) stream.on('data', (text) => (screen += text));
  const isOver = () => npm.exitCode !== null || screen.includes('Publishable key');
  try {
    await eventually(() => expect(isOver()).toBe(true), PATIENCE_MS - 10_000);
    await use(screen);
  } finally {
    // To its whole group, as Ctrl-C is.
    if (npm.exitCode === null) process.kill(-npm.pid, 'SIGINT');
    await closed;
  }
  return screen;
}

async function checkExample(folder) {
  expect((await runIn(folder, 'npm', 'test')).stdout).toMatch(/pass 3$/m);
  await whileStarted(folder, async (screen) => {
    const url = /GraphQL +(\S+)\/graphql/.exec(screen)?.[1] ?? screen;
    const { meanTurns } = await new Client({ url }).post('/v1/games/pig/odds');
    expect(meanTurns).toBeCloseTo(12.545, 3);
  });
}

describe('a fresh clone', () => {
  let firstScreen;

  beforeAll(async () => {
    firstScreen = await whileStarted(clone, () => {});
  }, PATIENCE_MS);

  test('npm start alone installs, builds and serves, in one screen without a warning', () => {
    expect(firstScreen).toMatch(/Installing.*Building.*Rollbook is running/s);
    expect(firstScreen).not.toMatch(/warn|deprecated|error/i);
    expect(firstScreen.split('\n').filter(Boolean).length).toBeLessThanOrEqual(24);
  });

  test('examples/pig runs on the checkout', async () => {
    const example = join(clone, 'examples/pig');
    await runIn(example, 'npm', 'install', '--no-audit');
    await checkExample(example);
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

  async function compile(compilerOptions, sources, ...flags) {
    const strict = { strict: true, target: 'es2022', skipLibCheck: false, ...compilerOptions };
    const config = JSON.stringify({ compilerOptions: strict, files: sources });
    fs.writeFileSync(join(folder, 'tsconfig.json'), config);
    const tsc = resolve('node_modules/typescript/bin/tsc');
    return (await runIn(folder, process.execPath, tsc, ...flags)).stdout;
  }

  beforeAll(async () => {
    folder = fs.mkdtempSync(join(scratch, 'user-'));
    // The user's project is the example, with this source in place of the checkout.
    fs.cpSync(join(clone, 'examples/pig'), folder, { recursive: true, filter: isSource });
    fs.cpSync('test/full/consumer', folder, { recursive: true });
    const flags = ['--prefix', '.', '--prefer-offline', '--no-audit'];
    await runIn(folder, 'npm', 'install', ...flags, `rollbook@${await source()}`);
    installed = join(folder, 'node_modules/rollbook');
    files = fs
      .readdirSync(installed, { recursive: true })
      .filter((name) => !name.startsWith('node_modules'))
      .filter((name) => fs.statSync(join(installed, name)).isFile());
    // A data folder apart from that of the example's own `npm start`.
    server = await spawnServer({ ROLLBOOK_DATA_DIR: 'data' }, { bin: bin(), cwd: folder }).ready;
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
    await compile(NODE, ['play.mts']);
    const program = `
      import { playABot } from './play.mjs';
      console.log(JSON.stringify(await playABot('${server.url}', '${key}')));`;
    const { stdout } = await runIn(folder, process.execPath, '--input-type=module', '-e', program);
    const { log, ...outcome } = JSON.parse(stdout);
    expect(outcome).toEqual({ status: 'FINISHED', isValid: true });
    fs.writeFileSync(join(folder, 'match.json'), JSON.stringify(log));
    expect(await rollbook('verify', 'match.json')).toMatch(/\bVERIFIED\b/);
  });

  test("a browser project compiles, and reaches no library's declarations but Zod's", async () => {
    const browser = { module: 'preserve', lib: ['es2022', 'dom'], types: [], noEmit: true };
    const reached = await compile(browser, ['play.mts'], '--listFiles');
    const libraries = within(reached, join(folder, 'node_modules')).map(
      (path) => path.split('/')[0],
    );
    expect(new Set(libraries)).toEqual(new Set(['rollbook', 'zod']));
    await compile({ ...browser, skipLibCheck: true }, ['play.mts']);
  });

  test('a game of its own is typed, and the four entry points reach each declaration file', async () => {
    const reached = await compile({ ...NODE, noEmit: true }, ['own-game.mts'], '--listFiles');
    const declarations = files.filter((name) => name.endsWith('.d.ts'));
    expect(within(reached, installed).sort()).toEqual(declarations.sort());
  });

  test.each(['schema.graphql', 'openapi.json'])('it exports %s', (name) => {
    const path = createRequire(join(folder, 'play.mts')).resolve(`rollbook/${name}`);
    expect(fs.readFileSync(path, 'utf8')).toBe(fs.readFileSync(join(clone, name), 'utf8'));
  });

  test('examples/pig passes its tests, and serves Pig', () => checkExample(folder));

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
    const needed =
      /^(bin\/|dist\/\w|prisma\/migrations\/|(package\.json|README\.md|LICENSE|schema\.graphql|openapi\.json)$)/;
    const leftOver = /\.spec\.|\.map$|(?<!\.d)\.tsx?$/;
    expect(files.filter((name) => !needed.test(name) || leftOver.test(name))).toEqual([]);
    const tools = ['prisma', 'typescript', 'react', 'vite', 'jest'];
    expect(tools.filter((name) => fs.existsSync(join(folder, 'node_modules', name)))).toEqual([]);
  });

  test('its dependencies are what it imports, and their peers', () => {
    const imported = files
      .filter((name) => /^dist\/(?!web\/|api-tools\/).*\.js$/.test(name))
      .map((name) => fs.readFileSync(join(installed, name), 'utf8'))
      // A native package is required through `loadAddon`.
      .map((text) => text.replace(/loadAddon\(\s*('[^']+')/g, 'require($1)'))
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
