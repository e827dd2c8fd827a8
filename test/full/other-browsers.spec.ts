// The pages away from Chromium on loopback.
import { HALL_HOST, PHONE, useBrowser, usePagesServer } from '../support/browser.js';
import { begin, button, heading, playThrough } from '../support/play-page.js';
import { expectText } from '../support/staff-pages.js';

const server = usePagesServer();

describe.each([
  ['in Firefox', 'firefox', '127.0.0.1', true],
  ['over plain HTTP, as in a hall', 'chromium', HALL_HOST, false],
])('%s', (_, kind, host, isSecure) => {
  const browser = useBrowser(server, kind);

  test('two phones play a match by a link, each roll is verified, and so is the log', async () => {
    const options = { viewport: PHONE, baseURL: server.url.replace('127.0.0.1', host) };
    const ada = await browser.open('/', options);
    expect(await ada.evaluate('isSecureContext')).toBe(isSecure);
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
