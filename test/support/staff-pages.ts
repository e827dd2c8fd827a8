// The organiser's and the referee's pages, as a person works them.
import { eventually } from './matches.js';

/** Opens a page and signs in to it with a client's key. */
export async function signIn(browser, path, { credential }, options) {
  const page = await browser.open(path, options);
  await page.getByLabel('Key', { exact: true }).fill(credential);
  await page.keyboard.press('Enter');
  return page;
}

export function press(within, name) {
  return within.getByRole('button', { name, exact: true }).click();
}

export function follow(within, name) {
  return within.getByRole('link', { name, exact: true }).click();
}

/** Opens the dialog behind a button, and gives it. */
export async function dialogOf(page, name, within = page) {
  await press(within, name);
  return page.getByRole('dialog');
}

/** Presses a dialog's button, and waits for the dialog to close on success. */
export async function confirm(dialog, name) {
  await press(dialog, name);
  await dialog.waitFor({ state: 'detached' });
}

export function region(page, name) {
  return page.getByRole('region', { name, exact: true });
}

export function expectText(locator, text) {
  return eventually(async () => expect(await locator.innerText()).toMatch(text));
}
