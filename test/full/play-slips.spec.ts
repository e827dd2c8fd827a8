// What the play page does about a slip of the thumb, a pile of tabs and a bad network.
import { expectAccessible, PHONE, useBrowser, usePagesServer } from '../support/browser.js';
import { eventually, movePath, startMatch } from '../support/matches.js';
import {
  begin,
  button,
  expectScores,
  heading,
  keepScore,
  matchIdOf,
  phoneOf,
  region,
  tap,
  throwDice,
  typeThrow,
} from '../support/play-page.js';
import { expectText } from '../support/staff-pages.js';
import { Event } from '../support/tournaments.js';
import { Proxy } from './faults/proxy.js';

const server = usePagesServer();
const browser = useBrowser(server);
const matchOn = (page) => server.admin.get(`/v1/matches/${matchIdOf(page)}`);
const HOUR = 3600_000;

/** What has been played at a table of two. */
async function movesOn(page) {
  const { items } = await server.admin.get(`/v1/matches/${matchIdOf(page)}/entries?after=3`);
  return items.map(({ type, move }) => move ?? type);
}

/** On a paused clock. The second tap comes after `gapMs`, on the control that appeared in between. */
async function doubleTap(first, next, gapMs = 300) {
  const { clock } = first.page();
  await first.tap();
  await eventually(async () => expect(await next.isEnabled()).toBe(true));
  await clock.runFor(gapMs);
  await next.tap({ force: true });
  await clock.runFor(500);
}

test('a double tap or a held key makes one move, whatever comes under the finger', async () => {
  const page = await keepScore(browser, '10,000', {}, { hasTouch: true });
  await page.clock.install();
  await throwDice(page, 'Roll 6 dice', '444123');
  await tap(page, [4, 4, 4]);
  await page.clock.pauseAt(Date.now() + 60_000);
  await doubleTap(button(page, 'Keep 400'), button(page, 'Bank 400'));
  await doubleTap(button(page, 'Roll 3 dice'), button(page.getByRole('dialog'), '6'));
  expect(await page.getByRole('img', { name: 'not thrown' }).count()).toBe(3);
  await page.keyboard.type('123');
  await doubleTap(button(page, 'Record the throw'), button(page, 'Undo a move'));
  await doubleTap(button(page, 'Undo a move'), button(page, 'Undo a move'));
  await button(page, 'Bank 400').focus();
  await page.keyboard.down('Enter');
  await page.locator(':focus:not([aria-disabled])', { hasText: 'Roll 6 dice' }).waitFor();
  await page.keyboard.down('Enter');
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(await movesOn(page)).toEqual(['roll', 'keep', 'roll', 'undone', 'bank']);
});

test('Snake Eyes: a double tap, quick or slow, records no empty throw', async () => {
  const page = await keepScore(browser, 'Snake Eyes', {}, { hasTouch: true });
  await page.clock.install();
  await button(page, 'Throw 6 dice').waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  const question = page.getByRole('dialog', { name: 'Record an empty throw?' });
  await doubleTap(button(page, 'Throw 6 dice'), button(page, 'No dice count'));
  expect(await question.count()).toBe(0);
  await page.keyboard.press('Escape');

  await doubleTap(button(page, 'Throw 6 dice'), button(page, 'No dice count'), 700);
  await button(question, 'Cancel').press('Enter');
  await page.clock.resume();
  await page.keyboard.type('23');
  await button(page, 'Record the throw').tap();
  await expectScores(page, [5, 0]);
  expect(await movesOn(page)).toEqual(['roll']);
});

const pickedOn = (page) =>
  page
    .getByRole('button', { pressed: true })
    .getByRole('img')
    .evaluateAll((dice) => dice.map((die) => die.ariaLabel).join(''));

test('Whamee: kept dice stay kept, and a double tap rolls once', async () => {
  const page = await browser.open('/', { viewport: PHONE, hasTouch: true });
  await page.clock.install();
  await begin(page, 'Whamee', 'A bot', { 'Your name': 'Ada', Rerolls: 2, 'Instant win': false });
  await button(page, 'Roll 5 dice').tap();
  await page.getByText('Tap the dice to keep.').waitFor();
  const kept = (await matchOn(page)).state.dice.slice(3).sort();
  await tap(page, kept);
  await page.clock.pauseAt(Date.now() + 60_000);
  const roll = button(page, /^Roll \d/);
  await doubleTap(roll, page.locator('[data-seq="6"]').locator(roll));
  await page.clock.resume();
  expect(await movesOn(page)).toEqual(['roll', 'keep', 'roll']);
  expect(await pickedOn(page)).toBe(kept.join(''));

  await page.reload();
  await button(page, 'Roll 3 dice').tap();
  await eventually(async () => expect((await matchOn(page)).state.rollsLeft).toBe(0));
  expect(await movesOn(page)).toEqual(['roll', 'keep', 'roll', 'keep', 'roll']);
  expect((await matchOn(page)).state.dice.slice(0, 2)).toEqual(kept);
});

