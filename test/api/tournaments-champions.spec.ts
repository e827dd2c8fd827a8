import { isLeader } from '../../web/ui/leader.js';
import { useServer } from '../support/server.js';
import { Event, verified } from '../support/tournaments.js';

const server = useServer();
const create = (settings, names) => Event.create(server.admin, settings, names);

async function leadersOf(event) {
  return (await event.list('standings')).filter(isLeader).map(({ entrant }) => entrant.name);
}

describe('a round robin is won by whoever beats everyone', () => {
  // A wins every game, but with the lowest total, so that no tie-break can help.
  async function playRound(event) {
    const strength = { A: 6, B: 5, C: 4, D: 3, E: 2, F: 1 };
    for (const table of (await event.seat()).tables) {
      const scale = table.entrantIds.includes(event.ids.A) ? 50 : 1000;
      const scores = table.seats.map(({ name }) => [name, scale * strength[name]]);
      await event.record(table, Object.fromEntries(scores));
    }
  }

  async function expectEnd(event, points) {
    while ((await event.status()) !== 'FINISHED') await playRound(event);
    expect(await event.column('points')).toEqual(points);
    expect(await leadersOf(event)).toEqual(['A']);
    const file = await event.ok('GET /export');
    expect(file.format).toBe('rollbook-tournament/1');
    expect(verified(file)).toMatchObject({ outcome: 'VALID' });
  }

  it('after coming too late for a bye', async () => {
    const event = await create({ format: 'ROUND_ROBIN' }, 'BCDEF');
    await playRound(event);
    await event.enter('A');
    await expectEnd(event, { A: 6, B: 5, C: 4, D: 3, E: 2, F: 1 });
  });

  it('after leaving for a round', async () => {
    const event = await create({ format: 'ROUND_ROBIN' }, 'ABCD');
    await playRound(event);
    await event.ok(`POST /entrants/${event.ids.A}/withdraw`);
    await playRound(event);
    await event.ok(`POST /entrants/${event.ids.A}/reinstate`);
    await expectEnd(event, { A: 4, B: 3, C: 2, D: 1 });
  });
});

it.each([
  ['KNOCKOUT', {}],
  ['TABLES', { finalists: 2 }],
])('a %s final that all forfeit has no champion', async (format, request) => {
  const event = await create({ format }, 'AB');
  const [final] = (await event.seat(request)).tables;
  await event.type(final, { A: { forfeit: true }, B: { forfeit: true } });
  expect(await leadersOf(event)).toEqual([]);
  await event.type(final, { A: { forfeit: true }, B: {} });
  expect(await leadersOf(event)).toEqual(['B']);
});
