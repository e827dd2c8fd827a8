import { readFileSync } from 'node:fs';
import { expectAccessible, PHONE, useBrowser } from '../support/browser.js';
import { eventually, playOut } from '../support/matches.js';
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

const MARKUP = '<img src=x onerror=alert(1)>';
/** Strongest first: each scores 500 less than the one before. */
const NAMES = [...'Ada Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lou Zoë'.split(' '), MARKUP];
const scoreOf = (name) => 10_500 - 500 * NAMES.indexOf(name);

let organiser;
beforeAll(async () => {
  organiser = await server.admin.newKey('ORGANISER');
});

function open(event, tab, options) {
  return signIn(browser, `/organise?event=${event.id}&tab=${tab}`, organiser, options);
}

/** The event that a page has open, for checking what the server holds. */
async function eventOn(page) {
  await page.waitForURL(/event=/);
  const id = new URL(page.url()).searchParams.get('event');
  return Object.assign(new Event(), { id, organiser, path: `/v1/tournaments/${id}` });
}

const latestRound = async (event) => (await event.list('rounds')).at(-1);
const seating = ({ tables }) => tables.map(({ seats }) => seats.map(({ name }) => name));

/** Types the pile from the bottom up, without waiting for the server, and without the mouse. */
async function typeCards(page, { tables }, score = scoreOf) {
  await page.getByText(`0 of ${tables.length} result`).waitFor();
  await page.getByLabel('Card for table').focus();
  for (const { label, seats } of tables.toReversed()) {
    const scores = seats.map(({ name }) => score(name).toLocaleString('en'));
    await page.keyboard.type(`${[label, ...scores].join('\n')}\n`);
  }
  await page.getByText(`${tables.length} of ${tables.length} result`).waitFor();
}

test('a 14-person evening runs from pasted names to a final', async () => {
  const page = await signIn(browser, '/organise', organiser);
  await page.getByText('No events yet').waitFor();
  await expectAccessible(page);
  await follow(page, 'New event');
  await page.getByLabel('Name of the event').fill('Charity night');
  await page.getByLabel('Rounds', { exact: true }).fill('2');
  await expectAccessible(page);
  await press(page, 'Make the event');
  const event = await eventOn(page);

  const pasted = NAMES.map((name, index) => `${index + 1}. ${name} `).join('\r\n\r\n');
  await page.getByLabel('Names, one on each line').fill(pasted);
  await press(page, 'Add 14 names');
  await expectText(region(page, '14 entrants'), MARKUP);
  await expectAccessible(page);
  await follow(page, 'On to round 1');

  for (const number of [1, 2]) {
    await confirm(await dialogOf(page, `Seat round ${number}`), 'Draw the tables');
    await typeCards(page, await latestRound(event));
  }
  await expectAccessible(page);
  const totals = Object.fromEntries(NAMES.map((name) => [name, 2 * scoreOf(name)]));
  expect(await event.column('totalScore')).toEqual(totals);

  const best = (await event.list('standings')).slice(0, 4).map(({ entrant }) => entrant.name);
  const dialog = await dialogOf(page, 'Seat a final');
  await expectText(dialog, `In the final: ${best.join(', ')}`);
  await expectAccessible(page);
  await confirm(dialog, 'Seat the final');
  await typeCards(page, await latestRound(event), (name) => 1000 * best.indexOf(name) - 500);

  await follow(page, 'Standings');
  await expectText(region(page, 'Standings'), 'Ranked by the final');
  await eventually(async () => {
    const ranked = await region(page, 'Standings').getByRole('rowheader').allInnerTexts();
    expect(ranked.slice(0, 4).map((name) => name.trim())).toEqual(best.toReversed());
  });
  expect(await event.status()).toBe('FINISHED');
  expect(await page.locator('main img').count()).toBe(0);
  await expectAccessible(page);
}, 240_000);

