// Clients as a TypeScript user compiles them: our SDK, and one that is generated from /openapi.json.
import { codeIn, useConsumer } from '../support/consumer.js';
import { useServer } from '../support/server.js';

const server = useServer();
const consumer = useConsumer('typescript', 'swagger-typescript-api');

function compile(...files) {
  const flags = '--strict --target es2023 --module nodenext --lib es2023,dom --skipLibCheck';
  return consumer.node('node_modules/typescript/bin/tsc', ...flags.split(' '), ...files);
}

const MISTAKES = `
  import { type Match, Rollbook } from 'rollbook/client';
  const app = new Rollbook({ url: '' });
  const greedy = await app.create('greedy');
  const points: number | undefined = greedy.view.state?.turnPoints;
  const anyGame: Match = greedy;
  await greedy.move('keep', { dice: [1] });
  await greedy.move('roll', { inherit: true });
  await greedy.move('bank');
  await app.request('POST /v1/games/whamee/matches/{matchId}/roll', { matchId: '', dice: [1] });
  const view = await app.request('GET /v1/matches/{id}', { id: '' });
  if (view.game === 'slam') view.state?.slamNumber;

  // @ts-expect-error
  await app.create('chess');
  // @ts-expect-error
  await app.create('slam', { options: { rerolls: 2 } });
  // @ts-expect-error
  await greedy.move('ante', { chips: 1 });
  // @ts-expect-error
  await greedy.move('keep', { dice: '1' });
  // @ts-expect-error
  greedy.view.state?.slamNumber;
  // @ts-expect-error
  await app.request('GET /v1/nothing');
  // @ts-expect-error
  await app.request('GET /v1/matches/{id}');
  // @ts-expect-error
  await app.request('GET /v1/me/stream');
  // @ts-expect-error
  app.list('GET /v1/me');
  // @ts-expect-error
  (await app.request('GET /v1/me')).token;
`;

it("the SDK's types accept the guide's examples, and refuse mistakes", async () => {
  consumer.write('guide.ts', codeIn('frontends.md', 'The SDK').join('\n'));
  consumer.write('mistakes.ts', MISTAKES);
  expect(await compile('--noEmit', 'guide.ts', 'mistakes.ts')).toBe('');
});

const PLAY = `
  import { Api } from './generated.js';
  const as = (key: string) =>
    new Api({ baseUrl: '$URL', baseApiParams: { headers: { authorization: 'Bearer ' + key } } }).v1;

  const { token } = (await as('$KEY').playerCreate({ name: 'Ada' })).data;
  const ada = as(token);
  const { id } = (await ada.greedyCreate({ options: { target: 500 } })).data.match;
  await ada.matchJoin(id, { seed: 'one' });
  await ada.matchAddBot(id, { level: 'CASUAL' });
  const refusal = await ada.greedyBank(id, {}).catch((response) => response.error.code);
  const { match, entries } = (await ada.greedyRoll(id, {})).data;
  const points: number | undefined = match.state?.turnPoints;
  const rolled = entries.map((entry) => entry.type === 'move' && entry.roll?.dice.length);
  await ada.matchResign(id, {});
  const [listed] = (await ada.matches({ status: 'FINISHED', limit: 1 })).data.items;
  console.log(JSON.stringify({ refusal, points, rolled, isListed: listed.id === id }));
`;

it('a client that swagger-typescript-api generates compiles and plays, unchanged', async () => {
  consumer.write('openapi.json', JSON.stringify(await server.nobody.get('/openapi.json')));
  const generator = 'node_modules/swagger-typescript-api/dist/cli.mjs';
  const flags = '--path openapi.json --output . --name generated.ts --generate-union-enums';
  await consumer.node(generator, 'generate', ...flags.split(' '));
  const program = PLAY.replace('$URL', server.url).replace('$KEY', server.publishable.credential);
  consumer.write('play.ts', program);
  expect(await compile('play.ts')).toBe('');
  expect(JSON.parse(await consumer.node('play.js'))).toEqual({
    refusal: 'ILLEGAL_MOVE',
    points: 0,
    rolled: [6],
    isListed: true,
  });
});
