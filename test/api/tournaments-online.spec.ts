import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { eventually, movePath, playOut } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { Event, namesAt, verified } from '../support/tournaments.js';

const server = useServer();
let organiser;

beforeAll(async () => {
  organiser = await server.admin.newKey('ORGANISER');
});

/** An event with server dice, whose `players` hold the tokens that its organiser handed out. */
async function online(settings, names) {
  const guests = [...names].map((name) => ({ name, guest: true }));
  const usual = { game: 'snake-eyes', options: { target: 11 }, diceSource: 'SERVER' };
  const event = await Event.create(organiser, { ...usual, ...settings }, guests);
  event.players = [];
  for (const id of event.idsOf(names)) {
    const { player, token } = await event.ok(`POST /entrants/${id}/tokens`);
    event.players.push(Object.assign(server.as(token), player));
  }
  return event;
}

const matchAt = ({ matchId }) => organiser.get(`/v1/matches/${matchId}`);
const firstTable = async (event) => (await event.ok('GET /rounds/1')).tables[0];

async function joinAll({ players }, { matchId, seats }) {
  let match;
  for (const { name } of seats) {
    const player = players.find((each) => each.name === name);
    ({ match } = await player.post(`/v1/matches/${matchId}/join`, { seed: name }));
  }
  return match;
}

const play = async (event, table) => playOut(await joinAll(event, table), event.players);

async function rule({ matchId }, ruling) {
  const referee = await server.admin.newKey('REFEREE');
  const { id } = await referee.post(`/v1/matches/${matchId}/disputes`, { roll: 1, reason: 'Odd' });
  await referee.post(`/v1/disputes/${id}/ruling`, { verdict: 'UPHELD', ...ruling });
  return referee;
}

