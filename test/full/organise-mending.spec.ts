// What the organiser's page asks before it acts, what it can mend, and that it can be read.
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
import { Event, namesAt } from '../support/tournaments.js';

const server = useServer();
const browser = useBrowser(server);

const create = (settings, names) => Event.create(server.admin, settings, names);
const open = (event, tab, options, key = server.admin) =>
  signIn(browser, `/organise?event=${event.id}&tab=${tab}`, key, options);

test("asks for the points of a latecomer's table of five", async () => {
  const event = await create({ placePoints: { 4: [7, 5, 3, 1] } }, 'ABCD');
  const [table] = (await event.seat()).tables;
  await event.enter('E');
  const page = await open(event, 'rounds');
  const dialog = await dialogOf(page, 'Change seating');
  await dialog.getByLabel('E', { exact: true }).selectOption(table.id);
  await press(dialog, 'Save the seating');
  await dialog.getByLabel('Points at a table of 5').fill('7 5 4 2 1');
  expect(namesAt((await event.ok('GET /rounds/1')).tables[0])).toBe('ABCD');
  await press(dialog, 'Use these points');
  await confirm(dialog, 'Save the seating');
  await event.record((await event.ok('GET /rounds/1')).tables[0], { A: 5, B: 4, C: 3, D: 2, E: 1 });
  expect(await event.column('points')).toEqual({ A: 7, B: 5, C: 4, D: 2, E: 1 });

  await follow(page, 'Settings');
  await page.getByLabel('Name of the event').fill('Renamed');
  await press(page, 'Save the settings');
  await expectText(region(page, 'What changed'), 'Renamed');
  expect((await event.ok('GET ')).placePoints).toEqual({ 4: [7, 5, 3, 1], 5: [7, 5, 4, 2, 1] });
});

test('asks for the points of an imported table of five', async () => {
  const event = await create({ format: 'OPEN', placePoints: { 4: [7, 5, 3, 1] } });
  const page = await open(event, 'files');
  const rows = [...'ABCDE'].map((name, at) => `1,1,${name},${9000 - 500 * at}`);
  const buffer = Buffer.from(['Round,Table,Player,Score', ...rows].join('\n'));
  await page
    .getByLabel('Choose a spreadsheet')
    .setInputFiles({ name: 'week.csv', mimeType: 'text/csv', buffer });
  await page.getByLabel('Points at a table of 5').fill('7 5 4 2 1');
  await press(page, 'Use these points');
  await press(page, 'Apply this import');
  await page.getByText('week.csv is imported').waitFor();
  expect(await event.column('points')).toEqual({ A: 7, B: 5, C: 4, D: 2, E: 1 });
});

test('says who goes on in a knockout, offers the roll-off, and calls the final the final', async () => {
  const event = await create({ format: 'KNOCKOUT', tableSize: 2 }, 'ABCD');
  await event.playRound({ A: 500, D: 500, B: 900, C: 100 });
  const page = await open(event, 'rounds', { viewport: PHONE });
  const dialog = await dialogOf(page, 'Seat round 2');
  await expectText(dialog, /Going on: B, A[^]*By the order of entry, A goes on/);
  await dialog
    .getByRole('group', { name: /roll for it/ })
    .getByLabel('D')
    .check();
  await press(dialog, 'Record the roll-off');
  await expectText(dialog, /Going on: B, D[^]*By the recorded roll-off, D goes on/);
  await confirm(dialog, 'Draw the tables anyway');
  await page.getByRole('link', { name: 'Final', exact: true }).waitFor();
  expect([...namesAt((await event.ok('GET /rounds/2')).tables[0])].sort()).toEqual(['B', 'D']);
});

test('a round robin shows its fixtures, and is mended: a forfeit, a penalty, settings, removal', async () => {
  browser.tolerate(/status of 404/);
  const volunteer = server.as(
    (await server.admin.post('/v1/keys', { role: 'ORGANISER', name: 'Desk two' })).secretKey,
  );
  const event = await create({ format: 'ROUND_ROBIN' }, 'ABCDE');
  await event.seat();
  const page = await open(event, 'rounds', {}, volunteer);
  await expectText(region(page, 'Fixtures to come'), /Round 2[^]*Round 5/);

  await follow(page, 'Entrants');
  await confirm(await dialogOf(page, 'Change A'), 'Remove');
  const leaving = await dialogOf(page, 'Change E');
  await leaving.getByLabel('They forfeit table 1 of round 1').check();
  await confirm(leaving, 'Withdraw');
  const penalty = await dialogOf(page, 'Change C');
  await penalty.getByLabel('Bonus or penalty').fill('-0.5');
  await penalty.getByLabel('Reason').fill('Late');
  await confirm(penalty, 'Give the points');
  expect(await event.column('points')).toEqual({ B: 1, C: -0.5, D: 0, E: 0 });
  await follow(page, 'Standings');
  await expectText(region(page, 'Standings'), /Forfeits[^]*C −0.5: Late/i);
  await follow(page, 'Rounds');
  await confirm(await dialogOf(page, 'Remove Table 2'), 'Remove the table');

  await follow(page, 'Settings');
  await page.getByLabel('Name of the event').fill('Spring league');
  await page.getByLabel('1st tie-break').selectOption('Score difference');
  await expectAccessible(page);
  await press(page, 'Save the settings');
  await expectText(region(page, 'What changed'), /"Spring league"[^]*SCORE_DIFFERENCE, WINS/);
  await follow(page, 'History');
  await expectText(region(page, 'Every change, newest first'), /Desk two[^]*A was removed/);
  await follow(page, 'Settings');
  const deleting = await dialogOf(page, 'Delete');
  await deleting.getByLabel('Type its name').fill('Spring league');
  await confirm(deleting, 'Delete it for good');
  expect((await event.problem('GET ')).code).toBe('NOT_FOUND');

  const owner = await signIn(browser, '/organise', server.admin);
  await confirm(await dialogOf(owner, 'Revoke Desk two'), 'Revoke the key');
  await expectText(region(owner, 'Volunteers’ keys'), /Desk two[^]*Revoked/);
  expect((await volunteer.problem('GET /v1/app')).code).toBe('UNAUTHENTICATED');
});

