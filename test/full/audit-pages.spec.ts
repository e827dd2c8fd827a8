// The pages for those who check: /verify, /fairness, and the API's own tools.
import { readFileSync } from 'node:fs';
import { expectAccessible, PHONE, useBrowser, usePagesServer } from '../support/browser.js';
import { forged } from '../support/export.js';
import { eventually, playOut, startMatch } from '../support/matches.js';
import { begin, button, region } from '../support/play-page.js';

const MARKUP = '<img src=x onerror=alert(1)>';

const server = usePagesServer();
const browser = useBrowser(server);

async function drop(page, content) {
  const buffer = Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content));
  const file = { name: 'export.json', mimeType: 'application/json', buffer };
  await page.locator('input[type=file]').setInputFiles(file);
}
const verdict = (page, title) =>
  page.locator('.notice', { has: page.getByText(title, { exact: true }) });

test('the fairness page is empty at first, and then charts what the API counts', async () => {
  const page = await browser.open('/fairness', { viewport: PHONE });
  await page.getByText('No dice have been counted yet').waitFor();

  const { match, players } = await startMatch(server.admin, { game: 'snake-eyes' });
  await playOut(match, players);
  const { faces, fairRange } = await eventually(async () => {
    const counted = await server.nobody.get('/v1/fairness');
    expect(counted.dice).toBeGreaterThan(0);
    return counted;
  });
  await page.reload();
  const chart = page.getByRole('img', {
    name: `The fair range is ${fairRange.low} to ${fairRange.high}.`,
  });
  await chart.waitFor();
  await region(page, 'What this page cannot show').waitFor();
  expect((await chart.locator('text').allTextContents()).map(Number)).toEqual(faces);
  await expectAccessible(page);
});