test('6-5-4: a kept die stays kept through an undo, until it is let go', async () => {
  const page = await keepScore(browser, '6-5-4', { 'Cargo reroll': { label: 'Either' } });
  await throwDice(page, 'Roll 5 dice', '65413');
  await tap(page, [3]);
  await throwDice(page, 'Roll 1 die', '2');
  expect(await pickedOn(page)).toBe('3');
  await button(page, 'Undo a move').click();
  await region(page, 'Roll book').locator('del').waitFor();
  await throwDice(page, 'Roll 1 die', '1');
  await page.getByRole('button', { name: '3', pressed: true }).click();
  await button(page, 'Roll 2 dice').waitFor();
});

test('real dice: a last throw is confirmed, an undone one struck out, and anyone resigns', async () => {
  const fields = { Players: 'Ben\nAda\nCy', Teams: 3, Target: { label: '11' } };
  const page = await keepScore(browser, 'Snake Eyes', fields);
  await typeThrow(page, 'Throw 6 dice', '');
  await page.keyboard.type('66\n');
  const question = page.getByRole('dialog', { name: 'This ends the match' });
  await expectText(question, 'Ben wins: Ben 12, Ada 0, Cy 0');
  await expectAccessible(page);
  await button(question, 'Cancel').click();
  await button(page, 'Delete one').click();
  await button(page, 'Record the throw').click();
  await expectScores(page, [6, 0, 0]);

  await throwDice(page, 'Throw 6 dice', '4');
  await button(page, 'Undo a move').click();
  await expectText(region(page, 'Roll book').locator('del'), /^Ada rolled/);
  await button(page, 'Resign').click();
  await page.getByLabel('Who resigns').selectOption('Cy');
  await button(page, 'Yes, resign').click();
  await expectText(region(page, 'Scores'), /Cy\s+Left the match/);
  await typeThrow(page, 'Throw 6 dice', '65');
  await button(question, 'Yes, record it').click();
  await heading(page, 'You win').waitFor();

  await button(page, 'Rematch').click();
  await heading(page, 'Your turn').waitFor();
  expect(await matchOn(page)).toMatchObject({
    diceSource: 'PHYSICAL',
    options: { teams: 3, target: 11 },
    seats: ['Ada', 'Cy', 'Ben'].map((name) => ({ player: { name }, score: 0 })),
  });
});

test('two tabs of a visitor make one guest, and eight tabs all load, play and follow', async () => {
  const first = await browser.open('/', { viewport: PHONE });
  const openTab = async (url) => {
    const tab = await first.context().newPage();
    await tab.goto(url);
    return tab;
  };
  const second = await openTab('/');
  // Neither is answered until both have asked for a guest.
  const asked = [];
  await first.context().route('/v1/players', async (route) => {
    if (asked.push(route) === 1) return;
    await asked[0].continue();
    await eventually(() => expect([first, second].some(matchIdOf)).toBe(true));
    await route.continue();
  });
  for (const tab of [first, second]) {
    await tab.getByRole('radio', { name: /^Slam/ }).check();
    await tab.getByLabel('Your name').fill('Ada');
  }
  for (const tab of [first, second]) await button(tab, 'Start the match').click();
  for (const tab of [first, second]) await heading(tab, 'Your turn').waitFor();
  expect((await matchOn(first)).hostId).toBe((await matchOn(second)).hostId);

  const tabs = [first];
  while (tabs.length < 7) {
    tabs.push(await openTab(first.url()));
    await heading(tabs.at(-1), 'Your turn').waitFor();
  }
  await button(tabs.at(-1), 'Roll for the number').click();
  for (const tab of tabs) await button(tab, 'Roll 3 dice').waitFor();
  await button(second, 'Roll for the number').click();
  await button(second, 'Roll 3 dice').waitFor();
});

test.each([
  ['projector', ({ id }) => `/projector?event=${id}`],
  ['entrant', ({ id }, token) => `/event?id=${id}#token=${token}`],
])('seven %s tabs in view all load and follow', async (_, addressOf) => {
  const [name, newName] = ['Cup', 'Plate'];
  const ada = await server.admin.newPlayer('Ada');
  const cup = await Event.create(server.admin, { name, visibility: 'PUBLIC' }, [
    { playerId: ada.id },
  ]);
  const address = addressOf(cup, ada.credential);
  const tabs = [await browser.open(address, { viewport: PHONE })];
  while (tabs.length < 7) {
    await heading(tabs.at(-1), name).waitFor();
    tabs.push(await tabs[0].context().newPage());
    await tabs.at(-1).goto(address);
  }
  await heading(tabs.at(-1), name).waitFor();
  await cup.ok('PATCH ', { name: newName });
  for (const tab of tabs) await heading(tab, newName).waitFor();
});

