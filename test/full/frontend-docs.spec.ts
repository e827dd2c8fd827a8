// Runs the examples of the README, docs/frontends.md, docs/accounts.md and docs/chat-bot.md, against the built package.
import { ROLLBOOK } from '../../scripts/local-server.mjs';
import { codeIn, useConsumer } from '../support/consumer.js';
import { useServer } from '../support/server.js';

const server = useServer();
const consumer = useConsumer('graphql', 'graphql-ws', 'undici');

// What a browser has and Node 20 lacks.
const BROWSER = `
  import { EventSource, WebSocket } from 'undici';
  const items = new Map();
  const storage = { getItem: (key) => items.get(key), setItem: (key, text) => items.set(key, text) };
  Object.assign(globalThis, { EventSource, WebSocket });
  Object.defineProperty(globalThis, 'localStorage', { value: storage });
  console.error = (...told) => { throw new Error(told.join()); };
`;

function write(name, code) {
  const filledIn = code
    .replaceAll(/(localhost|127\.0\.0\.1):3000/g, new URL(server.url).host)
    .replaceAll('rb_pk_…', server.publishable.credential)
    .replaceAll('rb_sk_…', server.admin.credential);
  consumer.write(name, filledIn);
}

function run(code) {
  consumer.write('browser.js', BROWSER);
  write('example.js', code);
  return consumer.node('--no-warnings', '--import', './browser.js', 'example.js');
}

test("the README's first match verifies", async () => {
  await run(codeIn('../README.md', 'A first match').join('\n'));
  expect(await consumer.node(ROLLBOOK, 'verify', 'match.json')).toMatch(/Every roll/);
});

test('the guest of the page on accounts is linked, and found', async () => {
  expect(await run(codeIn('accounts.md').join('\n'))).toBe('Ada owl true\n');
});

describe('the frontend guide', () => {
  const runSection = (heading) => run(codeIn('frontends.md', heading).join('\n'));

  test('with the SDK', async () => {
    const printed = await runSection('The SDK');
    for (const line of [
      /^FINISHED, with [1-9]\d* rolls verified here$/m,
      /^\w+ PLAYING \d/m,
      /^Ben is back in seat 1$/m,
      /^VALID Every roll/m,
      /^Ben signs: true. Not by him: 0$/m,
      /^Ben took the pot of 4$/m,
      /^A turn of Farkle is worth \d+/m,
      /^Ada has a match of whamee\nAda has a match of greedy$/m,
      /^Ben hears MY_TURN of \w+$/m,
      /^Dice night.*\.xlsx$/m,
      /^WRONG_STATUS the match is over$/m,
    ]) {
      expect(printed).toMatch(line);
    }
  });

  test('with plain REST', async () => {
    expect(await runSection('Plain REST')).toMatch(/^FINISHED ey\S+\n$/);
  });

  test('with GraphQL', async () => {
    expect(await runSection('GraphQL')).toMatch(/^Roll 1: [1-6](,[1-6]){5}\n$/);
  });
});

test('the page on queues', async () => {
  expect(await run(codeIn('queues.md').join('\n'))).toBe('PLAYING true\nSeason 2 0\n');
});

describe('the chat bot', () => {
  const [bot, conversation] = codeIn('chat-bot.md');
  beforeAll(() => write('dice-bot.mjs', bot));

  it('seats two people, and refuses a move out of turn', async () => {
    expect((await run(conversation)).trim().split('\n')).toEqual([
      'Who else plays? Type !join',
      'Ada 0, Ben 0. Ada: !roll',
      expect.stringMatching(/^Sorry: .*turn/),
      expect.stringMatching(/^Rolled( [1-6]){6}\. /),
    ]);
  });

  it('plays to the end by the commands that it offers, and knows people after a restart', async () => {
    const playOut = `
      import { onMessage } from './dice-bot.mjs';
      const say = (name, text) => onMessage({ channel: 'c', user: { id: name, name }, text });
      await say('Cy', '!new 500');
      let reply = await say('Di', '!join');
      for (let offer; (offer = /(Cy|Di): (.+)/.exec(reply)); ) {
        reply = await say(offer[1], offer[2].split(' | ').at(-1));
      }
      console.log(reply);
    `;
    for (let start = 0; start < 2; start++) {
      expect(await run(playOut)).toMatch(/Final score: Cy -?\d+, Di -?\d+\n$/);
    }
    expect(await server.db.player.count({ where: { name: 'Cy' } })).toBe(1);
  });
});
