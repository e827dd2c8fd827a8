import { expectAccessible, PHONE, useBrowser, usePagesServer } from '../support/browser.js';
import { eventually } from '../support/matches.js';
import {
  begin,
  button,
  expectScores,
  heading,
  keepScore,
  matchIdOf,
  playThrough,
  region,
  tap,
  throwDice,
} from '../support/play-page.js';
import { logOf, matchOnce } from '../support/waiting.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const WHOLE_MATCH_MS = 400_000;

const server = usePagesServer();
const browser = useBrowser(server);
const matchOn = (page) => server.admin.get(`/v1/matches/${matchIdOf(page)}`);

test(
  'two browsers play a match by a link, through a refresh, and go on to a rematch',
  async () => {
    const host = await browser.open('/');
    await heading(host, 'Pull up a chair').waitFor();
    await expectAccessible(host);
    await begin(host, 'Whamee', 'A friend', {
      'Your name': 'Ada',
      'Time for a move': { label: 'A day' },
      'Instant win': false,
    });
    const link = await host.getByLabel('Link to invite with').inputValue();
    await expectAccessible(host);

    const friend = await browser.open(link, { viewport: PHONE });
    await friend.getByLabel('Your name').fill(MARKUP);
    await button(friend, 'Take a seat').click();
    await heading(friend, 'Ada’s turn').waitFor();
    expect(await friend.getByRole('timer').textContent()).toMatch(/2[34] h/);

    await button(host, 'Roll 5 dice').click();
    await friend.getByRole('img', { name: 'Roll 1 verified by this browser' }).waitFor();
    const { dice } = (await matchOn(host)).state;
    await tap(host, dice.slice(0, 2));
    await host.reload();
    await button(host, 'Roll 3 dice').waitFor();
    await Promise.all([host, friend].map(expectAccessible));
    await button(host, 'Roll 3 dice').click();
    await friend.getByRole('img', { name: 'Roll 2 verified by this browser' }).waitFor();
    const log = await server.admin.get(`/v1/matches/${matchIdOf(host)}/entries`);
    expect(log.items.at(-2)).toMatchObject({
      move: 'keep',
      input: { dice: dice.slice(0, 2).sort() },
    });

    const { seats } = await playThrough(server.admin, [host, friend]);
    for (const page of [host, friend]) {
      await expectScores(
        page,
        seats.map(({ score }) => score),
      );
      await page.getByText('21 rolls verified here').waitFor();
      expect(await region(page, 'Scores').textContent()).toContain(MARKUP);
      expect(await page.locator('main img').count()).toBe(0);
      await expectAccessible(page);
    }

    await button(host, 'Rematch').click();
    await button(friend, 'Join the rematch').click();
    await heading(friend, 'Your turn').waitFor();
    await heading(host, `${MARKUP}’s turn`).waitFor();
  },
  WHOLE_MATCH_MS,
);

test.each([
  ['10,000', { Rules: { label: 'Zilch' }, Target: 500 }, { multiples: 'DOUBLING', target: 500 }],
  ['6-5-4', { Ante: 3 }, { ante: 3 }],
  [
    'Slam',
    { Rules: { label: 'Buck' }, 'Pair points': { label: '5' } },
    { overshoot: 'REROLL', pairPoints: 5 },
  ],
  ['Snake Eyes', { Seats: 4, Target: { label: '11' } }, { target: 11 }],
  ['Whamee', { Rerolls: 1 }, { rerolls: 1 }],
])(
  '%s is played to its end against bots, by house rules',
  async (game, fields, options) => {
    const page = await browser.open('/', { viewport: PHONE });
    await begin(page, game, 'A bot', { 'Your name': 'Ada', ...fields });
    await heading(page, 'Your turn').waitFor();
    await expectAccessible(page);

    const match = await playThrough(server.admin, [page]);

    expect(match).toMatchObject({ status: 'FINISHED', options });
    await heading(page, /wins?$/).waitFor();
    await expectScores(
      page,
      match.seats.map(({ score }) => score),
    );
    expect(await page.getByRole('img', { name: /not verified/ }).count()).toBe(0);
  },
  WHOLE_MATCH_MS,
);

