import { expectAccessible, PHONE, useBrowser } from '../support/browser.js';
import { csv } from '../support/result-files.js';
import { useServer } from '../support/server.js';
import { expectText, press, signIn } from '../support/staff-pages.js';
import { Event } from '../support/tournaments.js';

const server = useServer();
const browser = useBrowser(server);

async function openFiles(options) {
  browser.tolerate(/status of (409|422)/);
  const organiser = await server.admin.newKey('ORGANISER');
  const event = await Event.create(organiser, { format: 'OPEN' });
  const page = await signIn(browser, `/organise?event=${event.id}&tab=files`, organiser, options);
  const choose = (name, text) =>
    page
      .getByLabel('Choose a spreadsheet')
      .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(csv(text)) });
  const apply = async (name) => {
    await press(page, 'Apply this import');
    await page.getByText(`${name} is imported`).waitFor();
  };
  return { event, page, choose, apply };
}

test('a doubt is answered with a button, a column with its menu, and next week both hold', async () => {
  const { event, page, choose, apply } = await openFiles();
  const standings = page.getByRole('table', { name: 'The standings that would follow' });
  await choose(
    'two.csv',
    'Tuesday league | Player,Warm-up,R1,R2,Age | Ada,9,900,300,31 | Bo,5,700,800,45 | Pot,14,1600,1100,',
  );
  await page.getByText('"Pot" always has the sum').waitFor();
  await expectText(page.locator('tr.doubted'), /Pot/);
  await expectAccessible(page);
  await press(page, 'No, leave it out');
  await expectText(standings, /1\s+Bo\s+1\s+2/);
  await expectText(page.locator('tr.skipped').last(), /Pot/);

  await page.getByLabel('Column 2, Warm-up, holds').selectOption('A round’s scores');
  await expectText(standings, /1\s+Ada\s+2\s+3/);
  await expectAccessible(page);
  await apply('two.csv');

  await page.reload();
  await choose(
    'more.csv',
    'Player,Age,Warm-up,R1,R2 | Ada,31,9,900,300 | Bo,45,5,700,800 | Cy,28,1,100,100 | Di,50,2,ill,1 | Pot,,17,1700,1201',
  );
  await page.getByText('as you said for the last file').waitFor();
  await expectText(page.getByRole('alert'), 'more.csv has 1 bad row');
  await page.getByLabel('Read row 5').click();
  await apply('more.csv');
  expect(await event.column('played')).toEqual({ Ada: 3, Bo: 3, Cy: 3 });
});

test('a week that would count twice needs a tick, on a phone too', async () => {
  const { event, page, choose, apply } = await openFiles({ viewport: PHONE });
  const week = (table) => `Round,Table,Player,Score | 1,${table},Ada,9000 | 1,${table},Bo,7000`;
  await choose('first.csv', week('1'));
  await apply('first.csv');
  await choose('again.csv', week('A'));
  await page.getByText('Both would count').waitFor();
  expect(await page.getByRole('button', { name: 'Apply this import' }).isDisabled()).toBe(true);
  await expectAccessible(page);
  await page.getByLabel('I have checked').check();
  await apply('again.csv');
  expect(await event.column('played')).toEqual({ Ada: 2, Bo: 2 });
});

test('a file with no rounds is given one from a menu', async () => {
  const { event, page, choose, apply } = await openFiles();
  await choose('first.csv', 'Player,Score | Ada,9000 | Bo,7000');
  await apply('first.csv');
  await choose('second.csv', 'Player,Score | Ada,3000 | Bo,8000');
  await page.getByText("Is it another week's?").waitFor();
  await page.getByLabel('Round', { exact: true }).selectOption('Round 2');
  await page.getByText("Is it another week's?").waitFor({ state: 'detached' });
  await apply('second.csv');
  expect(await event.column('played')).toEqual({ Ada: 2, Bo: 2 });
});

test('a file that is chosen while another is being read takes its place', async () => {
  const { page, choose } = await openFiles();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/import?*', (route) => held.then(() => route.continue()));
  await choose('slow.csv', 'Player,Score | Ada,9000 | Bo,7000');
  await page.getByText('Reading the file').waitFor();
  await choose('meant.csv', 'Player,Score | Cy,9000 | Di,7000');
  release();
  await page.getByText('Preview of meant.csv').waitFor();
  await expectText(page.getByRole('table', { name: 'The standings that would follow' }), /Cy/);
});

