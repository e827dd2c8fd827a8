// Runs the examples of docs/extending.md, against the built package.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { codeIn, useConsumer } from '../support/consumer.js';

const consumer = useConsumer('@nestjs', '@types', 'rxjs');

test('starting it', async () => {
  consumer.write('start.js', codeIn('extending.md', 'Starting it')[0]);
  expect(await consumer.node('start.js')).toMatch(/^Serving on http:\S+, for the key rb_pk_/m);
  expect(existsSync(join(consumer.folder, 'data/database'))).toBe(true);
});

test.each(['dice', 'clock', 'diceScript'])('startServer takes no %s', async (name) => {
  const call = `(await import('rollbook/server')).startServer({ ${name}: [1] })`;
  consumer.write('refused.js', `await ${call}.catch(({ message }) => console.log(message));`);
  expect(await consumer.node('refused.js')).toContain(`there is no setting "${name}"`);
});

test('the modules compile, and do what the page says', async () => {
  const page = readFileSync('docs/extending.md', 'utf8');
  const names = [...page.matchAll(/```ts\n(.+?)```/gs)].map(([, code]) => {
    const [, name] = /export class (\w+)/.exec(code);
    consumer.write(`${name}.ts`, code);
    return name;
  });
  await consumer.node(
    resolve('node_modules/typescript/bin/tsc'),
    ...'--strict --skipLibCheck --module nodenext --types node'.split(' '),
    ...['--experimentalDecorators', '--emitDecoratorMetadata'],
    ...names.map((name) => `${name}.ts`),
  );
  consumer.write(
    'use.js',
    `${names.map((name) => `import { ${name} } from './${name}.js';`).join('\n')}
    import { startTestServer } from 'rollbook/testing';
    const { url, keys, close } = await startTestServer({ modules: [${names}], logLevel: 'info' });
    async function send(path, key, body, headers) {
      headers = { ...headers, authorization: 'Bearer ' + key, 'content-type': 'application/json' };
      const request = body ? { method: 'POST', body: JSON.stringify(body) } : {};
      return (await fetch(url + path, { ...request, headers })).json();
    }
    const { token } = await send('/v1/players', keys.publishableKey, { name: 'Ada' });
    const create = (headers) => send('/v1/games/slam/matches', token, { visibility: 'PUBLIC' }, headers);
    const { match } = await create();
    const seen = {
      id: match.id,
      quiet: await create({ 'x-quiet-hours': '1' }),
      lobbies: await send('/lounge/lobbies', token),
      greeting: await send('/v1/greeting?word=Hi', token),
      graphql: await send('/graphql', token, { query: '{ myWins greeting { text } }' }),
    };
    await send('/v1/matches/' + match.id + '/void', keys.secretKey, {});
    await close();
    console.log(JSON.stringify({ seen }));`,
  );
  const lines = (await consumer.node('use.js')).trim().split('\n').map(JSON.parse);
  const { seen } = lines.find((line) => line.seen);

  expect(seen).toMatchObject({
    quiet: { status: 403, detail: 'no slamCreate during quiet hours' },
    lobbies: [seen.id],
    greeting: { text: 'Hi, Ada' },
    graphql: { data: { myWins: 0, greeting: { text: 'Hello, Ada' } } },
  });
  const logged = lines.find(({ context }) => context === 'AuditTrail');
  expect(logged.msg).toMatch(new RegExp(`voided ${seen.id}$`));
});