test("a bot's moves are held on the table one by one, and then play comes back", async () => {
  const page = await browser.open('/', { reducedMotion: 'no-preference' });
  await page.clock.install();
  // Whatever the dice, a third roll ends the turn, and one round does not end the match.
  await begin(page, '6-5-4', 'A bot', { 'Your name': 'Ada', Pots: 2 });
  await heading(page, 'Your turn').waitFor();
  await page.clock.pauseAt(Date.now() + 10_000);
  // The jump passes for a silent stream, which is opened again after a pause.
  await page.clock.runFor(1000);
  const { id, seq } = await matchOn(page);
  for (const made of [0, 1, 2]) {
    const table = page.locator(`[data-seq="${seq + made}"]`);
    await table.getByRole('button', { name: /^Roll/, disabled: false }).press('Enter');
  }
  const onTable = region(page, 'Table').locator('.call');
  await onTable.getByText('Ada rolled').waitFor();
  const back = await matchOnce(server.admin, { id }, { turnSeat: 0 });
  await page.locator(`[data-seq="${back.seq}"]`).waitFor();
  const rolls = (await logOf(server.admin, back)).filter(({ roll }) => roll);
  await page.getByText(`${rolls.length} rolls verified here`).waitFor();
  await page.clock.runFor(1000);
  await onTable.getByText('Casual bot rolled').waitFor();
  await button(page, 'Skip ahead').click();
  await heading(page, 'Your turn').waitFor();
});

test('strangers meet, one disputes a roll and hears the ruling, and the other resigns', async () => {
  const [first, second] = [await browser.open('/'), await browser.open('/')];
  await begin(first, 'Slam', 'A stranger', { 'Your name': 'Ada' });
  await begin(second, 'Slam', 'A stranger', { 'Your name': 'Ben' });
  await button(first, 'Roll for the number').click();

  await button(second, 'Dispute roll 1').click();
  await second.getByLabel('What is wrong with it?').fill('It looked rigged.');
  await expectAccessible(second);
  await button(second, 'Send to the referee').click();
  await button(second, 'Back to the match').click();
  const [dispute] = (await server.admin.get(`/v1/disputes?matchId=${matchIdOf(first)}`)).items;
  expect(dispute).toMatchObject({
    roll: 1,
    player: { name: 'Ben' },
    evidence: { valid: true, savedReceipt: { contradicted: false } },
  });
  await server.admin.post(`/v1/disputes/${dispute.id}/ruling`, { verdict: 'REJECTED' });
  await region(second, 'Roll book').getByText('A referee rejected a complaint').waitFor();

  await button(first, 'Resign').click();
  await button(first, 'Yes, resign').click();
  await heading(second, 'You win').waitFor();
});

test('a roll that is changed on its way to the browser is marked, and not verified', async () => {
  const page = await browser.open('/');
  await begin(page, 'Slam', 'A bot', { 'Your name': 'Ada' });
  await button(page, 'Roll for the number').click();
  await page.getByText('1 roll verified here').waitFor();
  await page.route(/\/entries/, async (route) => {
    const json = await (await route.fetch()).json();
    const { roll } = json.items.at(-1);
    roll.dice = [(roll.dice[0] % 6) + 1];
    await route.fulfill({ json });
  });
  browser.tolerate(/could not verify match/);
  await page.reload();
  await page.getByRole('img', { name: 'Roll 1 not verified' }).waitFor();
  expect(await page.getByRole('alert').textContent()).toMatch(
    /does not verifyAt .+'s roll 1 \(entry 4\)/,
  );
});