test('a bad card is not sent, and a correction shows what changed and keeps the old one', async () => {
  const event = await Event.create(organiser, {}, ['Ada', 'Bo', 'Cy']);
  await event.playRound({ Ada: 9000, Bo: 8000, Cy: 7000 });
  await event.seat();
  const page = await open(event, 'rounds', { viewport: PHONE });
  await follow(page, 'Round 1');
  const card = region(page, 'Table 1');
  await expectText(card, 'Saved');

  for (const [typed, complaint] of [
    ['10,35', 'The score of Cy must be a whole number, not “10,35”.'],
    ['', 'There is no score for Cy.'],
  ]) {
    await card.getByLabel('Cy: score').fill(typed);
    await press(card, 'Save the correction');
    await expectText(card.getByRole('alert'), complaint);
  }
  expect((await event.column('totalScore')).Cy).toBe(7000);

  await card.getByLabel('Cy: score').fill('10 350');
  await press(card, 'Save the correction');
  const changes = region(page, 'What changed');
  await changes.getByText('3 changes in the standings').click();
  await expectText(changes, /Round 2 stays as seated[^]*Cy\s+3rd → 1st\s+0 → 1/);
  await expectAccessible(page);
  await press(changes, 'Dismiss');

  const history = await dialogOf(page, 'History', card);
  await expectText(history, /Now[^]*10,350[^]*Before that[^]*7,000/);
  await confirm(history, 'Take the result away');
  await expectText(card, 'Waiting');
  expect(await card.getByLabel('Cy: score').inputValue()).toBe('');
  await follow(page, 'History');
  await expectText(region(page, 'Every change, newest first'), /no result; it had[^]*was entered/);
  await expectAccessible(page);
});

test('an evening that goes wrong is repaired', async () => {
  browser.tolerate(/status of 400/);
  const settings = { tableSize: 3, tieBreaks: ['ROLL_OFF'] };
  const event = await Event.create(organiser, settings, [...'ABCDEF', 'Jon']);
  const page = await open(event, 'rounds');
  const seatWithout = async (name) => {
    const dialog = await dialogOf(page, 'Seat round 1');
    await dialog.getByLabel(name, { exact: true }).check();
    await confirm(dialog, 'Draw the tables');
  };
  await seatWithout('A');
  await confirm(await dialogOf(page, 'Drop round'), 'Drop it');
  await seatWithout('Jon');

  await follow(page, 'Entrants');
  await page.getByLabel('Names, one on each line').fill('John\n a ');
  await press(page, 'Add 2 names');
  await expectText(page.getByRole('alert'), 'Nobody was added: name 2: "A" is already entered');
  await page.getByLabel('Names, one on each line').fill('John');
  await press(page, 'Add 1 name');
  await region(page, '8 entrants').waitFor();

  await follow(page, 'Rounds');
  const round = await latestRound(event);
  const [[a, b, c], [d, e, f]] = seating(round);
  const reseat = await dialogOf(page, 'Change seating');
  for (const [name, table] of [
    [b, 1],
    [d, 0],
    ['John', 0],
  ]) {
    await reseat.getByLabel(name, { exact: true }).selectOption(round.tables[table].id);
  }
  await expectAccessible(page);
  await confirm(reseat, 'Save the seating');
  expect(seating(await latestRound(event))).toEqual([
    [a, d, c, 'John'],
    [b, e, f],
  ]);

  await follow(page, 'Entrants');
  const merge = await dialogOf(page, 'Change John');
  await merge.getByLabel('The same person as').selectOption({ label: 'Jon' });
  await expectAccessible(page);
  await confirm(merge, 'Merge');
  const rename = await dialogOf(page, 'Change Jon');
  await rename.getByLabel('Name', { exact: true }).fill('Jonathan');
  await confirm(rename, 'Save');
  expect(seating(await latestRound(event))[0]).toEqual([a, d, c, 'Jonathan']);

  for (const [verb, withdrawn] of Object.entries({ Withdraw: true, Reinstate: false })) {
    await confirm(await dialogOf(page, 'Change B'), verb);
    expect((await event.column('withdrawn')).B).toBe(withdrawn);
  }

  await follow(page, 'Standings');
  const rollOff = await dialogOf(page, 'Record a roll-off');
  for (const name of 'FC') await rollOff.getByLabel(name, { exact: true }).check();
  await confirm(rollOff, 'Save this order');
  expect(await event.column('rank')).toMatchObject({ F: 1, C: 2, A: 3 });

  await follow(page, 'Rounds');
  const next = await dialogOf(page, 'Seat round 2');
  await expectText(next, 'There is no result yet at table 1, 2.');
  await next.getByLabel('Go on without it').check();
  await confirm(next, 'Draw the tables');
  expect((await latestRound(event)).number).toBe(2);

  await confirm(await dialogOf(page, 'Finish'), 'Finish the event');
  expect(await event.status()).toBe('FINISHED');
  await confirm(await dialogOf(page, 'Reopen'), 'Reopen the event');
  expect(await event.status()).toBe('PLAYING');
}, 240_000);

