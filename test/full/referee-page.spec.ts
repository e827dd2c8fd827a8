import { expectAccessible, PHONE, useBrowser } from '../support/browser.js';
import { disputableMatch } from '../support/disputes.js';
import { useServer } from '../support/server.js';
import { dialogOf, expectText, follow, press, region, signIn } from '../support/staff-pages.js';
import { changeFirstDie, changeRow } from '../support/tamper.js';

const server = useServer();
const browser = useBrowser(server);

let referee;
beforeAll(async () => {
  referee = await server.admin.newKey('REFEREE');
});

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
  const table = await browser.open(`/?match=${match.id}#token=${players[0].credential}`);
  const dialog = await dialogOf(table, 'Dispute roll 1');
  await dialog.getByLabel('What is wrong with it?').fill(complaint);
  await press(dialog, 'Send to the referee');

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
  await press(page, 'Reject the complaint');
  await expectText(region(page, 'Ruling'), /Rejected\s+The dice were fixed before you joined/);
  await table.getByText('A referee rejected a complaint').first().waitFor();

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
  await press(page, 'Void the match');
  await expectText(region(page, 'Ruling'), 'Upheld; the match is void');
  expect((await referee.get(`/v1/matches/${match.id}`)).status).toBe('VOID');
});

test('a finished match is amended, with a place for everyone or for nobody', async () => {
  const { match, players, complain } = await disputableMatch(server.admin, 2);
  const { id } = await complain();
  await players[0].post(`/v1/matches/${match.id}/resign`);

  const page = await signIn(browser, `/referee?dispute=${id}`, referee);
  await page.getByRole('radio', { name: /amend/ }).check();
  await page.getByLabel('Player 0: score').fill('10,350');
  await page.getByLabel('Player 0: place').fill('1');
  await press(page, 'Amend the result');
  await expectText(page.getByRole('alert'), 'Give a place to every player, or to none.');
  await expectAccessible(page);

  await page.getByLabel('Player 0: place').fill('');
  await press(page, 'Amend the result');
  await expectText(region(page, 'Ruling'), /amended[^]*Player 0\s+10,350\s+1st/);
  const { seats } = await referee.get(`/v1/matches/${match.id}`);
  expect(seats[0]).toMatchObject({ score: 10_350, place: 1 });
});
