// Using the play page as a person does.
import { PHONE } from './browser.js';
import { eventually } from './matches.js';

export const button = (page, name) => page.getByRole('button', { name });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name });
export const matchIdOf = (page) => new URL(page.url()).searchParams.get('match');

/** Fills in the form for a new match. `fields` are by label, house rules among them. */
export async function begin(page, game, opponent, fields) {
  for (const choice of [game, opponent])
    await page.getByRole('radio', { name: new RegExp(`^${choice}`) }).check();
  if (opponent !== 'A stranger') await page.getByText('House rules').click();
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByLabel(label, { exact: true });
    if (typeof value === 'boolean') await field.setChecked(value);
    else if (value.label) await field.selectOption(value);
    else await field.fill(String(value));
  }
  await button(page, 'Start the match').click();
  await page.waitForURL(/match=/);
}

/** A phone on which Ada keeps the score of real dice, by default against Ben. */
export async function keepScore(browser, game, fields, options) {
  const page = await browser.open('/', { viewport: PHONE, ...options });
  await begin(page, game, 'Real dice', { 'Your name': 'Ada', Players: 'Ada\n\n Ben ', ...fields });
  return page;
}

/** A phone that is signed in as a player, at a match or at home. */
export function phoneOf(browser, { credential }, match, options) {
  const path = match ? `/?match=${match.id}` : '/';
  return browser.open(`${path}#token=${credential}`, { viewport: PHONE, ...options });
}

/** Taps dice that are not picked yet, by face. */
export async function tap(page, faces) {
  const dice = page.getByRole('group', { name: 'Dice to keep' });
  for (const face of faces)
    await dice
      .getByRole('button', { name: `${face}`, pressed: false })
      .first()
      .click();
}

/** Enters a throw of real dice from the keyboard, and waits until it is recorded. */
export async function throwDice(page, name, faces) {
  await typeThrow(page, name, faces);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

export async function typeThrow(page, name, faces) {
  await button(page, name).click();
  await page.getByRole('dialog').waitFor();
  await page.keyboard.type(faces);
  await page.keyboard.press('Enter');
}

export function expectScores(page, scores) {
  return eventually(async () => {
    const shown = await region(page, 'Scores').locator('strong').allTextContents();
    expect(shown.map((text) => Number(text.replace('−', '-').replace(',', '')))).toEqual(scores);
  });
}

/** Plays a match out through the pages of its people, by seat, and gives it as it ended. */
export async function playThrough(reader, pages) {
  const read = () => reader.get(`/v1/matches/${matchIdOf(pages[0])}`);
  for (let seen = -1; ;) {
    const match = await eventually(async () => {
      const now = await read();
      expect(now.seq > seen && (now.endReason || pages[now.turnSeat])).toBeTruthy();
      return now;
    });
    if (match.endReason) return match;
    await press(pages[match.turnSeat], match);
    seen = match.seq;
  }
}

/**
 * Banks when it can, else keeps the most, else rolls. A press waits until the page offers it. It is
 * by key, as the page takes no second tap for a moment.
 */
async function press(page, { seq, legalMoves }) {
  const enter = (name) =>
    page.getByRole('button', { name, disabled: false }).first().press('Enter');
  await page.locator(`[data-seq="${seq}"]`).waitFor();
  const keep = legalMoves.findLast(({ move }) => move === 'keep');
  if (legalMoves.some(({ move }) => move === 'bank')) return enter(/^(Bank|Score|Scratch)/);
  if (keep) await tap(page, keep.input.dice);
  await enter(/^(Keep|Roll|Throw)/);
}