describe('next week', () => {
  const FORM = 'Round,Player 1,Score 1,Player 2,Score 2';

  test('a row that was unticked stays out, wherever it stands', async () => {
    const { event, page, choose, apply } = await openFiles();
    await choose('one.csv', `${FORM} | 1,Ada,9000,Bo,7000 | 1,Test,100,Bo,200`);
    await page.getByLabel('Read row 3').click();
    await expectText(page.locator('tr.skipped'), /Test/);
    await apply('one.csv');
    await choose(
      'two.csv',
      `${FORM} | 2,Ada,8000,Bo,6000 | 1,Ada,9000,Bo,7000 | 1,Test,100,Bo,200`,
    );
    await apply('two.csv');
    expect(await event.column('played')).toEqual({ Ada: 2, Bo: 2 });

    await choose('three.csv', `${FORM} | 3,Ada,5000,Bo,4000 | 1,Test,150,Cy,200`);
    await page.getByText('left out of the last file: “1, Test, 100, Bo, 200”').waitFor();
    expect(await page.getByRole('button', { name: 'Apply this import' }).isDisabled()).toBe(true);
  });

  test('a duplicate that was unticked and then deleted leaves its twin in', async () => {
    const { event, page, choose, apply } = await openFiles();
    const form = (...games) => ['Round,Player 1,Score 1,Player 2,Score 2', ...games].join(' | ');
    const game = '1,Ada,9000,Bo,7000';
    await choose('twice.csv', form(game, game));
    await page.getByLabel('Read row 3').click();
    await page.getByText('as the layout says: 3').waitFor();
    await apply('twice.csv');
    await choose('tidied.csv', form(game, '2,Ada,3000,Bo,8000'));
    await page.getByText('Preview of tidied.csv').waitFor();
    expect(await page.locator('tr.skipped').count()).toBe(0);
    await apply('tidied.csv');
    expect(await event.column('played')).toEqual({ Ada: 2, Bo: 2 });
  });

  test('a week that was ignored needs a tick to stay so', async () => {
    const { page, choose, apply } = await openFiles();
    await choose('one.csv', 'Player,Week 1,Week 2 | Ada,9000,500 | Bo,7000,300');
    await page.getByLabel('Column 3, Week 2, holds').selectOption('Ignored');
    await page.getByText('These columns were ignored').waitFor();
    await apply('one.csv');
    await choose('two.csv', 'Player,Week 1,Week 2 | Ada,9000,8500 | Bo,7000,6300');
    await page.getByText('The scores under “Week 2” are left out').waitFor();
    expect(await page.getByRole('button', { name: 'Apply this import' }).isDisabled()).toBe(true);
  });
});

describe('when the event changes after the preview', () => {
  const week = (round, table) =>
    `Round,Table,Player,Score | ${round},${table},Ada,${round}900 | ${round},${table},Bo,${round}700`;
  async function previewed() {
    const opened = await openFiles();
    await opened.choose('one.csv', week(1, '1'));
    await opened.apply('one.csv');
    await opened.choose('two.csv', week(2, '1'));
    await opened.page.getByText('Preview of two.csv').waitFor();
    return opened;
  }

  test('a file that would now do something else is previewed again', async () => {
    const { event, page } = await previewed();
    await event.organiser
      .send(event.route('POST /import'))
      .type('text/csv')
      .send(csv(week(2, 'A')))
      .expect(200);
    await press(page, 'Apply this import');
    await page.getByText('The event has changed since the preview').waitFor();
    await page.getByText('Both would count').waitFor();
    expect(await page.getByRole('button', { name: 'Apply this import' }).isDisabled()).toBe(true);
    expect(await event.column('played')).toEqual({ Ada: 2, Bo: 2 });
    await expectAccessible(page);
  });

  test('a file that would do the same is applied', async () => {
    const { event, apply } = await previewed();
    await event.enter(['Cy']);
    await apply('two.csv');
    expect(await event.column('played')).toEqual({ Ada: 2, Bo: 2, Cy: 0 });
  });
});
