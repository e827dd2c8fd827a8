// A program written against any release keeps working.
import { readFileSync } from 'node:fs';
import { buildSchema, findBreakingChanges } from 'graphql';
import { ROLLBOOK } from '../scripts/local-server.mjs';
import { publicNames } from '../scripts/release/names.mjs';
import { breakingChanges } from './support/openapi-changes.js';
import { runIn } from './support/programs.js';
import { RELEASES } from './support/releases.js';

// test/api/reference.spec.ts holds these two files to what the server serves.
const schema = readFileSync('schema.graphql', 'utf8');
const openApi = readFileSync('openapi.json', 'utf8');

const graphqlBreaks = (older, newer) =>
  findBreakingChanges(buildSchema(older), buildSchema(newer)).map((each) => each.description);

let names;
beforeAll(async () => (names = await publicNames()));

test("the package's version has been frozen (npm run freeze-release)", () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(RELEASES.map((release) => release.version)).toContain(version);
});

describe.each(RELEASES)('since $version', (release) => {
  test('schema.graphql has no breaking change', () => {
    expect(graphqlBreaks(release.text('schema.graphql'), schema)).toEqual([]);
  });

  test('openapi.json has no breaking change', () => {
    expect(breakingChanges(release.json('openapi.json'), JSON.parse(openApi))).toEqual([]);
  });

  test.each(['sdk', 'commands', 'settings'])('no name is gone from the %s', (kind) => {
    const released = release.json('names.json')[kind];
    expect(released.length).toBeGreaterThan(0);
    expect(released.filter((name) => !names[kind].includes(name))).toEqual([]);
  });

  test.each(['match.json', 'tournament.json'])('its exported %s verifies', async (file) => {
    const args = ['verify', '--json', release.path(file)];
    const { stdout } = await runIn('.', process.execPath, ROLLBOOK, ...args);
    expect(JSON.parse(stdout)).toMatchObject({ valid: true, outcome: 'VALID' });
  });
});

describe('the comparison', () => {
  const SIGN_IN = '/v1/players';
  const without = (list, gone) => list.splice(list.indexOf(gone), 1);

  function faultsAfter(change) {
    const newer = JSON.parse(openApi);
    const signIn = newer.paths[SIGN_IN].post;
    const body = signIn.requestBody.content['application/json'].schema;
    const list = newer.paths['/v1/matches'].get;
    change({ ...newer.components.schemas, newer, signIn, body, list });
    return breakingChanges(JSON.parse(openApi), newer).join('\n');
  }

  test.each([
    ['POST /v1/players: is gone', ({ newer }) => delete newer.paths[SIGN_IN]],
    ['is no longer playerCreate', ({ signIn }) => (signIn.operationId = 'signIn')],
    ['answer 201 as application/json is gone', ({ signIn }) => delete signIn.responses[201]],
    ['no longer lets in {}', ({ newer }) => newer.paths['/v1/games'].get.security.pop()],
    ['body.externalId is gone', ({ body }) => delete body.properties.externalId],
    ['body.externalId is now required', ({ body }) => body.required.push('externalId')],
    ['body.name has a new maxLength', ({ body }) => (body.properties.name.maxLength = 3)],
    ['body.name no longer takes string', ({ body }) => (body.properties.name.type = 'integer')],
    ['parameters.query.limit is gone', ({ list }) => (list.parameters = [])],
    ['has a new default', ({ GreedyOptions }) => GreedyOptions.properties.target.default++],
    ['body.level has lost the value EXPERT', ({ BotLevel }) => without(BotLevel.enum, 'EXPERT')],
    ['seats[].score is gone', ({ Seat }) => delete Seat.properties.score],
    ['seats[].score may now be missing', ({ Seat }) => without(Seat.required, 'score')],
    ['score may now be null', ({ Seat }) => (Seat.properties.score.type = ['integer', 'null'])],
    ['score may now be number', ({ Seat }) => (Seat.properties.score.type = 'number')],
    ['game has lost the value greedy', ({ Match }) => Match.oneOf.shift()],
  ])('of OpenAPI finds "%s"', (fault, change) => {
    expect(faultsAfter(change)).toContain(fault);
  });

  test('of OpenAPI allows additions', () => {
    const faults = faultsAfter(({ newer, body, Seat, BotLevel, Match }) => {
      newer.paths['/v1/new'] = newer.paths[SIGN_IN];
      body.properties.nickname = { type: 'string' };
      body.required = [];
      delete body.properties.name.maxLength;
      Seat.properties.colour = { type: 'string' };
      Seat.required.push('colour');
      BotLevel.enum.push('NOVICE');
      Match.oneOf.unshift({ type: 'object', properties: { game: { const: 'pig' } } });
    });
    expect(faults).toBe('');
  });

  test.each([
    ['Seat.joined was removed', 'joined: Boolean!', 'seated: Boolean!'],
    ['Seat.joined changed type', 'joined: Boolean!', 'joined: Boolean'],
    ['EXPERT was removed', /^ {2}EXPERT$/m, '  MASTER'],
  ])('of GraphQL finds "%s"', (fault, before, after) => {
    expect(graphqlBreaks(schema, schema.replace(before, after)).join('\n')).toContain(fault);
  });
});
