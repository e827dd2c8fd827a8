// `rollbook play` and `rollbook demo`, as real processes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROLLBOOK } from '../../scripts/local-server.mjs';
import { games } from '../../src/games/catalogue.js';
import { startProxy } from '../support/faulty-proxy.js';
import { eventually } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { TestWitness } from '../support/witness.js';

const server = useServer({ ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true' });
let cwd;
const children = [];
beforeEach(() => (cwd = mkdtempSync(join(tmpdir(), 'rollbook-play-'))));
afterEach(() => {
  for (const child of children.splice(0)) child.kill();
  rmSync(cwd, { recursive: true });
});

/** `answer` is given what was printed since the last question, and says what to type. */
function rollbook(args, answer) {
  const child = spawn(process.execPath, [ROLLBOOK, ...args], { cwd });
  children.push(child);
  const run = { child, output: '' };
  let answered = 0;
  const hear = (text) => {
    run.output += text;
    if (!answer || !run.output.endsWith('> ')) return;
    child.stdin.write(`${answer(run.output.slice(answered))}\n`);
    answered = run.output.length;
  };
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', hear);
  run.ended = once(child, 'close').then(([code]) => ({ code, output: run.output }));
  return run;
}

function mostPoints(screen) {
  const scoring = [...screen.matchAll(/(\d+)\) [^()\n]+ \(([\d,]+)\)/g)];
  const worth = ([, , points]) => Number(points.replace(',', ''));
  return scoring.sort((a, b) => worth(b) - worth(a))[0]?.[1] ?? '1';
}

const at = ({ url } = server, key = server.publishable.credential) => ['--url', url, '--key', key];
const short = (game) => (game === 'greedy' ? ['--option', 'target=1,000'] : []);

describe('rollbook play', () => {
  it.each(games)('plays $name against a bot to the end', async ({ id }) => {
    const { code, output } = await rollbook(['play', id, ...at(), ...short(id)], mostPoints).ended;
    const matchId = /^Match ([\w-]+)/m.exec(output)[1];
    const { entries } = await server.admin.get(`/v1/matches/${matchId}/export`);
    const rolls = entries.flatMap(({ roll }) => (roll ? `${roll.dice.join('-')} ✓` : []));
    expect([code, entries.at(-1).end.reason]).toEqual([0, 'PLAYED_OUT']);
    expect(output.match(/[\d-]+ ✓/g)).toEqual(rolls);
    expect(output).toMatch(
      new RegExp(`Place +Score +Player\\n[^]+\\n${rolls.length} rolls? verified`),
    );
    expect(output).not.toMatch(/undefined|NaN|\[object/);
  });

  it('needs no server, gives a hint, and saves an export that verifies', async () => {
    const typed = ['hint', 'dance', '', 'quit'];
    const run = rollbook(['play', 'snake-eyes', '--save', 'mine.json'], () => typed.shift());
    const { code, output } = await run.ended;
    expect(output).toMatch(/The expert would roll\.[^]+not one of your moves[^]+Player: roll/);
    expect(code).toBe(0);
    expect(readdirSync(cwd)).toEqual(['mine.json']);
    expect((await rollbook(['verify', 'mine.json']).ended).code).toBe(0);
  });

  it("names its witness, waits for it, and tells of a move in the player's name", async () => {
    const [app, witness] = [await server.newApp(), await new TestWitness().start({}, server.db)];
    try {
      const { url, token } = witness;
      const { id } = await app.post('/v1/witnesses', { url, token, name: 'The league' });
      await app.ok('PATCH /v1/app', { witnesses: [id] });
      const flags = ['--option', 'instantWin=false', '--witness', url];
      const run = rollbook(['play', 'whamee', ...at(server, app.credential), ...flags]);
      await eventually(() => expect(run.output).toMatch(/Witnessed by The league[^]+> $/));
      await witness.pause();
      run.child.stdin.write('roll\n');
      await eventually(() => expect(run.output).toContain('Waiting for The league'));
      await witness.resume();
      await server.advanceUntil(() => expect(run.output).toMatch(/\d ✓/));
      await app.post(`/v1/matches/${/^Match ([\w-]+)/m.exec(run.output)[1]}/resign`, { seat: 0 });
      const { code, output } = await run.ended;
      expect([code, output]).toEqual([0, expect.stringMatching(/IN YOUR NAME[^]+1 roll verified/)]);
    } finally {
      await witness.stop();
    }
  });

  it('plays a friend, who joins by the command that it prints', async () => {
    const host = rollbook(['play', 'slam', ...at(), '--friend', '--name', 'Ada'], mostPoints);
    const command = await eventually(() => /^ {2}rollbook (.+)\n/m.exec(host.output)[1]);
    const friend = rollbook([...command.split(' '), '--name', 'Ben'], mostPoints);
    const ends = await Promise.all([host.ended, friend.ended]);
    const [adas, bens] = ends.map(({ output }) => output.slice(output.indexOf('  Place')));
    expect(ends.map(({ code }) => code)).toEqual([0, 0]);
    expect(adas).toMatch(/Ada[^]+Ben|Ben[^]+Ada/);
    expect(bens).toBe(adas);
  });

  it('never prints a secret key, and leaves the lobby on Ctrl-C', async () => {
    const host = rollbook(['play', 'slam', ...at(server, server.admin.credential), '--friend']);
    await eventually(() => expect(host.output).toContain('Player joined.'));
    host.child.kill('SIGINT');
    const { code, output } = await host.ended;
    expect(output).not.toContain(server.admin.credential);
    const { seats } = await server.admin.get(`/v1/matches/${/^Match ([\w-]+)/m.exec(output)[1]}`);
    expect([code, seats]).toEqual([0, []]);
  });

  it('says so when a die is false, shows names as text, and resigns when the input ends', async () => {
    const rewrite = ({ entry, entries = [entry], match }) => {
      for (const each of entries) if (each?.roll) each.roll.dice[0] = (each.roll.dice[0] % 6) + 1;
      for (const { player } of match?.seats ?? []) player.name = `\u001b[2J${player.name}`;
    };
    const proxy = await startProxy(server, () => ({ rewrite }));
    const run = rollbook(['play', 'whamee', '--option', 'instantWin=false', ...at(proxy)]);
    run.child.stdin.end('roll\r\n');
    const { code, output } = await run.ended.finally(proxy.close);
    expect(output).toContain(
      "THIS MATCH DOES NOT VERIFY. At \\u001b[2JPlayer's roll 1 (entry 4), the dice are not",
    );
    expect(output).toContain('\\u001b[2JPlayer left.');
    expect(output).not.toMatch(/\d ✓|verified on/);
    expect(code).toBe(1);
  });

  it.each([
    [['chess'], 2, 'there is no game "chess"'],
    [['slam', '--key', 'k'], 2, 'give both --url and --key'],
    [['slam', '--bot', 'genius'], 2, '--bot: must be CASUAL or EXPERT'],
    [['slam', '--join', 'a:b'], 2, "--join needs the host's --url and --key"],
    [['slam', '--url', 'localhost:3000', '--key', 'k'], 1, 'url: must be an address'],
  ])('refuses %j in one line', async (args, code, cause) => {
    const ended = await rollbook(['play', ...args]).ended;
    expect([ended.code, ended.output.trim().split('\n')]).toEqual([
      code,
      [expect.stringContaining(cause)],
    ]);
  });
});

it('rollbook demo verifies a match, catches a changed die, foresees only an ordinary roll, and saves the true export', async () => {
  const { code, output } = await rollbook(['demo', '--save', 'my match.json']).ended;
  const [, dice] = /^ +1 +Ada +\w+… +(\S+)$/m.exec(output);
  expect(output).toMatch(new RegExp(`VERIFIED: [^]+FAILED: [^]+Expected: +${dice}\\n`));
  expect(output).toMatch(/^ +([\d-]{11}) +\1 +ordinary: right$/m);
  // A blind guess at six dice is right once in 46,656 runs.
  expect(output).toMatch(/^ +([\d-]{11}) +(?!\1)[\d-]{11} +witnessed: wrong$/m);
  expect(output).toContain("rollbook verify 'my match.json'");
  expect(code).toBe(0);
  const verified = await rollbook(['verify', 'my match.json']).ended;
  expect(verified).toMatchObject({ code: 0, output: expect.stringContaining('VERIFIED') });
});
