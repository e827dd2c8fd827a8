import { expectAccessible, useBrowser } from '../support/browser.js';
import {
  expectNext,
  inHall,
  onPhone,
  scan,
  sendCard,
  signUp,
  typeCard,
} from '../support/entrant-page.js';
import { tap, throwDice } from '../support/play-page.js';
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

const phoneAt = ({ id }, options) =>
  browser.open(`/event?id=${id}`, { ...onPhone(server), ...options });
const deskOf = ({ id }) => signIn(browser, `/organise?event=${id}`, server.admin, inHall(server));

/** A table of two, seated, with each one's phone. */
async function seatedPair(settings) {
  const event = await Event.create(server.admin, { registration: 'OPEN', ...settings });
  const [ada, bo] = [
    await signUp(await phoneAt(event), 'Ada'),
    await signUp(await phoneAt(event), 'Bo'),
  ];
  const [table] = (await event.seat()).tables;
  return { event, table, ada, bo, starter: table.seats[0].name === 'Ada' ? ada : bo };
}

test('people ask to join a private event, wait for a place and withdraw', async () => {
  browser.tolerate(/status of 40[04]/);
  const event = await Event.create(
    server.admin,
    { registration: 'APPROVAL', maxEntrants: 2, checkIn: true },
    ['Zed'],
  );
  const desk = await deskOf(event);
  const [ada, bo] = [await signUp(await phoneAt(event), 'Ada'), await phoneAt(event)];
  await bo.getByLabel('Your name').fill('ADA');
  await press(bo, 'Sign up');
  await expectText(bo.getByRole('alert'), /"Ada" is taken/);
  await expectAccessible(bo);
  await signUp(bo, 'Bo');
  for (const phone of [ada, bo]) await press(phone, 'Check in');
  await expectNext(ada, 'Waiting for approval');

  await press(desk, 'Approve: Ada');
  await expectNext(ada, 'You are in');
  await press(desk, 'Approve: Bo');
  await expectNext(bo, 'number 1 on the waiting list');
  await expectText(region(desk, 'Waiting list'), 'Bo');
  await press(desk, 'Check in: Zed');
  await desk.getByRole('button', { name: 'Here: Zed' }).waitFor();
  for (const page of [desk, bo]) await expectAccessible(page);

  await confirm(await dialogOf(ada, 'Withdraw'), 'Yes, withdraw');
  await ada.getByText('You have withdrawn').waitFor();
  await expectNext(bo, 'You are in');
  await signUp(ada, 'Ada');
  await confirm(await dialogOf(desk, 'Remove Ada'), 'Remove');
  await ada.getByText('You are no longer in this event').waitFor();
  expect((await event.list('entrants')).map(({ name }) => name)).toEqual(['Zed', 'Bo']);
});

test('a sign-up whose answer is lost gets its own entrant, also after a reload', async () => {
  browser.tolerate(/ERR_FAILED/);
  const event = await Event.create(server.admin, { registration: 'OPEN' });
  const phone = await phoneAt(event);
  await phone.getByLabel('Your name').fill('Ada');
  // The route stays to the end, since taking it away can strand a request that it holds.
  let losesAnswers = true;
  await phone.route('**/sign-up', async (route) => {
    if (!losesAnswers || route.request().method() === 'GET') return route.continue();
    await route.fetch({ url: `${server.url}${event.path}/sign-up` });
    await route.abort();
  });
  await press(phone, 'Sign up');
  await phone.getByText('Not sent yet').waitFor();
  await phone.reload();
  losesAnswers = false;
  await press(phone, 'Sign up');
  await expectNext(phone, 'You are in');
  expect(await event.list('entrants')).toHaveLength(1);
});

