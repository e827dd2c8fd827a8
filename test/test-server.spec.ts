import { verifyExport } from '../src/client/index.js';
import { startTestServer } from '../src/testing/index.js';
import { Client } from './support/client.js';
import { movePath, startMatch } from './support/matches.js';

let server, admin;
const roll = (match, body) => admin.post(movePath(match, 'roll'), body);
const exportOf = ({ id }) => admin.get(`/v1/matches/${id}/export`);

beforeAll(async () => {
  server = await startTestServer({ dice: [[1, 1, 1, 2, 3, 4]] });
  admin = new Client(server, server.keys.secretKey);
});
afterAll(() => server.close());

test('scripted dice fall in order, a retry gets the same, and their log is false', async () => {
  const { match } = await startMatch(admin);
  const send = () => admin.send(`POST ${movePath(match, 'roll')}`).set('idempotency-key', 'once');
  const { body } = await send();
  expect(body.entries[0].roll.dice).toEqual([1, 1, 1, 2, 3, 4]);
  expect((await send()).body).toEqual(body);

  await admin.post(movePath(match, 'keep'), { dice: [1, 1, 1] });
  server.dice.script(5, [6, 2]);
  expect((await roll(match)).entries[0].roll.dice).toEqual([5, 6, 2]);
  expect(verifyExport(await exportOf(match))).toMatchObject({
    outcome: 'INVALID',
    fault: { seq: 4 },
  });
});

test('without a script the dice are fair', async () => {
  const { match } = await startMatch(admin);
  await roll(match);
  expect(verifyExport(await exportOf(match)).outcome).toBe('VALID');
});

test('a script that is too short for the roll, or has no such face, is refused', async () => {
  const { match } = await startMatch(admin);
  expect(() => server.dice.script(1, 7)).toThrow('not 7');
  server.dice.script(1, 5);
  const { detail } = await admin.problem(`POST ${movePath(match, 'roll')}`);
  expect(detail).toBe('this roll is of 6 dice, and the script has 2 dice left');

  server.dice.script(2, 2, 3, 4);
  expect((await roll(match)).entries[0].roll.dice).toEqual([1, 5, 2, 2, 3, 4]);
});

test('moving the clock plays for a late seat and voids an idle lobby, before it returns', async () => {
  const { match } = await startMatch(admin, { moveSeconds: 3600 });
  const { match: lobby } = await admin.post('/v1/games/slam/matches');
  const now = (each) => admin.get(`/v1/matches/${each.id}`);

  await server.clock.advance(3000_000);
  expect(await now(match)).toMatchObject({ seq: match.seq });
  await server.clock.advance(600_000);
  expect(await now(match)).toMatchObject({ turnSeat: 1 });
  expect(verifyExport(await exportOf(match)).outcome).toBe('VALID');

  await server.clock.advance(23 * 3600_000);
  expect(await now(lobby)).toMatchObject({ status: 'VOID' });
  await expect(server.clock.advance(-1)).rejects.toThrow('moves forward');
});

test('a test server is never given a stored database', async () => {
  await expect(startTestServer({ dataDir: 'data' })).rejects.toThrow('in memory');
});
