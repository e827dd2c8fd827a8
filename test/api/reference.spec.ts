// What schema.graphql and openapi.json say of the API.
import { readFileSync } from 'node:fs';
import { describeApi } from '../../scripts/describe-api.mjs';
import { getNamedType, isIntrospectionType, validateSchema } from 'graphql';
import { isRestOnly, routeOf } from '../../src/server/api/operation.js';
import { pathsIn, valueAt } from '../support/json-paths.js';
import { useServer } from '../support/server.js';
import { Transports } from '../support/sweep/transports.js';

const server = useServer();
let schema, operations, openApi, routes;

beforeAll(async () => {
  ({ schema, operations } = await Transports.of(server));
  openApi = await server.nobody.get('/openapi.json');
  routes = Object.entries(openApi.paths).flatMap(([path, methods]) =>
    Object.values(methods).map((route) => ({ ...route, path })),
  );
});

const namesOf = (things) => things.map(({ name }) => name).sort();
const resolve = (part) => (part.$ref ? valueAt(openApi, part.$ref.split('/').slice(1)) : part);

function graphqlField({ name, kind, nestedIn }) {
  const owner = nestedIn ? schema.getType(nestedIn.parent.meta().id) : schema.getRootType(kind);
  return owner.getFields()[nestedIn?.field ?? name];
}

test('only files go over REST alone', () => {
  expect(routes.map(({ operationId }) => operationId).sort()).toEqual(namesOf(operations));
  expect(namesOf(operations.filter((operation) => !graphqlField(operation)))).toEqual([
    'tournamentExport',
    'tournamentImport',
  ]);
});

test('a mutation takes the same fields over both transports', () => {
  for (const operation of operations) {
    if (operation.kind !== 'mutation' || isRestOnly(operation)) continue;
    const { parameters, requestBody } = routes.find((each) => each.operationId === operation.name);
    const inRest = [
      ...namesOf(parameters.map(resolve)).map((name) =>
        name.replace('Idempotency-Key', 'idempotencyKey'),
      ),
      ...Object.keys(requestBody?.content['application/json'].schema.properties ?? {}),
    ];
    const [input] = graphqlField(operation).args;
    expect(inRest.sort()).toEqual(Object.keys(getNamedType(input.type).getFields()).sort());
  }
});

test('the GraphQL schema is valid, and describes every type, field and argument', () => {
  const types = Object.values(schema.getTypeMap()).filter((type) => !isIntrospectionType(type));
  const undescribed = types.flatMap((type) => {
    const fields = Object.values(type.getFields?.() ?? {});
    return [type, ...fields, ...fields.flatMap(({ args = [] }) => args)]
      .filter(({ description }) => !description)
      .map(({ name }) => `${type} ${name}`);
  });
  expect(validateSchema(schema)).toEqual([]);
  expect(undescribed).toEqual([]);
});

test('OpenAPI describes every schema, field, parameter and tag', () => {
  const mustBeDescribed = (path) =>
    ['schemas', 'parameters'].includes(path.at(-2)) ||
    (path.at(-2) === 'properties' && path.at(-3) !== 'properties');
  const undescribed = pathsIn(openApi)
    .filter(mustBeDescribed)
    .filter((path) => {
      const part = valueAt(openApi, path);
      return ![part, ...(part.anyOf ?? [])].some(
        (each) => each.description ?? resolve(each).description,
      );
    });
  expect(undescribed.map((path) => path.join(' '))).toEqual([]);
  expect(namesOf(openApi.tags.filter(({ description }) => description))).toEqual(
    [...new Set(routes.flatMap(({ tags }) => tags))].sort(),
  );
});

test("OpenAPI's references lead somewhere, and its paths are distinct and complete", () => {
  for (const path of pathsIn(openApi).filter((path) => path.at(-1) === '$ref')) {
    expect(resolve(valueAt(openApi, path.slice(0, -1)))).toBeDefined();
  }
  const templates = Object.keys(openApi.paths).map((path) => path.replace(/\{\w+\}/g, '{}'));
  expect(templates).toEqual([...new Set(templates)]);
  for (const operation of operations) {
    const { parameters } = routes.find((each) => each.operationId === operation.name);
    const inPath = parameters.filter((each) => each.in === 'path' && each.required);
    expect(namesOf(inPath)).toEqual(routeOf(operation).params.sort());
  }
});

test('OpenAPI gives streams and files their own media types', () => {
  const contentOf = (path) => openApi.paths[path].get.responses[200].content;
  expect(contentOf('/v1/me/stream')).toEqual({
    'text/event-stream': {
      schema: { type: 'string', description: expect.stringContaining('MyUpdate') },
      'x-data-schema': { $ref: '#/components/schemas/MyUpdate' },
    },
  });
  expect(Object.keys(contentOf('/v1/tournaments/{tournamentId}/export'))).toEqual([
    expect.stringMatching(/^text\/csv/),
    'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    'application/json',
  ]);
});

test('schema.graphql and openapi.json are current (npm run api-files)', async () => {
  for (const [file, text] of Object.entries(await describeApi(server.url))) {
    expect([file, readFileSync(file, 'utf8') === text]).toEqual([file, true]);
  }
});