test('times are in the reader’s zone, and counted down by the server’s clock', async () => {
  const now = Date.parse((await server.admin.get('/v1/time')).now);
  const startsAt = new Date(now + 200 * 60_000);
  const event = await Event.create(server.admin, {
    registration: 'OPEN',
    visibility: 'PUBLIC',
    startsAt,
  });
  // The browser's own clock is now three hours slow.
  await server.advance(180 * 60_000);
  for (const [path, timezoneId, hours] of [
    [`/event?id=${event.id}`, 'Asia/Kolkata', 5.5],
    [`/projector?event=${event.id}`, 'Pacific/Honolulu', -10],
  ]) {
    const page = await browser.open(path, { timezoneId });
    const onWall = new Date(+startsAt + hours * 3_600_000).toISOString().slice(11, 16);
    await page.getByText(`(at ${onWall})`).waitFor();
    await expectText(page.getByRole('timer'), /^(20:00|1[89]:\d\d)$/);
    await expectAccessible(page);
  }
});

test('a printed card opens its table: with the typing kept for who sits there, and nothing for a stranger', async () => {
  const { event, table, ada, bo } = await seatedPair({ selfReport: true, visibility: 'PUBLIC' });
  const desk = await deskOf(event);
  await desk.evaluate('window.print = () => {}; 0');
  await press(desk, 'Print cards');
  await desk.emulateMedia({ media: 'print' });
  const link = await scan(desk.getByRole('img', { name: 'QR code of table 1' }));
  await desk.emulateMedia({ media: null });
  expect(link).toBe(`${inHall(server).baseURL}/event?id=${event.id}&table=${table.id}`);

  const stranger = await browser.open(link, onPhone(server));
  await expectText(region(stranger, 'Table 1 of round 1'), 'Ada');
  expect(await stranger.getByRole('button').count()).toBe(0);

  await typeCard(ada, table, { Ada: 1_035_000, Bo: 8200 });
  const scanned = await ada.context().newPage();
  await ada.close();
  await scanned.goto(link);
  await press(scanned, 'Send the card');
  await scanned.getByRole('button', { name: 'Send it as it is' }).waitFor();
  await expectAccessible(scanned);
  await sendCard(scanned, table, { Ada: 10_350, Bo: 8200 });
  await expectNext(scanned, 'Card sent');
  expect(await scanned.getByRole('button', { name: 'Confirm this card' }).count()).toBe(0);
  await expectText(region(bo, 'Ada’s card'), /10,350/);
  await expectAccessible(bo);

  await press(region(desk, 'Table 1'), 'Accept this card');
  await expectText(region(bo, 'Your results'), /2nd of 2[^]*Bo\s+You\s+2nd\s+8,200/);
});

test('a table keeps score roll by roll, which makes a card to confirm', async () => {
  const options = { target: 500, lastRound: false };
  const { event, table, ada, bo } = await seatedPair({ selfReport: true, options });
  await press(ada, 'Keep score roll by roll');
  await throwDice(ada, /^Roll/, '111234');
  await ada.reload();
  await tap(ada, [1, 1, 1]);
  for (const name of ['Keep 1,000', 'Bank 1,000', 'Yes, record it']) await press(ada, name);
  await press(bo, 'Confirm this card');
  await region(ada, 'Your results').waitFor();
  const [first, second] = table.seats.map(({ name }) => name);
  expect(await event.column('totalScore')).toEqual({ [first]: 1000, [second]: 0 });
});

test('an online table is taken and played on the same page', async () => {
  const { ada, bo, starter } = await seatedPair({ diceSource: 'SERVER', format: 'KNOCKOUT' });
  await press(ada, 'Take your seat');
  await expectText(region(bo, 'Lobby'), /Ada\s+here/);
  await press(bo, 'Take your seat');
  await starter.getByRole('button', { name: /^Roll/ }).click();
  await expectAccessible(starter);
  await confirm(await dialogOf(bo, 'Withdraw'), 'Yes, withdraw');
  await expectNext(bo, 'You have withdrawn');
  await expectNext(ada, 'You won');
  await follow(ada, 'See the rolls');
  await region(ada, 'Scores').waitFor();
});