describe('/verify', () => {
  let exported;
  const rollsOf = ({ entries }) => entries.filter(({ roll }) => roll);
  beforeAll(async () => {
    const players = [await server.admin.newPlayer(MARKUP), await server.admin.newPlayer('Ben')];
    const { match } = await startMatch(server.admin, {
      game: 'whamee',
      options: { instantWin: false },
      players,
    });
    await playOut(match, players);
    exported = await server.admin.get(`/v1/matches/${match.id}/export`);
  });

  test('replays a true export roll by roll, and uploads nothing', async () => {
    const page = await browser.open('/verify', { viewport: PHONE });
    await region(page, 'What it does not prove').waitFor();
    const asked = [];
    page.on('request', (request) =>
      asked.push(`${request.method()} ${new URL(request.url()).pathname}`),
    );
    // As Windows PowerShell saves it.
    await drop(page, Buffer.from(`\uFEFF${JSON.stringify(exported, null, 2)}`, 'utf16le'));

    expect(await verdict(page, 'Verified').textContent()).toContain(MARKUP);
    for (const { roll } of rollsOf(exported).slice(0, 3)) {
      const sums = region(page, `The arithmetic of roll ${roll.n}`);
      expect(await sums.textContent()).toContain(roll.link);
      expect(await sums.getByText('✓ Agrees').count()).toBe(4);
      await region(page, 'Replay')
        .getByRole('img', { name: roll.dice.join(', ') })
        .waitFor();
      await button(page, 'Next roll').click();
    }
    expect(await page.locator('main img').count()).toBe(0);
    expect(asked.filter((line) => !line.startsWith('GET /assets/'))).toEqual([
      'GET /.well-known/jwks.json',
    ]);
    await expectAccessible(page);
  });

  test.each([
    ['a die', ({ roll }) => (roll.dice[0] = (roll.dice[0] % 6) + 1), 'give these dice'],
    ['a link', ({ roll }) => (roll.link = '0'.repeat(64)), 'fixed before play'],
    ['a score', ({ scores }) => scores[0]++, 'give these scores'],
  ])('marks the entry in which %s was changed', async (_, tamper, sum) => {
    const forged = structuredClone(exported);
    const entry = rollsOf(forged)[11];
    tamper(entry);
    const page = await browser.open('/verify');
    await drop(page, forged);

    expect(await verdict(page, 'Failed').textContent()).toContain(
      `'s roll 12 (entry ${entry.seq}),`,
    );
    const marked = button(region(page, 'The log'), 'First bad entry');
    expect(await marked.locator('.ledger-number').textContent()).toBe(String(entry.seq));
    expect(await page.getByRole('listitem').filter({ hasText: sum }).textContent()).toContain(
      'Does not agree',
    );
    await expectAccessible(page);
  });

  test('gives a verdict on files that are not what they should be', async () => {
    const page = await browser.open('/verify');
    const withRoll = (change) => {
      const forged = structuredClone(exported);
      Object.assign(rollsOf(forged)[0], change);
      return forged;
    };
    for (const [content, words] of [
      [Buffer.from('name,score\nAda,3'), 'it is not JSON'],
      [[], 'not the export of a match'],
      [withRoll({ events: [{ type: { toString: 1 } }] }), 'roll 1 (entry 4),'],
      [{ ...exported, entries: exported.entries.slice(0, 9) }, 'the log ends with entry 8'],
      [withRoll({ roll: 'none' }), 'missing or malformed'],
      [
        JSON.parse(readFileSync('test/recorded/slam/server.json', 'utf8')),
        'a key that is not known here',
      ],
    ]) {
      await drop(page, content);
      await page.locator('.notice', { hasText: words }).waitFor();
    }
  });

  test('takes a match from the play page with its receipts, and refuses a seed that it lacks', async () => {
    const page = await browser.open('/');
    await begin(page, 'Slam', 'A bot', { 'Your name': 'Ada' });
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save the log').click(),
    ]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).format).toBe('rollbook/1');
    await button(page, 'Replay and verify').click();
    expect(await verdict(page, 'Verified').textContent()).toMatch(
      /Agrees with your\d receipts, seed/,
    );

    await page.getByText('Check it against what you saved').click();
    await page.getByLabel('Your seed').fill('another seed');
    await button(page, 'Check again').click();
    expect(await verdict(page, 'Failed').textContent()).toContain('seed');
  });

  test("holds a dropped file against the browser's receipts, and forgets it on a reload", async () => {
    const page = await browser.open('/');
    await begin(page, 'Slam', 'A bot', { 'Your name': 'Ada' });
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save the log').click(),
    ]);
    const file = JSON.parse(readFileSync(await download.path(), 'utf8'));
    await button(page, 'Replay and verify').click();
    await verdict(page, 'Nobody chose the dice').waitFor();

    await drop(
      page,
      forged(file, () => {}),
    );
    expect(await verdict(page, 'Failed').textContent()).toContain('not signed by the server');
    await page.reload();
    await page.getByText('Drop an export here').waitFor();
    await drop(page, file);
    expect(await verdict(page, 'Verified').textContent()).toContain('that this browser kept');
  });

  test('says so when it could not fetch the keys', async () => {
    const page = await browser.open('/verify');
    await page.route('**/jwks.json', (route) => route.fulfill({ json: {} }));
    await drop(page, exported);
    const notice = verdict(page, 'Consistent, but who signed it was not checked');
    expect(await notice.textContent()).toContain('could not be fetched');
  });

  test("works out a tournament's standings again, and replays any of its matches", async () => {
    const { admin } = server;
    const players = [await admin.newPlayer('Ada'), await admin.newPlayer('Ben')];
    const { id } = await admin.post('/v1/tournaments', {
      name: 'Cup',
      game: 'snake-eyes',
      format: 'SWISS',
      tableSize: 2,
    });
    for (const player of players)
      await admin.post(`/v1/tournaments/${id}/entrants`, {
        name: player.name,
        playerId: player.id,
      });
    const [{ matchId }] = (await admin.post(`/v1/tournaments/${id}/rounds`)).tables;
    for (const player of players) await player.post(`/v1/matches/${matchId}/join`, { seed: 'a' });
    await playOut(await admin.get(`/v1/matches/${matchId}`), players);
    const event = await eventually(async () => {
      const file = await admin.get(`/v1/tournaments/${id}/export`);
      expect(file.rounds[0].tables[0].result).not.toBeNull();
      return file;
    });

    const page = await browser.open('/verify', { viewport: PHONE });
    await drop(page, event);
    await verdict(page, 'Proven by its matches').waitFor();
    const names = region(page, 'Standings, worked out again').getByRole('rowheader');
    expect(await names.allTextContents()).toEqual(
      event.standings.map(({ entrant }) => entrant.name),
    );
    await expectAccessible(page);
    await button(page, 'Replay').click();
    await region(page, 'The arithmetic of roll 1').waitFor();

    await drop(page, { ...event, signature: undefined });
    await verdict(page, 'Unsigned, so not proven').waitFor();

    await drop(page, event);
    await verdict(page, 'Proven by its matches').waitFor();
    await page.getByText('Check it against what you saved').click();
    await page.getByLabel('Receipts').fill(`${event.matches[0].receipt}\n${exported.receipt}`);
    await button(page, 'Check again').click();
    expect(await verdict(page, 'Check what you saved').textContent()).toMatch(
      /receipt 2 of 2 is for another match.+Agrees with your1 receipt/,
    );

    event.standings[1].points += 1;
    await drop(page, event);
    expect(await verdict(page, 'Failed').textContent()).toContain('would be different');
  });
});

test('/docs and /graphiql work with no other host', async () => {
  const page = await browser.open('/docs');
  await page.getByText('/v1/fairness').first().waitFor();
  await page.goto('/graphiql');
  await button(page, 'Show Documentation Explorer').click();
  await page.getByRole('link', { name: 'Mutation', exact: true }).waitFor();
});
