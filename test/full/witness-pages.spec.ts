import { expectAccessible, PHONE, useBrowser, usePagesServer } from '../support/browser.js';
import { eventually, movePath } from '../support/matches.js';
import { begin, button, matchIdOf } from '../support/play-page.js';
import {
  confirm,
  dialogOf,
  expectText,
  follow,
  press,
  region,
  signIn,
} from '../support/staff-pages.js';
import { TestWitness } from '../support/witness.js';

const server = usePagesServer({
  ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true',
  ROLLBOOK_LOG_LEVEL: 'silent',
});
const browser = useBrowser(server);
const witness = new TestWitness();
beforeAll(() => witness.start({}, server.db));
afterAll(() => witness.stop());

const vouching = (page) => region(page, 'Witnesses and signatures');

test('a witness is added, waited for, asked by the verifier, shown to a referee and retired', async () => {
  browser.tolerate(/status of (400|503)/);
  browser.tolerate(new RegExp(`another host: ${witness.url}/`));
  const desk = await signIn(browser, '/organise', server.admin, { viewport: PHONE });
  const dialog = await dialogOf(desk, 'Add a witness');
  await dialog.getByLabel('Its name').fill('The league');
  await dialog.getByLabel('Its address').fill(witness.url);
  await dialog.getByLabel('Its token').fill('wrong');
  await press(dialog, 'Add the witness');
  await expectText(dialog.getByRole('alert'), /token/i);
  await dialog.getByLabel('Its token').fill(` ${witness.token} `);
  await confirm(dialog, 'Add the witness');
  await desk.getByLabel('Witnesses new matches by default').click();
  await desk.getByRole('checkbox', { checked: true }).waitFor();
  await expectAccessible(desk);
  const [{ id: witnessId, thumbprint }] = (await server.admin.get('/v1/witnesses')).items;

  const table = await browser.open('/', { viewport: PHONE });
  await begin(table, 'Whamee', 'A bot', { 'Your name': 'Ada', 'Instant win': false });
  await button(table, /^Roll/).waitFor();
  await witness.pause();
  await button(table, /^Roll/).press('Enter');
  await table.getByText('Waiting for the witness').waitFor();
  await witness.resume();
  await server.advanceUntil(() =>
    table.getByText('1 roll verified here').waitFor({ timeout: 500 }),
  );
  await expectText(
    vouching(table),
    new RegExp(`The league[^]*${thumbprint}[^]*Ada signed 1 of 1 move`),
  );
  await table.getByRole('img', { name: 'Signed by the player' }).waitFor();

  const match = await server.admin.get(`/v1/matches/${matchIdOf(table)}`);
  const { move, input } = match.legalMoves.find((each) => each.move === 'roll');
  await server.admin.post(movePath(match, move), input);
  await expectText(table.getByRole('alert'), /A move was made in your name/);
  await expectAccessible(table);

  const dispute = await server.admin.post(`/v1/matches/${match.id}/disputes`, {
    roll: 2,
    reason: 'Not me',
  });
  const hearing = await signIn(browser, `/referee?dispute=${dispute.id}`, server.admin);
  await expectText(vouching(hearing), /The league[^]*Ada signed 1 of 2 moves/);

  const buffer = Buffer.from(
    JSON.stringify(await server.admin.get(`/v1/matches/${match.id}/export`)),
  );
  await hearing.goto('/verify');
  await hearing
    .locator('input[type=file]')
    .setInputFiles({ name: 'match.json', mimeType: 'application/json', buffer });
  await expectText(region(hearing, 'The arithmetic of roll 1'), /(✓ Agrees[^✕]*){5}$/);
  for (const [typed, shown] of [
    [witness.url, 'Its own record agrees with this log.'],
    [JSON.stringify(await server.nobody.get('/.well-known/jwks.json'), null, 2), 'is not among'],
    ['league.example', 'neither an address'],
  ]) {
    await hearing.getByText('or against a witness').click();
    await hearing.getByLabel('Witnesses that it must have').fill(typed);
    await press(hearing, 'Check again');
    await hearing.getByText(shown).waitFor();
  }

  await follow(desk, 'New event');
  await desk.getByLabel('Name of the event').fill('Cup');
  await desk.getByRole('radio', { name: /^Online/ }).check();
  await desk.getByLabel('The league').uncheck();
  await press(desk, 'Make the event');
  await follow(desk, 'Settings');
  const witnessesOfCup = async () => (await server.admin.get('/v1/tournaments')).items[0].witnesses;
  expect(await witnessesOfCup()).toEqual([]);
  await desk.getByLabel('The league').check();
  await press(desk, 'Save the settings');
  await eventually(async () => expect(await witnessesOfCup()).toEqual([witnessId]));
  await desk.goto('/organise');
  await confirm(await dialogOf(desk, 'Retire The league'), 'Retire the witness');
  await expectText(region(desk, 'Witnesses'), /None yet/);
});
