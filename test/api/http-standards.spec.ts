import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { useServer } from '../support/server.js';

const server = useServer();

describe('an Idempotency-Key in quotes', () => {
  const idOf = async (caller, key) => {
    const sent = caller.send('POST /v1/players', { name: 'Ada' }).set('Idempotency-Key', key);
    return (await sent.expect(201)).body.player.id;
  };

  test('is the same key as without them, for a publishable key too', async () => {
    const key = randomUUID();
    expect(await idOf(server.publishable, `"${key}"`)).toBe(await idOf(server.publishable, key));
    expect(await idOf(server.admin, '"a\\"b\\\\"')).toBe(await idOf(server.admin, 'a"b\\'));
    expect(await idOf(server.admin, '"half')).not.toBe(await idOf(server.admin, 'half'));
  });

  test('that was stored with its quotes still stops a retry after the migration', async () => {
    const quoted = '"before \\"the\\" upgrade"';
    const first = await idOf(server.admin, quoted);
    const where = { key: 'before "the" upgrade' };
    expect(await server.db.idempotencyKey.updateMany({ where, data: { key: quoted } })).toEqual({
      count: 1,
    });
    const name = readdirSync('prisma/migrations').find((each) => each.includes('unquote'));
    await server.db.plainQuery(readFileSync(`prisma/migrations/${name}/migration.sql`, 'utf8'), []);
    expect(await idOf(server.admin, quoted)).toBe(first);
  });
});

describe('a GraphQL request that is refused', () => {
  const GRAPHQL = 'application/graphql-response+json';
  const refusals = {
    UNAUTHENTICATED: () => server.as('mistyped').send('POST /graphql', { query: '{ __typename }' }),
    TOO_LARGE: () => server.admin.send('POST /graphql', { query: ' '.repeat(100_001) }),
    VALIDATION_FAILED: () => server.admin.send('POST /graphql', { query: '{ nothing }' }),
    'VALIDATION_FAILED, as it is not JSON': () =>
      server.admin.send('POST /graphql').type('json').send('{'),
    'VALIDATION_FAILED, as it has no query': () => server.admin.send('POST /graphql', { a: 1 }),
  };

  describe.each(Object.entries(refusals))('with %s', (cause, send) => {
    test.each([
      [`${GRAPHQL},application/json;q=0.9`, GRAPHQL],
      [`application/json, ${GRAPHQL}`, GRAPHQL],
      [`${GRAPHQL};q=0, application/json`, 'application/json'],
      ['*/*', 'application/json'],
    ])('and accepts %s is answered as %s', async (accept, mediaType) => {
      const { type, text, ok } = await send().set('accept', accept);
      const { code } = JSON.parse(text).errors[0].extensions;
      expect([type, code]).toEqual([mediaType, cause.split(',')[0]]);
      if (mediaType === GRAPHQL) expect(ok).toBe(false);
    });
  });
});