test('an import names every bad row, is previewed, and is applied only when asked', async () => {
  browser.tolerate(/status of 422/);
  const event = await Event.create(organiser, { format: 'OPEN' });
  const page = await open(event, 'files');
  const choose = (...rows) =>
    page.getByLabel('Choose a spreadsheet').setInputFiles({
      name: 'week.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(['Round,Table,Player,Score', ...rows].join('\r\n')),
    });

  await choose('1,1,Ada,lots', '1,1,Bo,7200', '1,1,Cy,86.5');
  await expectText(page.getByRole('alert'), 'week.csv has 2 bad rows');
  await expectText(page.getByRole('table', { name: 'Bad rows' }), /2\s.*"lots"[^]*4\s.*"86.5"/);
  await expectAccessible(page);

  await choose('1,1,Ada,9000', '1,1,Bo,7200', '1,1,Cy,8650');
  await expectText(region(page, 'Import results'), /Preview of week.csv[^]*Ada, Bo, Cy/);
  await expectAccessible(page);
  expect(await event.list('entrants')).toEqual([]);
  await press(page, 'Apply this import');
  await page.getByText('week.csv is imported').waitFor();
  expect(await event.column('rank')).toEqual({ Ada: 1, Cy: 2, Bo: 3 });

  await follow(page, 'Rounds');
  const dialog = await dialogOf(page, 'Add a table');
  await dialog.getByLabel('Round', { exact: true }).fill('2');
  for (const [name, score] of Object.entries({ Bo: '500', Cy: '300' })) {
    await dialog.getByLabel(name, { exact: true }).check();
    await dialog.getByLabel(`${name}: score`).fill(score);
  }
  await confirm(dialog, 'Add the table');

  await follow(page, 'Files');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'CSV file')]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/1,1,Ada,9000[^]*2,1,Bo,500/);
});

test('a card typed while the server is down says so, and is kept to save again', async () => {
  browser.tolerate(/net::ERR_|status of 503/);
  const event = await Event.create(organiser, {}, ['Ada', 'Bo']);
  await event.seat();
  const page = await open(event, 'rounds');
  await page.getByLabel('Card for table').focus();
  await server.pause();
  try {
    await page.keyboard.type('\n500\n500\n');
    await page.getByText('Table 1 is NOT saved').waitFor();
    await page.getByText('Rollbook is not answering').waitFor();
  } finally {
    await server.resume();
  }
  await press(region(page, 'Table 1'), 'Save');
  await page.getByText('1 of 1 result in').waitFor();
  expect(await event.column('totalScore')).toEqual({ Ada: 500, Bo: 500 });
});

