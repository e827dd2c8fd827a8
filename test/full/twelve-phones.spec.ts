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
import { useServer } from '../support/server.js';
import { expectText, press, region, signIn } from '../support/staff-pages.js';

const server = useServer();
const browser = useBrowser(server);

const MINUTE = 60_000;
const PRESENT = 'Ada Bo Cy Dee Eli Fay Gus Hal Ivy Jo Kit'.split(' ');
const NEVER_COMES = 'Lou';
/** Everyone scores the same at every table, so Ada wins them all. */
const SCORES = Object.fromEntries(PRESENT.map((name, index) => [name, 10_500 - 450 * index]));

async function makeEvent() {
  const desk = await signIn(browser, '/organise?new', server.admin, {
    ...inHall(server),
    timezoneId: 'UTC',
  });
  await desk.getByLabel('Name of the event').fill('Hall night');
  await desk.getByRole('radio', { name: /^People sign up/ }).check();
  for (const label of [
    'Entrants check in',
    'Players send their own cards',
    'Seat each next round by itself',
  ])
    await desk.getByLabel(label).check();
  const { now } = await server.admin.get('/v1/time');
  const boxes = {
    Rounds: '3',
    Finalists: '4',
    'Starts at': new Date(Date.parse(now) + 60 * MINUTE).toISOString().slice(0, 16),
    'Minutes for a round': '30',
    'Minutes between rounds': '10',
  };
  for (const [label, text] of Object.entries(boxes))
    await desk.getByLabel(label, { exact: true }).fill(text);
  await press(desk, 'Make the event');
  await desk.waitForURL(/event=/);
  return { desk, id: new URL(desk.url()).searchParams.get('event') };
}

test('twelve phones play three rounds and a final, and a clash of cards is the organiser’s only click', async () => {
  browser.tolerate(/ERR_INTERNET_DISCONNECTED/);
  const { desk, id } = await makeEvent();
  const read = (path) => server.admin.get(`/v1/tournaments/${id}${path}`);
  const projector = await browser.open(`/projector?event=${id}`, inHall(server));
  const link = await scan(projector.getByRole('img', { name: 'QR code to sign up' }));

  const phones = {};
  for (const name of [...PRESENT, NEVER_COMES]) {
    phones[name] = await signUp(await browser.open(link, onPhone(server)), name);
    await press(phones[name], 'Check in');
    await expectNext(phones[name], 'You are in');
  }
  expect(await phones.Ada.evaluate('isSecureContext')).toBe(false);
  await projector.getByText('12 entrants so far').waitFor();
  await phones[NEVER_COMES].close();

  const organiserWrites = [];
  desk.on(
    'request',
    (request) => request.method() !== 'GET' && organiserWrites.push(request.url()),
  );

  /** Waits out the break, and gives each table with the phones of those who came to it. */
  async function nextRound(number, name, minutes) {
    await server.advance(minutes * MINUTE);
    await expectText(projector.locator('header'), name);
    const { tables } = await read(`/rounds/${number}`);
    for (const table of tables) {
      table.phones = table.seats.flatMap((seat) =>
        seat.name === NEVER_COMES ? [] : phones[seat.name],
      );
      for (const phone of table.phones)
        await expectNext(phone, new RegExp(`${name}\\s+Table ${table.label}`));
    }
    return tables;
  }
  async function confirmAt({ phones: [, second] }) {
    await press(second, 'Confirm this card');
    await expectNext(second, /Wait for the next round|You are out|You won|You finished/);
  }
  async function playAt(...tables) {
    for (const table of tables) {
      await sendCard(table.phones[0], table, SCORES);
      await confirmAt(table);
    }
  }

  // Round 1: a phone loses the network with its card half typed.
  const [cutOff, ...connected] = await nextRound(1, 'Round 1', 60);
  const [unlucky] = cutOff.phones;
  await typeCard(unlucky, { seats: cutOff.seats.slice(0, 2) }, SCORES);
  await unlucky.context().setOffline(true);
  await sendCard(unlucky, { seats: cutOff.seats.slice(2) }, SCORES);
  await unlucky.getByText('Not sent yet').waitFor();
  await playAt(...connected);
  await unlucky.context().setOffline(false);
  await confirmAt(cutOff);

  // Round 2: two report different cards, and the round after waits.
  const [disputed, ...agreed] = await nextRound(2, 'Round 2', 10);
  const [honest, hopeful] = disputed.seats
    .map(({ name }) => name)
    .filter((name) => name !== NEVER_COMES);
  await typeCard(phones[hopeful], disputed, { ...SCORES, [hopeful]: 11_000 });
  await sendCard(phones[honest], disputed, SCORES);
  await expectNext(phones[hopeful], 'Check the card');
  await press(phones[hopeful], 'Send the card');
  await expectNext(phones[honest], 'Wait for the organiser');
  await playAt(...agreed);
  await server.advance(60 * MINUTE);
  await expectText(projector.locator('footer'), `The cards differ at table ${disputed.label}`);
  expect((await read('/rounds')).items).toHaveLength(2);
  await expectText(
    region(desk, `${hopeful}’s card`),
    new RegExp(`${hopeful}\\s+Differs[^]*11,000`),
  );
  await expectAccessible(desk);
  await press(region(desk, `${honest}’s card`), 'Accept this card');
  await expectNext(phones[hopeful], 'Wait for the next round');

  // Round 3: nobody confirms one card, and it counts when the time is up.
  const [careless, ...careful] = await nextRound(3, 'Round 3', 10);
  await playAt(...careful);
  await sendCard(careless.phones[0], careless, SCORES);
  await expectNext(careless.phones[0], 'Card sent');
  await server.advance(30 * MINUTE);
  await expectNext(careless.phones[0], 'Wait for the next round');

  const [final] = await nextRound(4, 'Final', 10);
  await playAt(final);

  await expectNext(phones.Ada, 'You won');
  await expectText(region(phones.Ada, 'Your results'), /1st of 12/);
  await projector.getByText('Final standings').waitFor();
  const standings = (await read('/standings')).items;
  for (const { entrant, rank, totalScore, forfeits } of standings) {
    const { name } = entrant;
    const games = final.seats.some((seat) => seat.name === name) ? 4 : 3;
    expect({ name, totalScore, forfeits }).toEqual(
      name === NEVER_COMES
        ? { name, totalScore: 0, forfeits: 3 }
        : { name, totalScore: games * SCORES[name], forfeits: 0 },
    );
    if (rank > 1 && name !== NEVER_COMES) await expectNext(phones[name], `You finished ${rank}`);
  }
  expect(organiserWrites).toEqual([expect.stringContaining(`/tables/${disputed.id}/accept`)]);
}, 400_000);
