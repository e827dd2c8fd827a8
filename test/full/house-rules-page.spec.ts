import { PHONE, useBrowser, usePagesServer } from '../support/browser.js';
import { begin, button, expectScores, tap, throwDice } from '../support/play-page.js';

const browser = useBrowser(usePagesServer());

test('the play page keeps score with five dice, a forced roll and no last round', async () => {
  const page = await browser.open('/', { viewport: PHONE });
  await begin(page, '10,000', 'Real dice', {
    ...{ 'Your name': 'Ada', Players: 'Ada\nBen', Target: 1000, 'Three zilch penalty': 1000 },
    ...{ 'Dice count': 5, 'Must roll hot dice': true, 'Last round': false },
  });
  await throwDice(page, 'Roll 5 dice', '11155');
  await tap(page, [1, 1, 1, 5, 5]);
  await button(page, 'Keep 1,100').click();
  await page
    .getByText('Hot dice: you must roll again, and lose 1,100 if nothing scores.')
    .waitFor();
  expect(await button(page, /^Bank/).count()).toBe(0);

  await throwDice(page, 'Roll 5 dice', '12346');
  await tap(page, [1]);
  await button(page, 'Keep 100').click();
  await button(page, 'Bank 1,200').click();
  await button(page, 'Yes, record it').click();
  await expectScores(page, [1200, 0]);
  await page.getByRole('heading', { name: /^You w[io]n/ }).waitFor();
});