test('when the network is back, the table does not wait on each connection that died', async () => {
  browser.tolerate(/ERR_|Failed to load/);
  const network = await Proxy.to(Number(new URL(server.url).port));
  try {
    const { match, players } = await startMatch(server.admin, { game: 'slam' });
    const baseURL = `http://127.0.0.1:${network.port}`;
    const page = await phoneOf(browser, players[1], match, { baseURL });
    await expectText(region(page, 'Scores'), 'offline');
    // Leaves the browser with all the idle connections that it may have.
    await page.evaluate(() =>
      Promise.all(
        Array.from({ length: 12 }, async () =>
          (await fetch('/v1/time', { cache: 'no-store' })).text(),
        ),
      ),
    );
    let opened = 0;
    page.on('request', (request) => (opened += request.url().includes('/stream')));

    network.goDown();
    await players[0].post(`/v1/matches/${match.id}/resign`);
    await page.getByText('The connection is lost').waitFor();
    network.comeUp();
    await heading(page, 'You win').waitFor();
    // Each try on a dead connection would cost five seconds.
    expect(opened).toBe(1);
  } finally {
    network.close();
  }
});

test('a silent connection is noticed, and the clock is the server’s and warns of a last miss', async () => {
  browser.tolerate(/ERR_|Failed to load/);
  const network = await Proxy.to(Number(new URL(server.url).port));
  try {
    const { match, players } = await startMatch(server.admin, {
      ...{ game: 'whamee', options: { instantWin: false } },
      ...{ moveSeconds: 3600, missedTurns: 1 },
    });
    await server.advance(HOUR / 2);
    const baseURL = `http://127.0.0.1:${network.port}`;
    const page = await phoneOf(browser, players[0], match, { baseURL });
    const table = region(page, 'Table');
    await expectText(page.getByRole('timer'), /(29:\d\d|30:00)$/);
    expect(await table.innerText()).not.toContain('runs out');
    await expectText(region(page, 'Scores'), 'offline');

    network.silence();
    await server.advance(HOUR);
    // The usual silence of 40 s would outlast this wait.
    await table.getByText('The connection is lost').waitFor({ timeout: 20_000 });
    network.resume();
    await heading(page, 'Player 1’s turn').waitFor();
    await players[1].post(movePath(match, 'roll'));
    await players[1].post(movePath(match, 'bank'), { category: 'ONES', scratch: true });
    await expectText(table, 'If this clock runs out, you lose the match.');
    expect(await table.innerText()).not.toContain('connection');
    await expectAccessible(page);

    let isOffline = true;
    await page.route('/v1/**', (route) => (isOffline ? route.abort() : route.continue()));
    await button(page, 'Roll 5 dice').click();
    await table.getByText('There is no connection to Rollbook.').waitFor();
    isOffline = false;
    await table.getByRole('alert').waitFor({ state: 'detached' });
    await server.advance(HOUR + 1000);
    await expectText(table, 'You ran out of time.');
  } finally {
    network.close();
  }
});

test('an invitee who is too late is told so, before opening the link or after', async () => {
  browser.tolerate(/status of 404/);
  const host = await browser.open('/', { viewport: PHONE });
  await begin(host, 'Slam', 'A friend', { 'Your name': 'Ada' });
  const link = await host.getByLabel('Link to invite with').inputValue();
  const slow = await browser.open(link, { viewport: PHONE });
  await button(slow, 'Take a seat').waitFor();
  await button(host, 'Add a bot').click();

  await expectText(slow.getByRole('main'), /no longer open\s+The match has begun without you/);
  await slow.reload();
  await expectText(slow.getByRole('main'), /no longer open[^]*new link\.\s+Start a new match$/);
  await slow.goto(`/?match=${matchIdOf(host).slice(0, -3)}`);
  await expectText(slow.getByRole('main'), /or its link is wrong\.\s+Start a new match$/);
});

test('in a lobby, one declines, the host removes another and leaves, and calls it off', async () => {
  browser.tolerate(/status of 404/);
  const names = ['Ada', 'Ben', 'Cy', 'Di', 'Eve'];
  const [ada, ben, cy, ...others] = await Promise.all(
    names.map((name) => server.admin.newPlayer(name)),
  );
  const players = [ada, ben, cy, ...others].map(({ id }) => id);
  const { match } = await ada.post('/v1/games/slam/matches', { players });
  await ada.post(`/v1/matches/${match.id}/join`, { seed: 'luck' });
  const host = await phoneOf(browser, ada, match);
  const guest = await phoneOf(browser, ben);
  await button(host, 'Remove Ben').waitFor();
  await button(guest, 'Decline').click();
  await button(host, 'Remove Ben').waitFor({ state: 'detached' });
  await eventually(async () =>
    expect(await region(guest, 'Your matches').getByRole('link').count()).toBe(0),
  );

  await guest.goto(`/?match=${match.id}#token=${cy.credential}`);
  await button(guest, 'Take a seat').click();
  await expectText(region(host, 'Lobby'), /Cy\s*online/);
  await button(host, 'Remove Di').click();
  await button(host, 'Yes, remove').click();
  await region(guest, 'Lobby').getByText('Di (not here yet)').waitFor({ state: 'detached' });
  await expectAccessible(host);
  await button(host, 'Leave').click();
  await guest.getByText('The host has left').waitFor();
  // The guest may hear of it before the host's page has gone home.
  await region(host, 'Your matches').waitFor();

  await host.goBack();
  await button(host, 'Call the match off').click();
  await button(host, 'Yes, call it off').click();
  await guest.getByText('This match was called off').waitFor();
});
