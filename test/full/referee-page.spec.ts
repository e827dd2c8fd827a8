import { expectAccessible, PHONE, useBrowser } from '../support/browser.js';
import { readFileSync } from 'node:fs';
import { disputableMatch, reason } from '../support/disputes.js';
import { useServer } from '../support/server.js';
import {
  confirm,
  dialogOf,
  expectText,
  follow,
  press,
  region,
  signIn,
} from '../support/staff-pages.js';
import { changeFirstDie, changeRow } from '../support/tamper.js';
import { Event } from '../support/tournaments.js';

const server = useServer();
const browser = useBrowser(server);

let referee;
beforeAll(async () => {
  referee = await server.admin.newKey('REFEREE');
});

const rule = async (page, order) => confirm(await dialogOf(page, 'Review the ruling'), order);
const tableOf = (match, player, options) =>
  browser.open(`/?match=${match.id}#token=${player.credential}`, options);

const diceShown = (page) =>
  region(page, 'Evidence')
    .locator('.dice')
    .evaluateAll((all) => all.map((dice) => dice.ariaLabel).join(' | '));

test('a dispute goes from a complaint on the play page to a ruling', async () => {
  const { match, players, entries } = await disputableMatch(server.admin, 3);
  const { dice } = entries.find(({ roll }) => roll?.n === 1).roll;
  const page = await signIn(browser, '/referee', referee);
  await page.getByText('No open disputes').waitFor();
  await expectAccessible(page);

  const complaint = 'Rigged! <img src=x onerror=alert(1)>';
  const table = await tableOf(match, players[0]);
  const dialog = await dialogOf(table, 'Dispute roll 1');
  await dialog.getByLabel('What is wrong with it?').fill(complaint);
  await press(dialog, 'Send to the referee');
  await confirm(dialog, 'Back to the match');
  await expectText(region(table, 'Roll book'), 'Disputed');
  await expectText(region(table, 'Disputes'), 'Waiting for the referee');

  await follow(page, 'Player 0 disputes roll 1');
  await expectText(page.getByRole('blockquote'), complaint);
  await expectText(region(page, 'Evidence'), /The roll was not changed[^]*The same[^]*1 in \d/);
  await expectText(region(page, 'Evidence'), 'the log agrees with it');
  expect(await diceShown(page)).toBe(`${dice.join(', ')} | ${dice.join(', ')}`);
  await expectText(
    region(page, 'The moves around it').locator('[aria-current]'),
    'Player 0 rolled',
  );
  await expectText(region(page, 'Ruling'), 'can be amended once the match is over');
  await expectAccessible(page);

  await page.getByLabel('Your reason').fill('The dice were fixed before you joined.');
  await rule(page, 'Reject the complaint');
  await expectText(region(page, 'Ruling'), /Rejected\s+The dice were fixed before you joined/);
  await table.getByText('A referee rejected a complaint').first().waitFor();
  await table.reload();
  await expectText(region(table, 'Disputes'), /disputes roll 1[^]*Rejected[^]*before you joined/);
  await expectText(region(table, 'Roll book'), /About roll 1: “The dice[^]*Disputed: rejected/);
  await expectAccessible(table);

  await follow(page, 'All disputes');
  await page.getByText('No open disputes').waitFor();
  await follow(page, 'Ruled on');
  await expectText(region(page, 'Past rulings'), /Player 0 disputes roll 1[^]*Rejected/);
});

test('a roll that was changed in the database is shown beside the true one, and voided', async () => {
  const { match, entries, complain } = await disputableMatch(server.admin, 4);
  const { id } = await complain();
  const { seq, roll } = entries.find((entry) => entry.roll?.n === 1);
  await changeRow(server.db, match.id, seq, changeFirstDie);
  const stored = { roll: structuredClone(roll) };
  changeFirstDie(stored);

  const page = await signIn(browser, `/referee?dispute=${id}`, referee, { viewport: PHONE });
  await expectText(region(page, 'Evidence'), /The record is false[^]*Different[^]*First bad entry/);
  expect(await diceShown(page)).toBe(`${stored.roll.dice.join(', ')} | ${roll.dice.join(', ')}`);
  await expectAccessible(page);
  await expectText(page.locator('.bad-row'), /Player 0 rolled[^]*Changed/);
  await rule(page, 'Void the match');
  await expectText(region(page, 'Ruling'), 'Upheld; the match is void');
  expect((await referee.get(`/v1/matches/${match.id}`)).status).toBe('VOID');

  await follow(page, 'All disputes');
  await follow(page, 'Ruled on');
  await expectText(region(page, 'Past rulings').getByRole('listitem').first(), 'Log fails');
});

test('a log that could not be checked is not called false', async () => {
  const { match, complain } = await disputableMatch(server.admin, 4);
  await changeRow(server.db, match.id, 6, (entry) => void (entry.type = 'paused'));
  const { id } = await complain();

  const page = await signIn(browser, `/referee?dispute=${id}`, referee);
  await expectText(region(page, 'Evidence'), /could not be checked[^]*Checking stopped at entry/);
  expect(await page.locator('.bad-row').count()).toBe(0);
  await rule(page, 'Reject the complaint');
  await expectText(region(page, 'Ruling'), 'Rejected');
});

