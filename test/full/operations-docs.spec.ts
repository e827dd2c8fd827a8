// Runs the commands of docs/operations.md on what release 1.0.0 stored.
import { documented, inShell } from '../support/processes.js';
import { RELEASES } from '../support/releases.js';
import { restore } from '../support/restore.js';

const release = RELEASES.find(({ version }) => version === '1.0.0');
const { settings } = release.json('contents.json');

test('an upgrade, the steps after a restore, and a new app', async () => {
  // The release's webhook names a receiver that is not this test's.
  const env = { ...settings, ...(await restore(release, 'DELETE FROM public."Webhook"')) };
  const run = async (text) => {
    const { exitCode, stdout, stderr } = await inShell(documented(text), { env });
    expect({ exitCode, stderr }).toMatchObject({ exitCode: 0 });
    return stdout;
  };

  expect(await run('rollbook migrate')).toMatch(/is up to date[^]* 0 matches did not verify/);
  expect(await run('void-unfinished')).toMatch(/^[\da-f-]{36}\n[^]* 0 matches did not verify/);
  expect(Object.keys(JSON.parse(await run('apps create')))).toEqual([
    'id',
    'secretKey',
    'publishableKey',
  ]);
});
