// The pages, with a game for which they have neither a board nor the rules.
import { defineGame, selections, wholeNumber, z } from '../../src/core/kit/index.js';
import { highRoll } from '../support/outside-games.js';
import { expectAccessible, PHONE, useBrowser, usePagesServer } from '../support/browser.js';
import { begin, button, expectScores, matchIdOf, region, throwDice } from '../support/play-page.js';
import { expectText, follow, signIn } from '../support/staff-pages.js';
import { changeFirstDie } from '../support/tamper.js';
import { yacht } from '../support/yacht.js';

/** Moves with inputs of other kinds, which change nothing. */
const auction = defineGame({
  ...highRoll,
  id: 'auction',
  name: 'Auction',
  shapes: {
    moves: {
      ...highRoll.shapes.moves,
      bid: z.strictObject({ chips: wholeNumber(1, 40) }),
      claim: z.strictObject({ lots: z.array(z.int()), doubled: z.boolean().default(false) }),
    },
  },
  legalMoves: () => [
    { move: 'roll', input: {} },
    ...Array.from({ length: 40 }, (_, less) => ({ move: 'bid', input: { chips: less + 1 } })),
    ...selections([7, 8, 9])
      .filter(({ length }) => length < 3)
      .flatMap((lots) => [{ lots }, { lots, doubled: true }])
      .map((input) => ({ move: 'claim', input })),
  ],
  play: (position, move, dice) =>
    move.move === 'roll' ? highRoll.play(position, move, dice) : { position, events: [] },
});

const server = usePagesServer({}, { games: [yacht, auction] });
const browser = useBrowser(server);
const matchOn = (page) => server.admin.get(`/v1/matches/${matchIdOf(page)}`);
const group = (page, name) => page.getByRole('group', { name, exact: true });
const ROLL = /^Roll$/;

async function start(opponent, fields) {
  const page = await browser.open('/', { viewport: PHONE });
  await begin(page, 'Yacht', opponent, { 'Your name': 'Ada', ...fields });
  return page;
}

test('Yacht is played to its end on a phone, with its dice verified and its scores not', async () => {
  const page = await start('A bot', { 'Turns each': 3, 'Table name': 'Galley' });
  await button(page, ROLL).waitFor();
  for (const box of ['Choice', 'Sixes', 'Full house']) {
    await button(page, ROLL).click();
    const dice = group(page, 'Keep').getByRole('button');
    for (const position of [0, 3]) await dice.nth(position).click();
    await expectAccessible(page);
    const { seq, state } = await matchOn(page);
    await button(page, ROLL).click();
    await page.locator(`[data-seq="${seq + 1}"]`).waitFor();
    const { items } = await server.admin.get(`/v1/matches/${matchIdOf(page)}/entries?after=${seq}`);
    expect(items[0].input).toEqual({ keep: [state.dice[0], state.dice[3]].sort() });
    await button(group(page, 'Score'), box).click();
    await group(page, 'Score').waitFor({ state: 'detached' });
  }

  await page.getByRole('heading', { name: /wins?$/ }).waitFor();
  const { seats, state, options } = await matchOn(page);
  expect(options).toEqual({ turns: 3, tableName: 'Galley' });
  await expectScores(
    page,
    seats.map(({ score }) => score),
  );
  await expectText(page.getByRole('row', { name: /^Choice/ }), `Choice\t${state.cards[0].CHOICE}`);
  await expectText(
    region(page, 'Roll book'),
    /9 rolls verified here[^]*Ada chose Score full house/,
  );
  await expectText(page.getByRole('main'), /Scores are not checked here[^]*verify --game FILE/);
  expect(await page.getByText('does not verify').count()).toBe(0);

  await button(page, 'Replay and verify').click();
  await expectText(page.getByRole('main'), /Could not be checked[^]*--game FILE[^]*No fault/);
});