test('the projector shows long names whole, and it and the print say why a finalist ranks first', async () => {
  const names = Array.from(
    { length: 39 },
    (_, at) => `Alexandra Featherstonehaugh-Cholmondeley ${at}`,
  );
  const scores = Object.fromEntries(names.map((name, at) => [name, 100 * at]));
  const event = await create({ visibility: 'PUBLIC' }, names);
  await event.playRound(scores);
  const screen = await browser.open(`/projector?event=${event.id}`, {
    viewport: { width: 1920, height: 1080 },
  });
  const expectWhole = async (view) => {
    await press(screen, view);
    await region(screen, view).waitFor();
    const countCut = (all) =>
      all.filter((name) => {
        const [own, row] = [name, name.parentElement].map((each) => each.getBoundingClientRect());
        return name.scrollWidth > name.clientWidth || own.height > row.height + 1;
      }).length;
    await eventually(async () =>
      expect(await region(screen, view).locator('bdi').evaluateAll(countCut)).toBe(0),
    );
  };
  await expectWhole('Seating');
  await event.playRound(scores, { finalists: 4 });
  await press(screen, 'Standings');
  await expectText(region(screen, 'Standings'), /^1\s+Alexandra \S+ 38\s+1st in the final/);
  await expectWhole('Standings');

  const page = await open(event, 'standings');
  await expectText(region(page, 'Standings'), '4th in the final');
  // Chromium sizes a grid's rows before it repeats a table's head, and the next row then overlaps.
  await page.emulateMedia({ media: 'print' });
  const gridsAround = await page.locator('table').evaluate((table) => {
    const displays = [];
    for (let at = table.parentElement; at; at = at.parentElement)
      displays.push(getComputedStyle(at).display);
    return displays.filter((display) => display !== 'block');
  });
  expect(gridsAround).toEqual([]);
});

test('the champion, and whoever is out, are not told to wait for another table', async () => {
  const guests = [...'ABCD'].map((name) => ({ name, guest: true }));
  const event = await create({ format: 'KNOCKOUT', tableSize: 2, diceSource: 'SERVER' }, guests);
  const tokens = {};
  for (const name of 'ABCD')
    tokens[name] = (await event.ok(`POST /entrants/${event.ids[name]}/tokens`)).token;
  const resign = async ({ matchId, seats }, loser) => {
    for (const { name } of seats)
      await server.as(tokens[name]).post(`/v1/matches/${matchId}/join`, { seed: name });
    await server.as(tokens[loser]).post(`/v1/matches/${matchId}/resign`);
  };
  const pageOf = (name, { matchId }) => browser.open(`/?match=${matchId}#token=${tokens[name]}`);
  const waits = (page) => page.getByRole('button', { name: 'Wait for your next table' });

  const { tables } = await event.seat();
  await resign(tables[0], 'D');
  await resign(tables[1], 'C');
  await waits(await pageOf('A', tables[0])).waitFor();
  const loser = await pageOf('D', tables[0]);
  await loser.getByText('You have no more tables').waitFor();
  expect(await waits(loser).count()).toBe(0);

  const [final] = (await event.seat()).tables;
  await resign(final, 'B');
  const champion = await pageOf('A', final);
  await champion.getByText('You are the champion of Dice night').waitFor();
  expect(await waits(champion).count()).toBe(0);
});

test('the page asks before a semi-final is removed', async () => {
  const event = await create({ format: 'KNOCKOUT', tableSize: 2 }, 'ABCD');
  await event.record((await event.seat()).tables[0], { A: 900, D: 500 });
  const page = await open(event, 'rounds');
  const dialog = await dialogOf(page, 'Remove Table 2');
  await expectText(dialog, /This puts B, C out[^]*with A as champion/);
  expect(await event.status()).toBe('PLAYING');
  await confirm(dialog, 'Remove the table anyway');
  expect(await event.status()).toBe('FINISHED');
});