test('groups make a cup, whose tie is held for a roll-off, and which is drawn as a bracket', async () => {
  browser.tolerate(/status of 409/);
  const settings = { registration: 'OPEN', rounds: 1 };
  const east = await Event.create(server.admin, { ...settings, name: 'East' }, ['Bo', 'Cy']);
  const west = await Event.create(server.admin, { ...settings, name: 'West' }, [
    'Dee',
    'Eli',
    'Fay',
  ]);
  const ada = await signUp(await phoneAt(east), 'Ada');
  const scores = { Ada: 9000, Bo: 8000, Cy: 1000, Dee: 7000, Eli: 6000, Fay: 2000 };
  await east.playRound(scores);
  const [unplayed] = (await west.seat()).tables;

  const desk = await signIn(browser, '/organise', server.admin);
  await follow(desk, 'Cup from groups');
  for (const label of ['East', 'West', 'Seat each next round by itself'])
    await desk.getByLabel(label, { exact: true }).check();
  await desk.getByLabel('Name of the event').fill('Cup');
  await desk.getByLabel('Minutes between rounds').fill('0');
  await press(desk, 'Make the event');
  await expectText(desk.getByRole('alert'), /West.*not finished/);
  await expectAccessible(desk);
  await west.record(unplayed, scores);
  await press(desk, 'Make the event');
  await desk.waitForURL(/event=/);
  const id = new URL(desk.url()).searchParams.get('event');
  const cup = Object.assign(new Event(), {
    id,
    organiser: server.admin,
    path: `/v1/tournaments/${id}`,
  });

  await follow(ada, 'Go on to the cup');
  await cup.playRound({ ...scores, Dee: 8000 });
  await desk.getByText('The next round is held').waitFor();
  for (const name of ['Bo', 'Dee']) await desk.getByRole('checkbox', { name }).check();
  await press(desk, 'Record the roll-off');
  await expectNext(ada, /Final\s+Table 1[^]*Bo/);

  const projector = await browser.open(`/projector?event=${id}`);
  await Promise.all([
    press(ada, 'Show the bracket'),
    follow(desk, 'Standings'),
    press(projector, 'Bracket'),
  ]);
  for (const page of [ada, desk, projector]) {
    const bracket = page.getByRole('group', { name: 'Bracket' });
    await expectText(bracket, /^Round 1[^]*Eli\s+6,000[^]*Final\s+(Ada\s+Bo|Bo\s+Ada)$/);
    expect(await bracket.locator('.goes-on bdi').allInnerTexts()).toEqual(['Ada', 'Bo']);
    await expectAccessible(page);
  }
});

test('an organiser turns it on later, in their own zone, and hands a name its page', async () => {
  const event = await Event.create(server.admin, {}, [{ name: 'Ada', guest: true }]);
  const options = { ...inHall(server), timezoneId: 'America/New_York' };
  const desk = await signIn(
    browser,
    `/organise?event=${event.id}&tab=settings`,
    server.admin,
    options,
  );
  await desk.getByLabel('Starts at').fill('2099-07-01T19:30');
  await desk.getByLabel('Players send their own cards').check();
  await desk.getByText('House rules').click();
  await desk.getByLabel('Target', { exact: true }).fill('5000');
  await press(desk, 'Save the settings');
  await desk.getByText('Starts on 1 Jul 2099, 19:30').waitFor();
  expect(await event.ok('GET ')).toMatchObject({
    startsAt: '2099-07-01T23:30:00.000Z',
    selfReport: true,
    options: { target: 5000 },
  });
  await desk.reload();
  expect(await desk.getByLabel('Starts at').inputValue()).toBe('2099-07-01T19:30');

  await follow(desk, 'Entrants');
  await press(await dialogOf(desk, 'Change Ada'), 'Show their link');
  const phone = await browser.open(
    await scan(desk.getByRole('img', { name: 'QR code for Ada' })),
    onPhone(server),
  );
  await expectNext(phone, 'You are in');
  expect(phone.url()).not.toContain('token');
});
