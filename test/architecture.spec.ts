// Holds the source to what docs/architecture.md says about which folder imports which.
// Unlike ESLint's rules, this sees `import()`, and a folder that nobody has listed.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const page = readFileSync('docs/architecture.md', 'utf8');
const IMPORT = /^(?:import|export)( type)? [^;=]*?from '(\.[^']+)'|\bimport[( ]'(\.[^']+)'/gm;

const imports = ['src', 'web']
  .flatMap((root) => readdirSync(root, { recursive: true }).map((file) => join(root, file)))
  .filter((file) => /(?<!\.spec)\.tsx?$/.test(file) && !file.startsWith('src/server/generated/'))
  .flatMap((from) =>
    [...readFileSync(from, 'utf8').matchAll(IMPORT)].map(([, type, path, latePath]) => ({
      from,
      to: join(dirname(from), path ?? latePath),
      isType: Boolean(type),
    })),
  );

/** For each row of the table with this heading, the names in each of its cells. */
function tableOf(heading) {
  const table = page.split('\n\n').find((each) => each.startsWith(`| ${heading} `));
  const namesIn = (cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, name]) => name);
  return table
    .split('\n')
    .slice(2)
    .map((row) => row.split('|').slice(1).map(namesIn));
}

const foldersIn = (path) =>
  readdirSync(path, { withFileTypes: true }).flatMap((each) =>
    each.isDirectory() ? each.name : [],
  );

/** The folder of `parent` that holds the file: '' for a file beside them, undefined for one outside. */
const folderOf = (file, parent) =>
  file.startsWith(`${parent}/`)
    ? (/^([^/]+)\//.exec(file.slice(parent.length + 1))?.[1] ?? '')
    : undefined;

/** The imports from one folder of `parent` into another. */
const crossingsIn = (parent) =>
  imports
    .map((each) => ({
      ...each,
      source: folderOf(each.from, parent),
      target: folderOf(each.to, parent),
    }))
    .filter(({ source, target }) => source !== undefined && target !== undefined)
    .filter(({ source, target }) => source !== target);

const rowsOf = (parent) => tableOf(`In \`${parent}/\``).map(([names]) => names);

function downwardIn(parent) {
  const rows = rowsOf(parent);
  const rowOf = (folder) =>
    folder === '' ? rows.length : rows.findIndex((names) => names.includes(folder));
  return crossingsIn(parent).filter(({ source, target }) => rowOf(target) > rowOf(source));
}

const spelt = (found) => found.map(({ from, to }) => `${from} imports ${to}`);
const isGameModule = (file) => /^src\/games\/.*\.(module|handlers)\.[jt]s$/.test(file);

test.each(['src', 'src/server'])('the table of %s lists its folders', (parent) => {
  expect(rowsOf(parent).flat().sort()).toEqual(foldersIn(parent).sort());
});

test("in src, imports point up, but for a game's module and the SDK's types", () => {
  const others = downwardIn('src').filter(
    ({ from, source, target, isType }) =>
      !(target === 'server' && (isGameModule(from) || (source === 'client' && isType))),
  );
  expect(spelt(others)).toEqual([]);
});

test("in the server, imports point up, but for the types of the extension's operations", () => {
  expect(spelt(downwardIn('src/server').filter(({ isType }) => !isType))).toEqual([]);
  expect(spelt(downwardIn('src/server'))).toEqual([
    'src/server/extension/rollbook.service.ts imports src/server/operations.js',
  ]);
});

test('features import each other exactly as listed', () => {
  const features = rowsOf('src/server').at(-2);
  const found = crossingsIn('src/server')
    .filter(({ source, target }) => features.includes(source) && features.includes(target))
    .map(({ source, target }) => `${source} ${target}`);
  const listed = tableOf('Feature').flatMap(([sources, targets]) =>
    sources.flatMap((source) => targets.map((target) => `${source} ${target}`)),
  );
  expect([...new Set(found)].sort()).toEqual(listed.sort());
});

test("only the list of built-in games imports a game's module, or a game into the server", () => {
  const found = imports.filter(
    ({ from, to }) =>
      (isGameModule(to) && !isGameModule(from)) ||
      (from.startsWith('src/server/') && to.startsWith('src/games/')),
  );
  expect([...new Set(found.map(({ from }) => from))]).toEqual(['src/server/built-in-games.ts']);
});

test.each([
  ['src/server/', /^src\/(server|core|games)\//],
  ['src/witness/', /^src\/(witness|core|server\/(platform|generated))\//],
  ['web/', /^web\//],
])('%s imports only %s', (folder, allowed) => {
  const isVerifier = ({ from, to }) =>
    from.startsWith('web/verify/') && /^src\/(core\/|games\/catalogue)/.test(to);
  const own = imports.filter(({ from }) => from.startsWith(folder));
  expect(own).not.toEqual([]);
  expect(spelt(own.filter((each) => !allowed.test(each.to) && !isVerifier(each)))).toEqual([]);
});
