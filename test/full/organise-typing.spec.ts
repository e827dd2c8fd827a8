// Typing is never lost or mixed, with two volunteers at two laptops.
import { expectAccessible, PHONE, useBrowser } from '../support/browser.js';
import { eventually } from '../support/matches.js';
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
import { Event } from '../support/tournaments.js';

const server = useServer();
const browser = useBrowser(server);

async function seated(names, settings) {
  const event = await Event.create(server.admin, settings, names);
  return Object.assign(event, { round: await event.seat() });
}

async function desk(event, options) {
  const page = await signIn(browser, `/organise?event=${event.id}`, server.admin, options);
  await page.getByLabel('Card for table').focus();
  return page;
}

const typedIn = (card) =>
  card.locator('input.score-box').evaluateAll((all) => all.map(({ value }) => value));
const storedAt = async (event, round = 1) =>
  (await event.ok(`GET /rounds/${round}`)).tables[0].seats.map(({ score }) => score);

test('two at one table: she keeps her typing, sees both cards, and chooses', async () => {
  const event = await seated('ABCD');
  const [hers, his, idle] = [
    await desk(event, { viewport: PHONE }),
    await desk(event),
    await desk(event),
  ];
  await hers.keyboard.type('\n7100\n7200\n');
  await idle.keyboard.type('\n');
  await his.keyboard.type('\n8100\n8200\n8300\n8400\n');
  const card = region(hers, 'Table 1');
  await expectText(card, /Somebody else has saved this table[^]*8,100[^]*8,400/);
  await hers.keyboard.type('7300\n7400\n');
  await hers.getByText('Table 1 is NOT saved').waitFor();
  expect(await typedIn(card)).toEqual(['7100', '7200', '7300', '7400']);
  expect(await storedAt(event)).toEqual([8100, 8200, 8300, 8400]);
  await expectAccessible(hers);

  // The tray stays in sight, and off the buttons even when they are at the foot of her phone.
  const choice = card.getByRole('button', { name: 'Keep theirs' });
  await choice.evaluate((button) => button.scrollIntoView({ block: 'end' }));
  await eventually(async () => {
    const tray = await region(hers, 'Cards not saved').boundingBox();
    expect(tray.y).toBeGreaterThanOrEqual(0);
    expect(tray.y + tray.height).toBeLessThan((await choice.boundingBox()).y);
  });

  // A cursor that had typed nothing yet gets no score put under it either.
  await expectText(region(idle, 'Table 1'), 'Somebody else has saved this table');
  await idle.keyboard.type('5');
  expect(await typedIn(region(idle, 'Table 1'))).toEqual(['5', '', '', '']);
  await press(idle, 'Keep theirs');
  expect(await typedIn(region(idle, 'Table 1'))).toEqual(['8100', '8200', '8300', '8400']);

  await press(card, 'Save mine instead');
  await hers.getByText('Table 1 is saved').waitFor();
  expect(await storedAt(event)).toEqual([7100, 7200, 7300, 7400]);
  await expectText(await dialogOf(his, 'History'), /Now[^]*Changed[^]*7,100[^]*Before that/);
});

test('a half-typed card stays in its round, and outlasts tabs and a reload', async () => {
  const event = await seated('ABCD');
  const [hers, his] = [await desk(event), await desk(event)];
  await hers.keyboard.type('1\n7100\n7200\n');
  const dialog = await dialogOf(his, 'Seat round 2');
  await dialog.getByLabel('Go on without it').check();
  await confirm(dialog, 'Draw the tables');
  await hers.getByText('You are in round 1').waitFor();
  await hers.keyboard.type('7300\n');

  await follow(hers, 'Standings');
  await hers.reload();
  await expectText(region(hers, 'Cards not saved'), /Round 1, table 1: \w 7100, \w 7200, \w 7300/);
  await follow(hers, 'Round 1, table 1');
  await region(hers, 'Table 1').locator('input').last().fill('7400');
  await hers.keyboard.press('Enter');
  await hers.getByText('Table 1 is saved').waitFor();
  expect(await storedAt(event)).toEqual([7100, 7200, 7300, 7400]);
  expect(await storedAt(event, 2)).toEqual([null, null, null, null]);

  await hers.keyboard.type('1\n100\n200\n300\n400\n');
  await expectText(region(hers, 'Table 1'), 'This replaces every score of a card in round 1');
  expect(await storedAt(event)).toEqual([7100, 7200, 7300, 7400]);
});

test('a card outlasts a change of seats, and the loss of its table', async () => {
  const event = await seated('ABC');
  const page = await desk(event);
  await page.keyboard.type('1\n100\n200\n');
  const [{ id, entrantIds }] = event.round.tables;
  await event.ok('PUT /rounds/1/seating', {
    tables: [{ id, entrantIds: entrantIds.toReversed() }],
  });
  await press(page, 'Go on with mine');
  expect(await typedIn(region(page, 'Table 1'))).toEqual(['', '200', '100']);
  await event.ok('DELETE /rounds/1');
  await expectText(region(page, 'Cards not saved'), /which is gone: C –, B 200, A 100/);
});

test('the page asks about a wild score and about no winner, and speaks plainly of a refusal', async () => {
  browser.tolerate(/status of 400/);
  const event = await seated('AB');
  const page = await desk(event);
  const card = region(page, 'Table 1');
  await page.keyboard.type('1\n9999999999\n5\n');
  await expectText(card.getByRole('alert'), /^The score of A must be/i);
  await page.keyboard.type('1\n83007300\n7400\n');
  await expectText(card, 'A has 83,007,300 at table 1 of round 1, which is far outside');
  await page.reload();
  await expectText(region(page, 'Cards not saved'), 'A 83007300');
  expect(await storedAt(event)).toEqual([null, null]);
  await press(card, 'Save as it is');
  await page.getByText('Table 1 is saved').waitFor();
  expect(await storedAt(event)).toEqual([83007300, 7400]);

  await page.getByLabel('Type places too').check();
  await card.getByLabel('A: score').fill('');
  for (const name of 'AB') await card.getByLabel(`${name}: place`).fill('2');
  await press(card, 'Save the correction');
  await press(card, 'Make it a double forfeit');
  await press(card, 'Save the correction');
  await expectText(region(page, 'What changed'), '(forfeit)');
  expect(await event.column('points')).toEqual({ A: 0, B: 0 });
});

test('with no connection, the page says so plainly and keeps the card', async () => {
  browser.tolerate(/ERR_INTERNET_DISCONNECTED|ERR_NETWORK_CHANGED/);
  const event = await seated('AB');
  const page = await desk(event, { viewport: PHONE });
  const card = region(page, 'Table 1');
  await page.context().setOffline(true);
  await page.keyboard.type('1\n7100\n7200\n');
  await card.getByText('There is no connection to Rollbook. This card is kept').waitFor();
  const dialog = await dialogOf(page, 'Finish');
  await press(dialog, 'Finish the event');
  await dialog.getByText('There is no connection to Rollbook. Before you try again').waitFor();
  await page.keyboard.press('Escape');

  await page.context().setOffline(false);
  await press(card, 'Save');
  await page.getByText('Table 1 is saved').waitFor();
  expect(await storedAt(event)).toEqual([7100, 7200]);
});
