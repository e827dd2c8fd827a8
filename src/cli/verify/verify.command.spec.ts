import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { jest } from '@jest/globals';
import {
  exportOf,
  forged,
  operator,
  playOut,
  receiptFor,
  signerOf,
} from '../../../test/support/export.js';
import { Table } from '../../../test/support/table.js';
import { recordOf, WitnessedTable } from '../../../test/support/witnessed-table.js';
import { greedy } from '../../games/index.js';
import { verify } from './verify.command.js';

const folder = mkdtempSync(join(tmpdir(), 'rollbook-verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, content) {
  const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
  writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  return join(folder, name);
}

async function run(files, flags = {}) {
  const lines = [];
  const spies = ['log', 'error'].map((name) =>
    jest.spyOn(console, name).mockImplementation((line) => lines.push(line)),
  );
  const code = await verify([files].flat(), flags);
  for (const spy of spies) spy.mockRestore();
  return { code, output: lines.join('\n') };
}

const play = (seed) =>
  playOut(new Table(greedy, { diceSource: 'SERVER', options: { target: 1000 }, seed }));
const table = play(0);
const honest = { ...exportOf(table), names: { [table.players[0]]: 'Zoë 🎲' } };
const other = exportOf(play(1));
const { dice } = honest.entries[4].roll;
const changed = dice.with(0, (dice[0] % 6) + 1);
const good = save('good.json', honest);
const bad = save(
  'bad.json',
  forged(honest, (log) => (log[4].roll.dice = changed)),
);

it('reports a good log with its result, its checks and its warnings', async () => {
  const saved = {
    receipt: [receiptFor(honest.entries[3])],
    commitment: table.links[0],
    seed: `seed of ${table.players[0]}`,
  };
  const { code, output } = await run(good, saved);
  expect(code).toBe(0);
  expect(output).toMatch(
    new RegExp(`0 +${table.places[0]} +${table.scores[0].toLocaleString('en')} +Zoë 🎲`),
  );
  for (const words of [
    'VERIFIED',
    '1 saved receipt',
    'Your seed did not come last',
    'came from the file itself',
  ]) {
    expect(output).toContain(words);
  }
});

it('names the first bad entry, with the expected and the recorded dice', async () => {
  const { code, output } = await run(bad);
  expect(code).toBe(1);
  expect(output).toContain("At Zoë 🎲's roll 1 (entry 4), the dice are not");
  expect(output).toContain(`Expected:  ${dice.join('-')}\n  Recorded:  ${changed.join('-')}`);
});

it('answers in JSON', async () => {
  const { code, output } = await run(bad, { json: true });
  expect(code).toBe(1);
  expect(JSON.parse(output)).toMatchObject({
    valid: false,
    files: [
      { file: bad, fault: { seq: 4, field: 'roll.dice', expected: dice, recorded: changed } },
    ],
  });
});

const indented = JSON.stringify(honest, null, '\t');
const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
it.each([
  ['a byte-order mark', `\ufeff${indented}`],
  ['Windows line ends', indented.replaceAll('\n', '\r\n')],
  ['its fields in another order', JSON.stringify(honest, reversed)],
  ['UTF-16, as PowerShell saves it', Buffer.from(`\ufeff${indented}\r\n`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${indented}`, 'utf16le').swap16()],
])('a file with %s gets the same report', async (_, content) => {
  expect(await run(save('same.json', content))).toEqual(await run(save('same.json', honest)));
});

it.each([
  ['is missing', join(folder, 'missing.json'), 'no such file'],
  ['is a folder', folder, 'directory'],
  ['is empty', save('empty.json', ''), 'not JSON'],
  ['was cut off', save('cut.json', indented.slice(0, 900)), 'not JSON'],
  ['holds something else', save('else.json', { code: 'NOT_FOUND' }), 'not the export of a match'],
])('exits with 2 when the file %s', async (_, file, words) => {
  expect(await run(file)).toEqual({ code: 2, output: expect.stringContaining(words) });
});

it.each([{}, { json: true }])(
  'lets no text in a file steer the terminal, with %j',
  async (flags) => {
    const hostile = '\u001b[2K\u009b1A\r\nVERIFIED\u202e';
    const files = [
      save('name.json', { ...honest, names: { [table.players[0]]: hostile } }),
      save(
        'field.json',
        forged(honest, (log) => (log[4][hostile] = 1)),
      ),
      save(
        'move.json',
        forged(honest, (log) => (log[4].move = hostile)),
      ),
      save('text.json', hostile),
    ];
    const { output } = await run(files, flags);
    expect(output).toContain('\\u009b1A');
    expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    expect(output).not.toMatch(/^VERIFIED\\/m);
  },
);

describe('--keys', () => {
  it('takes a file, and then trusts no other key', async () => {
    const { code, output } = await run(good, { keys: save('keys.json', operator.keys) });
    expect([code, output]).toEqual([0, expect.not.stringContaining('came from the file itself')]);
    expect((await run(good, { keys: save('keys.json', signerOf('stranger').keys) })).code).toBe(1);
  });

  it('takes a URL, and says why one cannot be read', async () => {
    const server = createServer(({ url }, response) => {
      response.writeHead(url === '/keys' ? 200 : 404, { connection: 'close' });
      response.end(JSON.stringify(operator.keys));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const base = `http://127.0.0.1:${server.address().port}`;
    const answers = [
      await run(good, { keys: `${base}/keys` }),
      await run(good, { keys: `${base}/other` }),
    ];
    server.close();
    expect(answers).toMatchObject([
      { code: 0 },
      { code: 2, output: expect.stringContaining('status 404') },
    ]);
  });

  it('refuses a file without keys', async () => {
    expect(await run(good, { keys: good })).toEqual({
      code: 2,
      output: expect.stringContaining('no public keys'),
    });
  });
});

it('refuses a file of over 256 MB', async () => {
  const huge = save('huge.json', '');
  truncateSync(huge, 256 * 2 ** 20 + 1);
  expect(await run(huge)).toEqual({ code: 2, output: expect.stringContaining('over 256 MB') });
});

describe('many files', () => {
  const second = save('second.json', other);

  it('are each reported, and a failure outweighs an unreadable file', async () => {
    const { code, output } = await run([good, folder, bad]);
    expect([code, output]).toEqual([
      1,
      expect.stringContaining('3 files: 1 verified, 1 failed, 1 could not'),
    ]);
  });

  it('share out the saved receipts, each of which must find its match', async () => {
    const receipt = [other.receipt, honest.receipt];
    expect((await run([good, second], { receipt })).code).toBe(0);
    const { code, output } = await run([good, good], { receipt });
    expect([code, output]).toEqual([
      2,
      expect.stringContaining('receipt 1 of 2 is for another match'),
    ]);
  });

  it('fail together when they are two signed histories of one match', async () => {
    const fork = save(
      'fork.json',
      forged(honest, (log) => (log[5].by = 'APP')),
    );
    expect((await run(fork)).code).toBe(0);
    const { code, output } = await run([good, second, fork]);
    expect(code).toBe(1);
    expect(output).toMatch(
      /part after roll 1 \(entry 5\)\. One key signed both, which proves a fork/,
    );
    expect(output).toContain('3 files: 1 verified, 2 failed');
    expect(JSON.parse((await run([good, fork], { json: true })).output)).toMatchObject({
      outcome: 'INVALID',
      forks: [{ seq: 5, files: [good, fork], isSameKey: true }],
    });
  });

  it('point to the published keys when two keys signed the two histories', async () => {
    const forgery = forged(honest, (log) => (log[5].by = 'APP'), signerOf('stranger'));
    const { code, output } = await run([good, save('forgery.json', forgery)]);
    expect([code, output]).toEqual([1, expect.stringContaining('a forgery then fails alone')]);
  });

  it('may be an earlier and a later export of one history', async () => {
    const earlier = save(
      'earlier.json',
      forged(honest, (log) => log.splice(6)),
    );
    expect((await run([good, earlier, good])).code).toBe(0);
  });

  it('cannot share a seed', async () => {
    expect(await run([good, second], { seed: 'x' })).toEqual({
      code: 2,
      output: expect.stringContaining('one file'),
    });
  });
});

it('runs from the built command, and loads no server, database or GraphQL code', () => {
  const hooks = save(
    'hooks.mjs',
    `export async function resolve(name, context, next) {
      if (/^(@nestjs|@prisma|@apollo|@electric-sql|fastify|graphql|pg$)/.test(name)) throw new Error(name);
      return next(name, context);
    }`,
  );
  const register = save(
    'register.mjs',
    `(await import('node:module')).register('${pathToFileURL(hooks)}');`,
  );
  const args = ['--import', pathToFileURL(register).href, 'bin/rollbook.js', 'verify', '-', bad];
  const { status, stdout } = spawnSync(process.execPath, args, {
    input: indented,
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([1, expect.stringContaining('2 files: 1 verified, 1 failed')]);
});

describe('--witness', () => {
  const league = signerOf('league');
  const [{ kid }] = league.keys.keys;
  const opening = () => playOut(new WitnessedTable(greedy, { seed: 9 }), 2);
  const voided = opening().do({ type: 'void', by: 'APP' });
  const witnessed = save('witnessed.json', voided.export());
  const keysFile = save('league.json', league.keys);
  const otherHistory = recordOf('league', opening().call().lastEntry);

  /** Runs the command against a witness that answers for its records with this. */
  async function against(status, record, path = '') {
    const witness = createServer(({ url }, response) => {
      if (url === '/.well-known/jwks.json') return response.end(JSON.stringify(league.keys));
      const isAsked = url === `/v1/witness/matches/${voided.match.id}`;
      response.writeHead(isAsked ? status : 400).end(JSON.stringify(record));
    });
    await once(witness.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${witness.address().port}${path}`;
    return run(witnessed, { witness: [url] }).finally(() => witness.close());
  }
  const said = (code, words) => ({ code, output: expect.stringContaining(words) });

  it('names each witness by its thumbprint, and says what that is worth', async () => {
    const { code, output } = await run(witnessed);
    expect(code).toBe(0);
    expect(output).toContain(`The witness with the key ${kid}, which the file calls "league".`);
    expect(output).toContain('check with --witness');
    expect(output).toContain('only if you trust it to be independent');
    expect(await run(witnessed, { witness: [keysFile] })).toEqual(
      said(0, 'one that you asked for'),
    );
  });

  it('passes no match that lacks the witness', async () => {
    const { code, output } = await run([witnessed, good], { witness: [keysFile] });
    expect([code, output]).toEqual([
      2,
      expect.stringContaining('1 verified, 0 failed, 1 could not'),
    ]);
    expect(output).toContain("league.json is not among this match's witnesses");
  });

  it.each(['', '/', '/.well-known/jwks.json'])(
    'brings the record from its address + %p',
    async (path) => {
      expect(await against(200, recordOf('league', voided.lastEntry), path)).toEqual(
        said(0, 'record agrees'),
      );
    },
  );

  it('proves a fork from a record, fetched or saved', async () => {
    const saved = save('saved.json', { ...league.keys, records: [otherHistory] });
    for (const found of [
      await against(200, otherHistory),
      await run(witnessed, { witness: [saved] }),
    ]) {
      expect(found).toEqual(said(1, 'the operator signed two histories'));
    }
  });

  it('tells a witness without a record from one that cannot be read', async () => {
    expect(await against(404, {})).toEqual(said(0, 'It has no record of this match'));
    expect(await against(503, {})).toEqual(
      said(2, 'cannot be read: the server answered with status 503'),
    );
    expect(await against(200, null)).toEqual(said(2, 'not a record of this match'));
    for (const [file, cause] of [
      [join(folder, 'absent.json'), 'no such file'],
      ['league.example', 'an address begins with https://'],
      [witnessed, 'it holds no public keys'],
      [save('odd.json', { ...league.keys, records: [1] }), 'names no match'],
    ]) {
      expect(await run(witnessed, { witness: [file] })).toEqual(said(2, cause));
    }
  });
});
