// The entrant's page, as a person works it on a phone in a hall.
import { createRequire } from 'node:module';
import { HALL_HOST, PHONE } from './browser.js';
import { expectText, press, region } from './staff-pages.js';

const jsQR = createRequire(import.meta.url)('jsqr');

/** A laptop's address on the hall's Wi-Fi: plain HTTP, and so not a secure context. */
export const inHall = (server) => ({ baseURL: server.url.replace('127.0.0.1', HALL_HOST) });

export const onPhone = (server) => ({
  ...inHall(server),
  viewport: PHONE,
  isMobile: true,
  hasTouch: true,
});

/** Reads a QR code from its pixels, as a camera does. */
export async function scan(code) {
  const size = 600;
  await code.scrollIntoViewIfNeeded();
  const clip = await code.evaluate((element, size) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + scrollX, y: y + scrollY, width, height, scale: size / width };
  }, size);
  // Drawn afresh at this size: on a screen, a printed card's modules are under two pixels wide.
  const devTools = await code.page().context().newCDPSession(code.page());
  const { data } = await devTools.send('Page.captureScreenshot', { clip });
  await devTools.detach();
  const pixels = await code.page().evaluate(
    async ([png, size]) => {
      const bytes = Uint8Array.from(atob(png), (char) => char.charCodeAt(0));
      const canvas = new OffscreenCanvas(size, size).getContext('2d');
      canvas.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, size, size);
      return canvas.getImageData(0, 0, size, size).data.join();
    },
    [data, size],
  );
  return jsQR(Uint8ClampedArray.from(pixels.split(',')), size, size).data;
}

export function expectNext(phone, text) {
  return expectText(region(phone, 'Next'), text);
}

export async function signUp(phone, name) {
  await phone.getByLabel('Your name').fill(name);
  await phone.keyboard.press('Enter');
  await region(phone, 'Next').waitFor();
  return phone;
}

/** `scores` is by name. Whoever has none is marked absent. */
export async function typeCard(phone, { seats }, scores) {
  for (const { name } of seats) {
    if (name in scores) await phone.getByLabel(`${name}: score`).fill(`${scores[name]}`);
    else await phone.getByLabel(`${name}: absent`).check();
  }
}

export async function sendCard(phone, table, scores) {
  await typeCard(phone, table, scores);
  await press(phone, 'Send the card');
}