test('an amendment starts from the places, is shown first, and is marked for the players', async () => {
  const { match, players, complain } = await disputableMatch(server.admin, 2);
  const { id } = await complain();
  await players[0].post(`/v1/matches/${match.id}/resign`);

  const page = await signIn(browser, `/referee?dispute=${id}`, referee);
  await page.getByRole('radio', { name: /amend/ }).check();
  await page.getByLabel('Player 0: score').fill('10,350');
  await page.getByLabel('Player 0: place').fill('');
  await press(page, 'Review the ruling');
  await expectText(page.getByRole('alert'), 'Give a place to every player, or to none.');
  await expectAccessible(page);

  await page.getByLabel('Player 0: place').fill('2');
  await page.getByLabel('Player 1: place').press('Enter');
  const dialog = page.getByRole('dialog');
  await expectText(dialog, /Player 1 wins[^]*Player 0\s+[\d,]+ → 10,350\s+2nd/);
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  expect((await referee.get(`/v1/disputes/${id}`)).status).toBe('OPEN');
  await confirm(dialog, 'Amend the result');
  await expectText(region(page, 'Ruling'), /amended[^]*Player 0\s+10,350\s+2nd/);
  await expectText(region(page, 'The match now'), 'Amended by a referee');

  const table = await tableOf(match, players[1], { viewport: PHONE });
  await expectText(region(table, 'Scores'), /Amended by a referee[^]*10,350/);
  await expectText(region(table, 'Disputes'), 'the result is amended');
  await expectAccessible(table);
});

test("a ruling on a tournament's table shows what it does there", async () => {
  const players = await Promise.all([...'ABCD'].map((name) => server.admin.newPlayer(name)));
  const settings = { format: 'KNOCKOUT', tableSize: 2, diceSource: 'SERVER' };
  const entrants = players.map(({ id }) => ({ playerId: id }));
  const event = await Event.create(server.admin, settings, entrants);
  const { tables } = await event.seat();
  for (const { matchId, seats } of tables) {
    const seated = seats.map(({ name }) => players.find((player) => player.name === name));
    for (const player of seated) await player.post(`/v1/matches/${matchId}/join`, { seed: 's' });
    await seated[1].post(`/v1/matches/${matchId}/resign`);
  }
  await event.seat();
  const [{ matchId, seats }] = tables;
  const { id } = await referee.post(`/v1/matches/${matchId}/disputes`, { seq: 0, reason });

  const page = await signIn(browser, `/referee?dispute=${id}`, referee, { viewport: PHONE });
  await page.getByRole('radio', { name: /amend/ }).check();
  await page.getByLabel(`${seats[0].name}: place`).fill('2');
  await page.getByLabel(`${seats[1].name}: place`).fill('1');
  const dialog = await dialogOf(page, 'Review the ruling');
  await expectText(dialog, /left the match, and would move up[^]*In Dice night/);
  await expectText(dialog, /would now have gone on[^]*Round 2 stays as seated/);
  await expectAccessible(page);
});

test('a second referee is told so, of a match that stays void', async () => {
  const { match, complain } = await disputableMatch(server.admin, 1);
  const { id } = await complain();
  await server.admin.post(`/v1/matches/${match.id}/void`);
  const page = await signIn(browser, `/referee?dispute=${id}`, referee);
  await page.getByRole('radio', { name: /stays void/ }).check();
  await page.getByLabel('Your reason').fill('My own words');
  const dialog = await dialogOf(page, 'Review the ruling');
  await expectText(dialog, 'The match stays void.');

  await server.admin.post(`/v1/disputes/${id}/ruling`, { verdict: 'UPHELD' });
  browser.tolerate(/status of 409/);
  await confirm(dialog, 'Uphold the complaint');
  await expectText(
    region(page, 'Ruling'),
    /not recorded[^]*My own words[^]*Upheld, with no change/,
  );
});

test('a referee pauses the clock, a player saves receipts, and a revoked key signs out', async () => {
  const { match, players, complain } = await disputableMatch(server.admin, 1, { moveSeconds: 600 });
  const { id } = await complain();
  const own = await server.admin.newKey('REFEREE');
  const page = await signIn(browser, `/referee?dispute=${id}`, own);
  const permissions = ['clipboard-read', 'clipboard-write'];
  const table = await tableOf(match, players[0], { viewport: PHONE, permissions });
  await press(page, 'Pause the clock');
  await expectText(table.getByRole('timer'), /paused at 9:\d\d/);
  await press(page, 'Restart the clock');
  await expectText(table.getByRole('timer'), /Time left:\s+9:\d\d/);

  const dialog = await dialogOf(table, 'Your receipts');
  await press(dialog, 'Copy the receipts');
  await expectText(dialog, 'Copied');
  expect(await table.evaluate('navigator.clipboard.readText()')).toBe(match.receipt);
  const [file] = await Promise.all([
    table.waitForEvent('download'),
    press(dialog, 'Save the receipts'),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toBe(`${match.receipt}\n`);
  await expectAccessible(table);

  browser.tolerate(/status of 401/);
  await server.admin.ok(`DELETE /v1/keys/${own.id}`);
  await expectText(page.getByRole('alert'), 'Your key has been revoked');
  await page.getByLabel('Key', { exact: true }).fill(referee.credential);
  await page.keyboard.press('Enter');
  await region(page, 'Evidence').waitFor();
});