describe('with server dice', () => {
  it('a knockout plays itself out, each entrant a team', async () => {
    const event = await online({ format: 'KNOCKOUT', tableSize: 3, moveSeconds: 600 }, 'ABCDE');
    const winnerOf = ({ seats }) => seats.find(({ place }) => place === 1).player.name;
    const winners = [];
    for (const table of (await event.seat()).tables) {
      const match = await play(event, table);
      expect(match.seats.map(({ player }) => player.name).join('')).toBe(namesAt(table));
      expect(match.options.teams).toBe(table.seats.length);
      const { items } = await organiser.get(`/v1/matches/${match.id}/entries`);
      expect(items[0]).toMatchObject({ tournament: event.id, table: table.id, moveSeconds: 600 });
      winners.push(winnerOf(match));
    }

    const [final] = (await event.seat()).tables;
    expect([...namesAt(final)].sort()).toEqual(winners.sort());
    const champion = winnerOf(await play(event, final));
    await eventually(async () => expect(await event.status()).toBe('FINISHED'));
    expect((await event.column('rank'))[champion]).toBe(1);
    expect(await event.list(`tables/${final.id}/results`)).toMatchObject([
      { source: 'MATCH', by: null },
    ]);
  });

  it('a table starts after `joinSeconds`, and gives no advice', async () => {
    const event = await online({ game: 'greedy', options: {}, joinSeconds: 1 }, 'AB');
    const [table] = (await event.seat()).tables;
    await eventually(async () => expect((await matchAt(table)).status).toBe('PLAYING'));
    const advice = await event.players[0].send(`GET /v1/matches/${table.matchId}/advice`);
    expect(advice.clientError).toBe(true);
  });

  it('whoever declines a seat comes last', async () => {
    const event = await online({ game: 'slam', options: {} }, 'ABC');
    const [table] = (await event.seat()).tables;
    await event.players[0].post(`/v1/matches/${table.matchId}/resign`);
    const match = await joinAll(event, { ...table, seats: table.seats.slice(1) });
    expect(match.status).toBe('PLAYING');
    await event.players[1].post(`/v1/matches/${table.matchId}/resign`);
    await eventually(async () => expect(await event.column('rank')).toEqual({ C: 1, B: 2, A: 3 }));
  });

  it('results follow rulings, and a void table can be played again', async () => {
    const event = await online({ rounds: 1 }, 'AB');
    const [table] = (await event.seat()).tables;
    await play(event, table);
    await eventually(async () => expect(await event.status()).toBe('FINISHED'));
    await event.record(table, { A: 1, B: 2 });
    const referee = await rule(table, { remedy: 'AMEND', scores: [70, 60] });
    await eventually(async () =>
      expect(await event.column('totalScore')).toEqual({ A: 70, B: 60 }),
    );
    const expectUnproven = async (why) =>
      expect(verified(await event.ok('GET /export?format=json'))).toMatchObject({
        proof: 'ORGANISER',
        summary: expect.stringContaining(why),
      });
    await expectUnproven('a referee amended 1 of its 1 matches');
    const second = await rule(table, { remedy: 'VOID' });
    await eventually(async () => expect(await event.status()).toBe('PLAYING'));
    await expectUnproven('a void took the result from 1 of its 1 matches');
    expect(await event.column('played')).toEqual({ A: 0, B: 0 });
    expect(await event.list(`tables/${table.id}/results`)).toMatchObject([
      { source: 'MATCH' },
      { source: 'ORGANISER', by: organiser.id },
      { source: 'RULING', by: referee.id },
      { source: 'RULING', by: second.id, seats: null },
    ]);

    await play(event, await event.ok(`POST /tables/${table.id}/match`));
    await eventually(async () => expect(await event.column('played')).toEqual({ A: 1, B: 1 }));
  });

  it('a result that was typed stands when its match ends later', async () => {
    const event = await online({}, 'AB');
    const [table] = (await event.seat()).tables;
    const match = await joinAll(event, table);
    await event.record(table, { A: 500, B: 400 });
    await playOut(match, event.players);
    await event.seat();
    expect(await event.column('totalScore')).toEqual({ A: 500, B: 400 });
  });

  it('moving people replaces their lobbies, and dropping a round voids its matches', async () => {
    const event = await online({ tableSize: 2 }, 'ABCDEF');
    const { tables } = await event.seat();
    expect(tables.map(namesAt)).toEqual(['AF', 'BE', 'CD']);
    await joinAll(event, tables[0]);
    const seating = (...wanted) => ({
      tables: wanted.map((at) => ({ entrantIds: event.idsOf(at) })),
    });

    const refused = await event.problem('PUT /rounds/1/seating', seating('AB', 'FE', 'CD'));
    expect(refused.code).toBe('WRONG_STATUS');
    const round = await event.ok('PUT /rounds/1/seating', seating('AF', 'BD', 'CE'));
    const statuses = async (all) =>
      (await Promise.all(all.map(matchAt))).map(({ status }) => status);
    expect(await statuses(tables)).toEqual(['PLAYING', 'VOID', 'VOID']);
    expect(await statuses(round.tables)).toEqual(['PLAYING', 'LOBBY', 'LOBBY']);
    expect((await joinAll(event, round.tables[1])).status).toBe('PLAYING');

    await event.ok('DELETE /rounds/1');
    expect(await statuses(round.tables)).toEqual(['VOID', 'VOID', 'VOID']);
  });

  it("an entrant needs a player, and an organiser gets no token for one who is the app's own", async () => {
    const event = await online({}, '');
    expect((await event.problem('POST /entrants', { name: 'A' })).detail).toMatch(/^playerId: /);
    const players = [await server.admin.newPlayer('Sam'), await server.admin.newPlayer('sam')];
    const entrants = await event.enter(players.map(({ id }) => ({ playerId: id })));
    expect(entrants.map(({ name }) => name)).toEqual(['Sam', 'sam (2)']);
    const again = await event.problem('POST /entrants', { playerId: players[0].id });
    expect(again.detail).toBe('playerId: this player is already entered');

    const tokens = `POST /entrants/${entrants[0].id}/tokens`;
    expect((await event.problem(tokens)).code).toBe('FORBIDDEN');
    expect((await server.admin.ok(event.route(tokens))).player.id).toBe(players[0].id);
  });

  it("an erased player's names go, and its results stay", async () => {
    const event = await online({}, ['Marguerite', 'B']);
    await event.record((await event.seat()).tables[0], { Marguerite: 9, B: 1 });
    await event.ok(`PATCH /entrants/${event.ids.Marguerite}`, { name: 'Marguerite Voss' });
    await event.players[0].ok(`DELETE /v1/players/${event.players[0].id}`);
    await eventually(async () => {
      expect(await event.column('totalScore')).toEqual({ 'Erased player': 9, B: 1 });
    });
    const lists = await Promise.all(
      ['entrants', 'rounds', 'history'].map((name) => event.list(name)),
    );
    expect(JSON.stringify(lists)).not.toContain('Marguerite');
    expect(lists[0][0].withdrawn).toBe(true);
  });
});

it('keeps score of a physical table roll by roll', async () => {
  const event = await Event.create(organiser, { game: 'snake-eyes' }, 'AB');
  const [table] = (await event.seat()).tables;
  expect(table.matchId).toBeNull();
  const match = await matchAt(await event.ok(`POST /tables/${table.id}/match`));
  expect(match.seats.map(({ player }) => player.name)).toEqual(['A', 'B']);
  expect((await event.problem(`POST /tables/${table.id}/match`)).code).toBe('WRONG_STATUS');
  await organiser.post(movePath(match, 'roll'), { dice: [2, 3] });
  await organiser.post(movePath(match, 'roll'), { dice: [6, 6, 6, 6] });
  await eventually(async () => {
    expect(await firstTable(event)).toMatchObject({
      resultSource: 'MATCH',
      seats: [
        { score: 5, place: 2 },
        { score: 24, place: 1 },
      ],
    });
  });
});

it.each(['tournaments', 'events'])(
  'runs the example in %s.md, and prints what it says',
  async (name) => {
    const page = readFileSync(`docs/${name}.md`, 'utf8');
    const [, example, printed] = page.match(/```js\n([^]*?)```\s*```text\n([^]*?)```/);
    const env = { ROLLBOOK_URL: server.url, ROLLBOOK_KEY: organiser.credential };
    const run = promisify(execFile)(process.execPath, ['--input-type=module', '-e', example], {
      env,
    });
    expect((await run).stdout).toBe(printed);
  },
);
