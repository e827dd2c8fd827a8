import { expectAccessible, PHONE, useBrowser } from '../support/browser.js';
import { eventually } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { expectText, follow, press, region, signIn } from '../support/staff-pages.js';
import { Event } from '../support/tournaments.js';

const server = useServer();
const browser = useBrowser(server);

const MARKUP = '<b>Ada</b>';

/** Each name's height in pixels, or 0 if any of it is off the screen or outside its tile. */
const nameSizes = (slide) =>
  slide.locator('bdi').evaluateAll((names) =>
    names.map((name) => {
      const [{ bottom, right }, tile] = [name, name.closest('li')].map((each) =>
        each.getBoundingClientRect(),
      );
      const isWhole = bottom <= Math.min(innerHeight, tile.bottom + 1) && right <= innerWidth;
      return isWhole ? parseFloat(getComputedStyle(name).fontSize) : 0;
    }),
  );

test('the projector follows 60 entrants live, with no key, all on one screen in large type', async () => {
  const names = Array.from({ length: 60 }, (_, index) => `Entrant ${index + 1}`);
  const event = await Event.create(server.admin, { visibility: 'PUBLIC' }, names);
  const viewport = { width: 1920, height: 1080 };
  const page = await browser.open(`/projector?event=${event.id}`, { viewport });
  await page.getByText('60 entrants so far').waitFor();
  const expectAllLarge = async (view) => {
    await press(page, view);
    await region(page, view).waitFor();
    const sizes = await nameSizes(region(page, view));
    expect(sizes.length).toBe(60);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(28);
    await expectAccessible(page);
  };

  const [table] = (await event.seat()).tables;
  await page.getByText('Round 1').waitFor();
  await expectAllLarge('Seating');
  const winner = table.seats[2].name;
  await event.record(table, { [winner]: 10_350 });
  await expectText(region(page, 'Seating'), new RegExp(`${winner}\\s+10,350`));
  await expectAllLarge('Standings');
  await expectText(region(page, 'Standings'), new RegExp(`^1\\s+${winner}\\s+1\\s`));

  await press(page, 'Both');
  await region(page, 'Seating').waitFor();
  await region(page, 'Standings').waitFor();
  await page.setViewportSize(PHONE);
  await eventually(async () => expect(await page.getByRole('region').count()).toBe(2));
  await expectAccessible(page);
});

test('the projector shows a private event only to its organiser', async () => {
  browser.tolerate(/status of 404/);
  const event = await Event.create(server.admin, {}, [MARKUP]);
  const stranger = await browser.open(`/projector?event=${event.id}`);
  await stranger.getByText('There is no event to show').waitFor();
  await expectAccessible(stranger);

  const page = await signIn(browser, `/organise?event=${event.id}`, server.admin);
  const [screen] = await Promise.all([page.waitForEvent('popup'), follow(page, 'Projector view')]);
  await expectText(region(screen, 'Standings'), MARKUP);
});

test('the printer gets a seating list by name, or two score cards to a page', async () => {
  const event = await Event.create(server.admin, {}, [...'Cy Bo Ada'.split(' '), ...'DEFGHIJKLMN']);
  const round = await event.seat();
  const page = await signIn(browser, `/organise?event=${event.id}`, server.admin);
  const printed = async (button) => {
    // The real one opens a dialog that nothing can answer.
    await page.evaluate('window.print = () => (window.print = null); 0');
    await press(page, button);
    expect(await page.evaluate('window.print')).toBeNull();
    await page.emulateMedia({ media: 'print' });
    const text = await page.locator('body').innerText();
    const pdf = await page.pdf({ format: 'Letter' });
    await page.emulateMedia({ media: null });
    return { text, pages: pdf.toString('latin1').match(/\/Type \/Page\b/g).length };
  };

  const list = await printed('Print seating');
  const { label } = round.tables.find(({ seats }) => seats.some(({ name }) => name === 'Bo'));
  expect(list.text).toMatch(
    new RegExp(`^Round 1[^]*Ada[^]*Bo\\s+(starts\\s+)?Table ${label}\\s+Cy`),
  );
  expect(list.pages).toBe(1);
  const cards = await printed('Print cards');
  expect(cards.text.match(/Table \d/g)).toEqual(['Table 1', 'Table 2', 'Table 3', 'Table 4']);
  expect(cards.pages).toBe(2);
});