describe('with real dice', () => {
  test('10,000: a keep must score, a bank is taken over, and a slip is undone', async () => {
    const page = await keepScore(browser, '10,000');
    await throwDice(page, 'Roll 6 dice', '444123');
    await tap(page, [4]);
    expect(await button(page, 'Keep').isEnabled()).toBe(false);
    await tap(page, [4, 4, 1]);
    await button(page, 'Keep 500').click();
    await button(page, 'Bank 500').click();
    await throwDice(page, 'Take over 500 with 2 dice', '23');
    await region(page, 'Scores').getByText('1 zilch in a row').waitFor();
    await button(page, 'Undo a move').click();
    await throwDice(page, 'Take over 500 with 2 dice', '53');
    await tap(page, [5]);
    await button(page, 'Keep 50').click();
    await button(page, 'Bank 550').click();
    await expectScores(page, [500, 550]);
  });

  test('6-5-4: the ante is named, and one cargo die is kept', async () => {
    const page = await keepScore(browser, '6-5-4', {
      Ante: 5,
      'Starter sets ante': true,
      'Cargo reroll': { label: 'Either' },
    });
    await region(page, 'Table').getByLabel('Ante').selectOption('4 chips');
    await button(page, 'Name the ante').click();
    await throwDice(page, 'Roll 5 dice', '65461');
    await tap(page, [6]);
    await throwDice(page, 'Roll 1 die', '5');
    await button(page, 'Bank a cargo of 11').click();
    await throwDice(page, 'Roll 5 dice', '65422');
    await button(page, 'Bank a cargo of 4').click();
    await button(page, 'Yes, record it').click();
    await expectScores(page, [4, -4]);
  });

  test('Snake Eyes: any number of dice may stay in the ring, none included', async () => {
    const page = await keepScore(browser, 'Snake Eyes');
    await button(page, 'Throw 6 dice').click();
    await button(page, 'No dice count').click();
    await button(page, 'Yes, none count').click();
    await button(page, 'Throw 6 dice').click();
    const pad = page.getByRole('dialog');
    for (const name of ['6', '2', 'Delete one', '3']) await button(pad, name).last().click();
    await expectAccessible(page);
    await button(pad, 'Record the throw').click();
    await expectScores(page, [0, 9]);
  });

  test('Slam is scored from the keyboard alone', async () => {
    const page = await keepScore(browser, 'Slam');
    for (const [next, faces] of [
      ['Roll for the number', '2'],
      ['Roll 3 dice', '226'],
      ['Roll 3 dice', '125'],
    ]) {
      await page.locator(':focus', { hasText: next }).waitFor();
      await page.keyboard.press('Enter');
      await page.getByRole('dialog').waitFor();
      await page.keyboard.type(`${faces}\n`);
    }
    await expectScores(page, [6, 0]);
  });
});

describe("an entrant's link", () => {
  test('signs them in, leaves the address bar, and shows each table as it is seated', async () => {
    const { id } = await server.admin.post('/v1/tournaments', {
      name: 'Cup',
      game: 'slam',
      format: 'SWISS',
      tableSize: 2,
    });
    const pages = [];
    for (const name of ['Ada', 'Ben']) {
      const entrant = await server.admin.post(`/v1/tournaments/${id}/entrants`, {
        name,
        guest: true,
      });
      const { token } = await server.admin.post(
        `/v1/tournaments/${id}/entrants/${entrant.id}/tokens`,
      );
      const page = await browser.open(`/#token=${token}`);
      await page.getByText('No matches yet').waitFor();
      expect(page.url()).toBe(`${server.url}/`);
      pages.push(page);
    }

    await server.admin.post(`/v1/tournaments/${id}/rounds`);

    await pages[0].reload();
    for (const page of pages) {
      await button(page, 'Take your seat').waitFor();
      await expectAccessible(page);
      await button(page, 'Take your seat').click();
      await page.waitForURL(/match=/);
    }
    await eventually(async () =>
      expect(await matchOn(pages[0])).toMatchObject({ status: 'PLAYING', tournamentId: id }),
    );
  });

  test('says so when it is no longer valid', async () => {
    browser.tolerate(/status of 401/);
    const page = await browser.open('/#token=rb_pt_revoked');
    await page.getByText('no longer valid').waitFor();
    expect(await page.getByLabel('Your name').isVisible()).toBe(true);
  });
});

test('a match that is not there, and a server without a key for guests, are explained', async () => {
  browser.tolerate(/status of 404/);
  const page = await browser.open(`/?match=${crypto.randomUUID()}`);
  await heading(page, 'This match cannot be opened').waitFor();

  const [, key] = (await server.admin.get('/v1/keys')).items;
  await server.admin.ok(`DELETE /v1/keys/${key.id}`);
  await page.goto('/');
  await page.getByText('ROLLBOOK_PAGES_KEY').waitFor();
  await expectAccessible(page);
});