test('a move with dozens of inputs is chosen from a list, and a list of numbers is tapped', async () => {
  const page = await browser.open('/', { viewport: PHONE });
  await page.getByRole('radio', { name: /^Auction/ }).check();
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Start the match').click();
  await page.getByLabel('Bid').selectOption('Chips 33');
  await button(page, 'Bid: Chips 33').click();
  await expectText(region(page, 'Roll book'), 'Ada chose Bid 33');

  for (const lot of ['9', '8', '7']) await button(group(page, 'Lots'), lot).click();
  await page.getByText('That choice is not allowed.').waitFor();
  expect(await button(page, 'Claim').isEnabled()).toBe(false);
  await button(group(page, 'Lots'), '8').click();
  await expectAccessible(page);
  await button(page, /^Claim.*Doubled/).click();
  await expectText(region(page, 'Roll book'), 'Ada chose Claim 7, 9 doubled');
});

test('real dice are typed in, and a throw of too many is refused', async () => {
  const page = await start('Real dice', { Players: 'Ada\nBen' });
  await throwDice(page, ROLL, '33125');
  for (const die of await button(group(page, 'Keep'), '3').all()) await die.click();
  browser.tolerate(/status of 4\d\d/);
  await button(page, ROLL).click();
  await page.getByRole('dialog').waitFor();
  await page.keyboard.type('3661\n');
  await page.getByText('of 3 dice, not 4').waitFor();
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await button(page, /^Full house\s+for 21/).click();
  await expectScores(page, [21, 0]);
  await expectText(region(page, 'Table'), /Last scorer\s+Ada/);
});

test('a false die is caught on the play page and on /verify, and a referee reads the moves', async () => {
  const page = await start('A bot');
  await button(page, ROLL).click();
  await button(page, /^Choice/).click();
  await page.getByText('2 rolls verified here').waitFor();
  const id = matchIdOf(page);
  await button(page, 'Dispute roll 1').click();
  await page.getByLabel('What is wrong with it?').fill('It looked rigged.');
  await button(page, 'Send to the referee').click();
  await button(page, 'Back to the match').click();
  const desk = await signIn(browser, '/referee', server.admin);
  await follow(desk, 'Ada disputes roll 1');
  await expectText(region(desk, 'Evidence'), 'The roll was not changed');
  await expectText(region(desk, 'The moves around it'), /Ada chose Score choice\s+box filled/);

  browser.tolerate(/could not verify match/);
  await page.route(/\/entries/, async (route) => {
    const json = await (await route.fetch()).json();
    changeFirstDie(json.items[4]);
    await route.fulfill({ json });
  });
  await page.reload();
  await page.getByRole('img', { name: 'Roll 1 not verified' }).waitFor();
  await expectText(
    page.getByRole('alert'),
    /does not verify\s+At .+'s roll 1 \(entry 4\), the dice/,
  );

  const file = await server.admin.get(`/v1/matches/${id}/export`);
  changeFirstDie(file.entries[4]);
  await page.goto('/verify');
  await page.locator('input[type=file]').setInputFiles({
    name: 'match.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(file)),
  });
  await expectText(page.getByRole('alert'), /Failed\s+At .+'s roll 1 \(entry 4\), the dice/);
});

test("an organiser sets a Yacht event's house rules, but for those that its tables set", async () => {
  const page = await signIn(browser, '/organise', server.admin);
  await follow(page, 'New event');
  await page.getByLabel('Name of the event').fill('Regatta');
  for (const name of [/^Yacht/, /^Online/]) await page.getByRole('radio', { name }).check();
  await page.getByText('House rules').click();
  await page.getByLabel('Turns each').fill('4');
  expect(await page.getByLabel('Table name').count()).toBe(0);
  await button(page, 'Make the event').click();
  await page.getByRole('heading', { name: 'Regatta' }).waitFor();
  const { items } = await server.admin.get('/v1/tournaments');
  expect(items).toMatchObject([{ game: 'yacht', options: { turns: 4 } }]);
});
