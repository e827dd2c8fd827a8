// The pages away from Chromium on loopback.
import { HALL_HOST, PHONE, useBrowser, usePagesServer } from '../support/browser.js';
import { useFirefox } from '../support/firefox.js';
import { eventually } from '../support/matches.js';
import { begin, button, heading, playThrough } from '../support/play-page.js';
import { expectText } from '../support/staff-pages.js';

const server = usePagesServer();

describe('in Firefox', () => {
  const tab = useFirefox();

  test('a match is played against a bot, and its rolls and its log are verified', async () => {
    await tab.goto(server.url);
    await tab.press(/^6-5-4/);
    await tab.press(/^Your name/);
    await tab.type('Ada');
    await tab.press(/^Start the match/);
    await tab.press(/^How to play$/);
    await tab.expectText(/the sum of the other two dice is your cargo/);
    await tab.press(/^✕/);

    const id = await tab.evaluate('new URLSearchParams(location.search).get("match")');
    for (let seen = -1; ;) {
      const { seq, endReason } = await eventually(async () => {
        const match = await server.admin.get(`/v1/matches/${id}`);
        expect(match.seq > seen && match.turnSeat !== 1).toBe(true);
        return match;
      });
      if (endReason) break;
      await tab.press(/^Roll \d/);
      seen = seq;
    }
    await tab.expectText(/had the highest cargo/);
    await tab.reload();
    expect(await tab.expectText(/\d rolls verified here/)).not.toContain('does not verify');
    expect(await tab.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(
      PHONE.width,
    );
    await tab.press(/^Replay and verify/);
    await tab.expectText(/Verified/);
  });
});

describe('over plain HTTP, as in a hall', () => {
  const browser = useBrowser(server);

  test('two phones play a match by a link, and its rolls and its log are verified', async () => {
    const options = { viewport: PHONE, baseURL: server.url.replace('127.0.0.1', HALL_HOST) };
    const ada = await browser.open('/', options);
    expect(await ada.evaluate('isSecureContext')).toBe(false);
    await begin(ada, '6-5-4', 'A friend', {
      'Your name': 'Ada',
      'Time for a move': { label: 'A day' },
    });
    const ben = await browser.open(
      await ada.getByLabel('Link to invite with').inputValue(),
      options,
    );
    await ben.getByLabel('Your name').fill('Ben');
    await button(ben, 'Take a seat').click();
    await heading(ben, 'Ada’s turn').waitFor();
    await expectText(ben.getByRole('timer'), /2[34] h/);

    await playThrough(server.admin, [ada, ben]);

    await ben.reload();
    for (const page of [ada, ben]) {
      await heading(page, /wins?$/).waitFor();
      await page
        .getByRole('img', { name: /verified by this browser/ })
        .first()
        .waitFor();
      expect(await page.getByRole('alert').count()).toBe(0);
    }
    await button(ada, 'Replay and verify').click();
    await expectText(ada.getByRole('main'), /Verified/);
  });
});
