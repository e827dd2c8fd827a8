// Follows docs/witnesses.md as a witness's keeper, an operator and a player would.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawnServer } from '../../scripts/local-server.mjs';
import { eventually, playOne, playOut, startMatch } from '../support/matches.js';
import { documented, inShell, useProcesses } from '../support/processes.js';
import { useServer } from '../support/server.js';

const server = useServer({ ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true', ROLLBOOK_LOG_LEVEL: 'silent' });
const { atEnd, newFolder } = useProcesses();
const example = (text) => documented(text, 'witnesses.md');

/** The page's line listens on every address, and a test only on this computer. */
async function startAsDocumented(cwd) {
  const line = example('HOST=').trim().replace('0.0.0.0', '127.0.0.1');
  const [, name, value, command, flags] = /^(\w+)=(\S+) rollbook (\w+)(.*)$/.exec(line);
  const options = { cwd, command, flags: flags.match(/\S+/g) ?? [] };
  const witness = spawnServer({ [name]: value }, options);
  atEnd(() => witness.stop('SIGKILL'));
  await witness.ready;
  const [, token, thumbprint] = /Token +(\S+)\s+Thumbprint +(\S+)/.exec(witness.output);
  return Object.assign(witness, { token, thumbprint });
}

test('a witness is started, registered, checked against, and drops a match after a restore', async () => {
  const cwd = newFolder();
  const witness = await startAsDocumented(cwd);
  const filledIn = (text) =>
    example(text)
      .replace('https://witness.league.example', witness.url)
      .replace('rbw_…', witness.token);

  const [route, body] = filledIn('POST /v1/witnesses').split('\n');
  const { id } = await server.admin.ok(route, JSON.parse(body));
  const order = { game: 'snake-eyes', witnesses: [id] };
  const { match, players } = await startMatch(server.admin, order);
  await playOut(match, players);
  const file = await eventually(async () => {
    const exported = await server.admin.get(`/v1/matches/${match.id}/export`);
    expect(exported.witnesses[0].closing).toEqual(expect.any(String));
    return exported;
  });
  writeFileSync(join(cwd, 'match.json'), JSON.stringify(file));

  const verified = await inShell(filledIn('rollbook verify'), { cwd });
  expect(verified.exitCode).toBe(0);
  expect(verified.stdout).toContain(witness.thumbprint);
  expect(verified.stdout.replace(/\s+/g, ' ')).toContain('Its own record agrees with the log.');

  const env = { DATABASE_URL: server.env.DATABASE_URL };
  expect(await inShell(filledIn('rollbook audit'), { cwd, env })).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('0 missing or cut short, 0 forked'),
  });

  const unfinished = await startMatch(server.admin, {
    ...order,
    game: 'whamee',
    options: { instantWin: false },
  });
  await playOne(unfinished.match, unfinished.players);
  await witness.stop();
  expect(await inShell(example('drop-unfinished'), { cwd })).toMatchObject({
    exitCode: 0,
    // The other is the trial match of the registration.
    stderr: 'Dropped 2 unfinished matches.\n',
  });
});
