// What the play page tells a newcomer, on a phone.
import { expectAccessible, PHONE, useBrowser, usePagesServer } from '../support/browser.js';
import { eventually, playOne, startMatch } from '../support/matches.js';
import {
  begin,
  button,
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
import { yacht } from '../support/yacht.js';

const scoring = [{ what: 'A card', worth: '{options.turns:box/boxes}' }];
const server = usePagesServer({}, { games: [{ ...yacht, words: { ...yacht.words, scoring } }] });
const browser = useBrowser(server);

test('the rules, the scoring, the prompt and the hint follow the options in force', async () => {
  const page = await browser.open('/', { viewport: PHONE });
  await page.getByText('How to play 10,000').click();
  await expectText(page.getByRole('row', { name: /^Three 1s/ }), '1,000');
  expect(await page.getByRole('row', { name: /^Three pairs/ }).count()).toBe(0);
  await page.getByLabel('Rules', { exact: true }).selectOption('Farkle');
  await expectText(page.getByRole('row', { name: /^Three pairs/ }), '1,500');

  const fields = { 'Your name': 'Ada', Players: 'Ada\nBen', 'Take over a bank': true };
  await begin(page, '10,000', 'Real dice', { ...fields, 'Opening minimum': 0 });
  await button(page, 'How to play').click();
  await expectText(page.getByRole('dialog'), /may take over: start from[^]*Three 1s\s+300/);
  expect((await heading(page, 'The rules of this match').boundingBox()).y).toBeGreaterThan(0);
  expect(await page.getByRole('dialog').innerText()).not.toMatch(/third zilch|first bank/);
  await expectAccessible(page);
  await button(page, 'Close').click();

  const table = region(page, 'Table');
  await throwDice(page, 'Roll 6 dice', '444123');
  await tap(page, [4, 4, 4]);
  await button(page, 'Keep 400').click();
  await expectText(table, 'Bank 400, or roll on and lose them if nothing scores.');
  await button(page, 'Hint').click();
  const { moves } = await server.admin.get(`/v1/matches/${matchIdOf(page)}/advice`);
  const { move, value } = moves.find(({ best }) => best);
  const hint = page.getByRole('group', { name: 'Hint' });
  await expectText(
    hint,
    new RegExp(`^Best: ${move}\\s+worth ${Number(value.toFixed(1))} points`, 'i'),
  );
  await expectAccessible(page);
  await button(page, 'Bank 400').click();
  await expectText(table, 'take over: start from 400 with only 3 dice');
  expect(await hint.count()).toBe(0);
});

test('Whamee: a wide card keeps its boxes in view, and an instant win is explained', async () => {
  const names = ['Ada', 'Benedict', 'Cyprian', 'Dorothea', 'Evangeline'];
  const page = await keepScore(browser, 'Whamee', { Players: names.join('\n') });
  const { id, seq } = await server.admin.get(`/v1/matches/${matchIdOf(page)}`);
  const move = (name, body) => server.admin.post(`/v1/games/whamee/matches/${id}/${name}`, body);
  for (let seat = 0; seat < 4; seat++) {
    await move('roll', { dice: [1, 2, 3, 4, 5] });
    await move('bank', { category: 'STRAIGHT' });
  }
  await page.locator(`[data-seq="${seq + 8}"]`).waitFor();
  await throwDice(page, 'Roll 5 dice', '66651');
  const label = await page.getByRole('rowheader', { name: 'Sixes' }).boundingBox();
  const offer = await button(page, 'Score 18 in Sixes').boundingBox();
  expect(label.x).toBeGreaterThan(0);
  expect(offer.x).toBeGreaterThanOrEqual(label.x + label.width);
  expect(offer.x + offer.width).toBeLessThan(PHONE.width);
  await tap(page, [6, 6, 6, 5, 1]);
  expect(await button(page, 'No dice left to roll').isEnabled()).toBe(false);
  await expectAccessible(page);

  await button(page, 'Undo a move').click();
  await typeThrow(page, 'Roll 5 dice', '22222');
  await button(page, 'Yes, record it').click();
  await expectText(region(page, 'Table'), /Evangeline wins[^]*win at once, whatever the scores/);
});

test('a game from outside is taught too, and a match without advice has no hint', async () => {
  const outside = await startMatch(server.admin, { game: 'yacht', options: { turns: 3 } });
  const page = await phoneOf(browser, outside.players[0], outside.match);
  await expectText(region(page, 'Table'), 'Roll: Roll the dice that you do not keep.');
  expect(await button(page, 'Hint').count()).toBe(0);
  await button(page, 'How to play').click();
  await expectText(page.getByRole('dialog'), /Score the dice in an open box[^]*A card\s+3 boxes/);

  const { match } = await startMatch(server.admin, { players: outside.players, advice: false });
  await page.goto(`/?match=${match.id}`);
  await button(page, 'Roll 6 dice').waitFor();
  expect(await button(page, 'Hint').count()).toBe(0);
});

test('the page says who is here and whose turn it is, to a spectator too', async () => {
  const players = [await server.admin.newPlayer('Ada'), await server.admin.newPlayer('Ben')];
  const { match } = await startMatch(server.admin, { players, game: 'snake-eyes' });
  const ada = await phoneOf(browser, players[0], match);
  const expectTitle = (page, title) =>
    eventually(async () => expect(await page.title()).toBe(`${title} · Snake Eyes · Rollbook`));
  await expectText(region(ada, 'Scores'), /Ben\s*offline/);
  await expectTitle(ada, 'Your turn');
  const ben = await phoneOf(browser, players[1], match);
  await expectText(region(ada, 'Scores'), /Ben\s*online/);
  await expectTitle(ben, 'Ada’s turn');

  await ada.getByText('Let others watch').click();
  const link = await ada.getByLabel('Link to watch with').inputValue();
  const spectator = await browser.open(link, { viewport: PHONE });
  await heading(spectator, 'Ada’s turn').waitFor();
  await button(ada, 'Resign').click();
  await button(ada, 'Yes, resign').click();
  await expectText(region(ada, 'Table'), /Ben wins\s+You resigned\. You came 2nd/);
  await expectText(region(ben, 'Table'), /You win\s+Ada resigned\./);
  await expectTitle(spectator, 'Ben wins');
});

test('home reaches every ended match, and shows the leaderboard and one’s record', async () => {
  const players = [await server.admin.newPlayer('Cy'), await server.admin.newPlayer('Di')];
  // More than a page of the list.
  const count = 55;
  for (let played = 0; played < count; played++) {
    let { match } = await startMatch(server.admin, { players });
    // Both move in the first. The rest are walkovers, which count only against Di.
    if (played === 0) {
      while (match.turnSeat === 0) ({ match } = await playOne(match, players));
      await playOne(match, players);
    }
    await players[1].post(`/v1/matches/${match.id}/resign`);
  }
  await eventually(async () =>
    expect((await players[1].get(`/v1/players/${players[1].id}/stats`)).played).toBe(count),
  );
  const page = await phoneOf(browser, players[1]);
  for (const shown of [3, 23, 43, count]) {
    const rows = region(page, 'Your matches').getByRole('listitem');
    await eventually(async () => expect(await rows.count()).toBe(shown));
    if (shown < count) await button(page, 'Show earlier matches').click();
  }
  expect(await button(page, 'Show earlier matches').count()).toBe(0);

  await expectText(region(page, 'Your record'), /10,000\s+0\s+0\/55/);
  await expectText(region(page, 'Leaderboard'), /1\s+Cy\s+1\/1[^]*2\s+Di\s+0\/55/);
  await expectAccessible(page);
  await page.getByLabel('Leaders at').selectOption('Whamee');
  await expectText(region(page, 'Leaderboard'), 'Nobody is ranked yet');
});

test('a small phone shows the lobby’s buttons, whole names and a footer of one line', async () => {
  const viewport = { ...PHONE, height: 667 };
  const bottomOf = (locator) =>
    locator.evaluate((each) => each.getBoundingClientRect().bottom + scrollY);
  const linesOf = (locator) =>
    locator.evaluate((each) => {
      const range = new Range();
      range.selectNodeContents(each);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size;
    });
  const host = await browser.open('/', { viewport });
  await begin(host, 'Slam', 'A friend', { 'Your name': 'Ada' });
  expect(await bottomOf(button(host, 'Add a bot'))).toBeLessThan(viewport.height);
  const link = await host.getByLabel('Link to invite with').inputValue();
  const friend = await browser.open(link, { viewport });
  expect(await bottomOf(button(friend, 'Take a seat'))).toBeLessThan(viewport.height);
  const footer = await host.locator('footer > *').all();
  expect(new Set(await Promise.all(footer.map(bottomOf))).size).toBe(1);

  const Players = 'Ada\nWolfeschlegelsteinhausen\nCy\nDi';
  const keeper = await keepScore(browser, 'Whamee', { Players });
  expect(await linesOf(keeper.getByRole('columnheader', { name: 'Wolfe' }))).toBe(1);
});
