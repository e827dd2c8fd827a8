// `rollbook import`, `export` and `standings`, as real processes.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROLLBOOK } from '../../scripts/local-server.mjs';
import { read, sample } from '../support/result-files.js';
import { useServer } from '../support/server.js';

const server = useServer();

const newTournament = () =>
  server.admin.post('/v1/tournaments', {
    name: 'Dice "night" 1/2',
    game: 'greedy',
    format: 'OPEN',
  });

describe('the command line, and its page', () => {
  const page = readFileSync('docs/spreadsheets.md', 'utf8');
  const blocks = (kind) =>
    [...page.matchAll(new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, 'gs'))].map(([, text]) => text);
  const cwd = mkdtempSync(join(tmpdir(), 'rollbook-files-'));
  beforeAll(() => {
    writeFileSync(join(cwd, 'results.csv'), blocks('csv')[0]);
    writeFileSync(join(cwd, 'bad.csv'), sample('bad-rows.csv'));
  });
  afterAll(() => rmSync(cwd, { recursive: true }));

  const run = (line, key = server.env.ROLLBOOK_APP_KEY) =>
    new Promise((resolve) => {
      const env = { ROLLBOOK_URL: server.url, ROLLBOOK_KEY: key };
      const [, ...args] = line.split(' ');
      execFile(process.execPath, [ROLLBOOK, ...args], { cwd, env }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });

  test('every example file is read', async () => {
    const files = await Promise.all(blocks('csv').map((text) => read(text)));
    expect(files.map(({ standings }) => standings.length)).toEqual([5, 3, 4, 2, 3, 4, 4]);
  });

  test('a file has the same standings by itself and on a server', async () => {
    const [printed] = blocks('text');
    expect((await run('rollbook standings results.csv')).stdout).toBe(printed);
    const { id } = await newTournament();
    const outputs = [];
    for (const line of blocks('sh')[0].trim().split('\n')) {
      outputs.push((await run(line.replace('$TOURNAMENT', id))).stdout);
    }
    expect(outputs).toEqual([
      expect.stringMatching(/^Dry run, nothing stored: 4 tables added, 0 replaced, 5 new entrants/),
      expect.stringMatching(/^Imported: 4 tables added/),
      printed,
    ]);
  });

  test("a file's standings follow the settings given", async () => {
    const { stdout } = await run(
      'rollbook standings results.csv --scoring total --best-of 1 --json',
    );
    expect(JSON.parse(stdout).items[0]).toMatchObject({ entrant: { name: 'Bo' }, points: 10600 });
  });

  test('a doubt is printed with the --layout for each answer, which both commands take', async () => {
    writeFileSync(join(cwd, 'zeros.csv'), 'Player,R1,R2\nAda,90,0\nBo,70,0');
    const { id } = await newTournament();
    const { stderr } = await run(`rollbook import ${id} zeros.csv`);
    expect(stderr).toContain(blocks('text')[1].trim());
    const [, layout] = /--layout '(.*)'/.exec(stderr);
    writeFileSync(join(cwd, 'layout.json'), layout);
    const imported = await run(`rollbook import ${id} zeros.csv --layout layout.json`);
    expect(imported.stdout).toContain('1 table added');
    const { stdout } = await run(`rollbook standings zeros.csv --json --layout ${layout}`);
    expect(JSON.parse(stdout).items[0]).toMatchObject({ points: 1, played: 1 });
  });

  test("the page's layout fits its first file", async () => {
    const { standings } = await read(blocks('csv')[0], JSON.parse(blocks('json')[0]));
    expect(standings.map(({ name }) => name)).toEqual(['Di', 'Bo', 'Ada', 'Ed', 'Cy']);
  });

  test.each([
    ['standings results.csv --layout {"sheets":1}', /--layout.sheets: /],
    ['import ID bad.csv', /3 bad rows.*\n {2}Row 6: .*\n {2}Row 17: .*\n {2}Row 27: /],
    ['standings bad.csv', /Row 6: The score "8650.5"/],
    ['standings lost.csv', /lost.csv cannot be read: no such file/],
    ['standings results.csv --best-of x', /--best-of: must be a whole number/],
    ['standings ID --scoring TOTAL', /--scoring: is for a file/],
    ['import ID results.csv --key=', /give a key with --key/],
  ])('%s fails with the cause', async (line, cause) => {
    const { id } = await newTournament();
    expect(await run(`rollbook ${line.replace('ID', id)}`)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
  });
});
