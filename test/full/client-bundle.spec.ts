import { relative } from 'node:path';
import { useConsumer } from '../support/consumer.js';

const consumer = useConsumer('vite');

const LIST_MODULES = `
  import { build } from 'vite';
  const modules = new Set();
  const list = { name: 'list', moduleParsed: ({ id }) => void modules.add(id) };
  await build({
    logLevel: 'error',
    plugins: [list],
    build: { write: false, lib: { entry: 'app.js', formats: ['es'], fileName: 'app' } },
  });
  console.log(JSON.stringify([...modules]));
`;

it('a browser bundle of rollbook/client reaches only the SDK, the engine and the rules', async () => {
  consumer.write('app.js', "export * from 'rollbook/client';");
  consumer.write('build.js', LIST_MODULES);
  const modules = JSON.parse(await consumer.node('build.js'));
  const packageOf = (id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1];
  const ours = modules
    .filter((id) => !packageOf(id) && !id.endsWith('/app.js') && !id.startsWith('\0rolldown'))
    .map((id) => relative('dist', id));

  expect(ours).toContain('games/greedy/greedy.rules.js');
  expect(ours.filter((file) => !/^(client|core|games)\//.test(file))).toEqual([]);
  expect(ours.filter((file) => /\.(module|solver|strategy)\.js$/.test(file))).toEqual([]);
  expect([...new Set(modules.map(packageOf).filter(Boolean))].sort()).toEqual([
    '@exodus/bytes',
    '@noble/curves',
    '@noble/hashes',
    '@scure/base',
    'eventsource-parser',
    'safe-stable-stringify',
    'uuid',
    'zod',
  ]);
});
