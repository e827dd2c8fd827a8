// Debian's Firefox, over WebDriver BiDi. Playwright's driver sends commands that it lacks.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { findProgram, PHONE } from './browser.js';
import { eventually } from './matches.js';

/** It looks up no names, so it reaches only an address that a test gives it. */
const PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'app.normandy.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'extensions.update.enabled': false,
  'browser.region.network.url': '',
  'ui.prefersReducedMotion': 1,
};

/** Runs in the page. Where a finger would land on the first such control that takes a tap now. */
const FIND = `(pattern) => {
  const target = [...document.querySelectorAll('button:not([aria-disabled]), label, a')]
    .find((each) => new RegExp(pattern).test(each.innerText.trim()));
  target?.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = target?.getBoundingClientRect() ?? {};
  const point = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  return target?.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
}`;

/** One tab, of a phone's size. A test fails if its page logs an error. */
export function useFirefox() {
  const answers = new EventEmitter();
  const complaints = [];
  let profile, firefox, socket, context;
  let lastId = 0;

  async function send(method, params) {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params }));
    const [{ error, message, result }] = await once(answers, String(id));
    if (error) throw new Error(`${method}: ${message}`);
    return result;
  }

  async function evaluate(code) {
    const expression = `JSON.stringify(${code})`;
    const target = { context };
    const answer = await send('script.evaluate', { expression, target, awaitPromise: false });
    if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.text);
    return JSON.parse(answer.result.value);
  }

  const act = (type, actions) =>
    send('input.performActions', { context, actions: [{ type, id: type, actions }] });

  beforeAll(async () => {
    profile = mkdtempSync(join(tmpdir(), 'rollbook-firefox-'));
    const lines = Object.entries(PREFERENCES).map(
      ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
    );
    writeFileSync(join(profile, 'user.js'), lines.join('\n'));
    const flags = ['--headless', '--no-remote', '--remote-debugging-port=0', '--profile', profile];
    const options = { env: { ...process.env, HOME: profile }, stdio: ['ignore', 'ignore', 'pipe'] };
    firefox = spawn(findProgram('firefox-esr', 'firefox'), flags, options);
    const address = await new Promise((resolve, reject) => {
      let said = '';
      firefox.stderr.on('data', (text) => {
        const [, found] = /listening on (ws:\S+)\n/.exec((said += text)) ?? [];
        if (found) resolve(found);
      });
      firefox.on('exit', () => reject(new Error(`Firefox stopped: ${said}`)));
    });
    socket = new WebSocket(`${address}/session`).on('message', (text) => {
      const message = JSON.parse(text);
      if (message.params?.level === 'error') complaints.push(message.params.text);
      answers.emit(String(message.id), message);
    });
    await once(socket, 'open');
    await send('session.new', { capabilities: {} });
    await send('session.subscribe', { events: ['log.entryAdded'] });
    ({ context } = await send('browsingContext.create', { type: 'tab' }));
    await send('browsingContext.setViewport', { context, viewport: PHONE });
  });
  afterEach(() => expect(complaints.splice(0)).toEqual([]));
  afterAll(async () => {
    socket?.terminate();
    if (firefox?.kill()) await once(firefox, 'exit');
    rmSync(profile, { recursive: true, maxRetries: 10 });
  });

  return {
    evaluate,
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
    /** Waits for the page to show it, and gives all that it shows. */
    expectText: (pattern) =>
      eventually(async () => {
        const text = await evaluate('document.body.innerText');
        expect(text).toMatch(pattern);
        return text;
      }),
    async press(pattern) {
      const point = await eventually(async () => {
        const found = await evaluate(`(${FIND})(${JSON.stringify(pattern.source)})`);
        if (!found) throw new Error(`nothing that matches ${pattern} takes a tap`);
        return found;
      });
      const click = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      await act('pointer', [{ type: 'pointerMove', ...point }, ...click]);
    },
    type: (text) =>
      act(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
  };
}
