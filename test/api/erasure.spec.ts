import { randomUUID } from 'node:crypto';
import { Prisma } from '../../src/server/generated/prisma/client.js';
import { eventually, playOne, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { Event } from '../support/tournaments.js';

const server = useServer();
// A shorter name would turn up by chance in a hash or a signature.
const TRACE = /Zelda|Quill|Zebedee/;
let retries;

beforeEach(() => (retries = []));

/** The admin, sending each request with an idempotency key and noting how to repeat it. */
function keyedAdmin() {
  const { admin } = server;
  const send = admin.send.bind(admin);
  admin.send = (route, body) => {
    const key = randomUUID();
    const again = () => send(route, body).set('Idempotency-Key', key);
    if (!route.startsWith('GET')) retries.push(again);
    return again();
  };
  return admin;
}

async function tablesWith(pattern) {
  const found = [];
  for (const table of Object.values(Prisma.ModelName)) {
    const rows = await server.db.plainQuery(`SELECT t::text FROM "${table}" t`, []);
    if (pattern.test(JSON.stringify(rows))) found.push(table);
  }
  return found;
}

/** Gives what the retries are answered with afterwards. */
async function erase({ id }) {
  expect(await tablesWith(TRACE)).toContain('IdempotencyKey');
  await server.admin.ok(`DELETE /v1/players/${id}`);
  await eventually(async () => expect(await tablesWith(TRACE)).toEqual([]));
  const answers = [];
  for (const again of retries) answers.push(await again());
  expect(answers.filter(({ text }) => TRACE.test(text))).toEqual([]);
  return answers;
}

test("no table and no retry has an erased player's names, and retries are still answered", async () => {
  const admin = keyedAdmin();
  const { player, token } = await server.admin.post('/v1/players', {
    name: 'Zelda "Z" (100%)',
    externalId: 'Zelda-1',
  });
  const players = [Object.assign(server.as(token), player), await server.admin.newPlayer()];
  const { match } = await startMatch(admin, { players });
  await playOne(match, players);
  await players[0].post(`/v1/matches/${match.id}/disputes`, { seq: 1, reason: 'I am Zelda' });
  const event = await Event.create(admin, {}, [{ playerId: player.id }, 'Bo']);
  const [table] = (await event.playRound({ [player.name]: 9, Bo: 1 })).tables;
  await event.ok(`PATCH /entrants/${event.ids[player.name]}`, { name: 'Quill' });
  const penalty = { points: -1, reason: 'Zebedee was late' };
  await event.ok(`POST /entrants/${event.ids[player.name]}/adjustments`, penalty);
  await event.record(table, { [player.name]: 0, Bo: 1 });

  const answers = await erase(player);

  expect(answers.filter(({ ok }) => !ok)).toEqual([]);
  const { seats, changes } = answers.at(-1).body;
  expect(seats.map(({ name }) => name).sort()).toEqual(['Bo', 'Erased player']);
  expect(changes.summary.join()).toContain('Erased player');
});

test('that holds for a name that was merged away, and a namesake keeps theirs', async () => {
  const admin = keyedAdmin();
  const [zed, bo] = [await server.admin.newPlayer('Zebedee'), await server.admin.newPlayer('Bo')];
  const event = await Event.create(admin, {}, [{ playerId: zed.id }, { playerId: bo.id }]);
  await event.ok(`POST /entrants/${event.ids.Zebedee}/merge`, { into: event.ids.Bo });
  expect((await erase(zed)).at(-1).body).toMatchObject({ name: 'Bo', formerNames: [] });

  await Event.create(admin, {}, ['Bo']);
  await server.admin.ok(`DELETE /v1/players/${bo.id}`);
  await eventually(async () => expect((await event.list('entrants'))[0].name).not.toBe('Bo'));
  expect((await retries.at(-1)()).body.items).toMatchObject([{ name: 'Bo' }]);
});

test('that holds for an entrant that was removed, and for a tournament that was deleted', async () => {
  const admin = keyedAdmin();
  const zed = await server.admin.newPlayer('Zebedee');
  const [left, deleted] = [
    await Event.create(admin, {}, [{ playerId: zed.id }]),
    await Event.create(admin, {}, [{ playerId: zed.id }, 'Bo']),
  ];
  await left.ok(`DELETE /entrants/${left.ids.Zebedee}`);
  await deleted.seat();
  await deleted.ok('DELETE ');
  await erase(zed);
});