test('an online knockout hands out links, and follows its tables', async () => {
  const page = await signIn(browser, '/organise?new', organiser);
  await page.getByLabel('Name of the event').fill('Winter cup');
  for (const name of [/^Knockout/, /^Online/]) await page.getByRole('radio', { name }).check();
  await page.getByLabel('Time for each move').selectOption('No limit');
  await page.getByText('House rules').click();
  await page.getByLabel('Target', { exact: true }).fill('500');
  await press(page, 'Make the event');
  const event = await eventOn(page);
  expect(await event.ok('GET ')).toMatchObject({ moveSeconds: null, options: { target: 500 } });
  await page.getByLabel('Names, one on each line').fill('Ada\nBo');
  await press(page, 'Add 2 names');

  const dialog = await dialogOf(page, 'Links to play by');
  const links = [];
  for (const name of ['Ada', 'Bo'])
    links.push(await dialog.getByLabel(name, { exact: true }).inputValue());
  await press(dialog, 'Close');
  await follow(page, 'Rounds');
  await confirm(await dialogOf(page, 'Seat round 1'), 'Draw the tables');
  const table = region(page, 'Table 1');
  await expectText(table, 'Waiting for players');

  await press(await browser.open(links[0]), 'Take your seat');
  await expectText(table, /Ada\s+Here/);
  await expectText(table, /Bo\s+Not here yet/);
  await expectAccessible(page);
  for (const step of ['Start now', 'Call off', 'Play again', 'Start now'])
    await confirm(await dialogOf(page, step), step);
  await expectText(table, 'On turn');

  const players = await Promise.all(
    links.map(async (link) => {
      const player = server.as(link.split('#token=')[1]);
      return Object.assign(player, await player.get('/v1/me'));
    }),
  );
  const [{ matchId }] = (await latestRound(event)).tables;
  await playOut(await organiser.get(`/v1/matches/${matchId}`), players);
  await expectText(table, /Finished[^]*1st/);
}, 240_000);

test('each format is made with the settings that it has', async () => {
  const page = await signIn(browser, '/organise?new', organiser, { viewport: PHONE });
  for (const [name, expected] of [
    [/^Lives/, { format: 'LIVES', lives: 3, placePoints: { 4: [7, 5, 3, 1], 3: [7, 4, 1] } }],
    [/^Round robin/, { format: 'ROUND_ROBIN', rounds: null, placePoints: { 2: [3, 1] } }],
    [/^Swiss/, { format: 'SWISS', rounds: 5, tableSize: 2 }],
    [/^Open/, { format: 'OPEN', diceSource: 'PHYSICAL', visibility: 'PUBLIC' }],
  ]) {
    await page.getByLabel('Name of the event').fill('League');
    for (const choice of [name, /^My own/]) await page.getByRole('radio', { name: choice }).check();
    await press(page, 'Make the event');
    expect(await (await eventOn(page)).ok('GET ')).toMatchObject(expected);
    await follow(page, 'All events');
    await follow(page, 'New event');
  }
  await expectAccessible(page);
});

test('only the right key signs in, and the secret key makes one for a volunteer', async () => {
  browser.tolerate(/status of 401/);
  const page = await signIn(browser, '/organise', { credential: 'not-a-key' });
  const tryKey = async (key) => {
    await page.getByLabel('Key', { exact: true }).fill(key);
    await press(page, 'Sign in');
  };
  await expectText(page.getByRole('alert'), 'This key is unknown here');
  await expectAccessible(page);
  await tryKey(server.publishable.credential);
  await expectText(page.getByRole('alert'), 'This key is for something else');

  await tryKey(` ${server.admin.credential} `);
  await page.getByLabel('Their name').fill('Front desk');
  await press(page, 'Make the key');
  const key = await page.locator('code').innerText();
  await press(page, 'Sign out');
  expect(await page.evaluate('sessionStorage.length + localStorage.length')).toBe(0);
  await tryKey(key);
  await region(page, 'Events').waitFor();
  await page.reload();
  await region(page, 'Events').waitFor();
});
