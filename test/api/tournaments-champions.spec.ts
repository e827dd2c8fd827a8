import { isLeader } from '../../web/ui/leader.js';
import { useServer } from '../support/server.js';
import { Event, namesAt, verified } from '../support/tournaments.js';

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

  /** B and C have had a bye each and have met. A, who came late, has beaten both and is yet to meet D. */
  async function withOneFixtureLeft() {
    const event = await create({ format: 'ROUND_ROBIN' }, 'BCD');
    for (let round = 0; round < 3; round++) await playRound(event);
    await event.enter('A');
    for (const opponent of 'BC') {
      const absent = event.idsOf([...'BCD'].filter((name) => name !== opponent));
      await event.playRound({ A: 100, [opponent]: 50 }, { absent });
    }
    return event;
  }

  it('when the cycle ends because somebody withdraws', async () => {
    const event = await withOneFixtureLeft();
    expect(await event.column('points')).toEqual({ A: 2, B: 3, C: 2, D: 1 });
    const { changes } = await event.ok(`POST /entrants/${event.ids.D}/withdraw`);
    expect(changes.summary).toContain('The tournament is finished.');
    await expectEnd(event, { A: 4, B: 3, C: 2, D: 1 });
  });

  it("when a leaver's last table is removed", async () => {
    const event = await withOneFixtureLeft();
    const [table] = (await event.seat()).tables;
    await event.ok(`POST /entrants/${event.ids.D}/withdraw`);
    await event.ok(`DELETE /tables/${table.id}`);
    await expectEnd(event, { A: 4, B: 3, C: 2, D: 1 });
  });

  it('but not by a withdrawal after the event was declared over', async () => {
    const event = await withOneFixtureLeft();
    await event.ok('POST /finish');
    await event.ok(`POST /entrants/${event.ids.D}/withdraw`);
    expect(await event.column('points')).toEqual({ A: 2, B: 3, C: 2, D: 1 });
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

describe('taking people out of a round', () => {
  const told = ({ warnings }) => warnings.map(({ code, detail }) => `${code}: ${detail}`);
  const OUT = 'PUTS_OUT: This puts B, C out of the knockout, unless you seat them again.';

  async function semiFinals() {
    const event = await create({ format: 'KNOCKOUT', tableSize: 2 }, 'ABCD');
    const { tables } = await event.seat();
    expect(tables.map(namesAt)).toEqual(['AD', 'BC']);
    return [event, ...tables];
  }

  it('says who is out and who is champion, and can be asked first and undone', async () => {
    const [event, played, other] = await semiFinals();
    await event.record(played, { A: 900, D: 500 });
    const expected = [OUT, 'DECIDES_WINNER: This finishes the tournament, with A as champion.'];
    expect(told(await event.ok(`DELETE /tables/${other.id}?dryRun=true`))).toEqual(expected);
    expect(await event.status()).toBe('PLAYING');
    expect(told(await event.ok(`DELETE /tables/${other.id}`))).toEqual(expected);
    expect(await event.status()).toBe('FINISHED');
    await event.ok('PUT /rounds/1/seating', { tables: [{ entrantIds: other.entrantIds }] });
    expect(await event.status()).toBe('PLAYING');
  });

  it('says that the other semi-final becomes the final, also in a new seating', async () => {
    const [event, { entrantIds }, other] = await semiFinals();
    const expected = [
      OUT,
      'DECIDES_WINNER: The table of A, D becomes the final, so its winner will be champion.',
    ];
    expect(told(await event.ok(`DELETE /tables/${other.id}?dryRun=true`))).toEqual(expected);
    expect(told(await event.ok('PUT /rounds/1/seating', { tables: [{ entrantIds }] }))).toEqual(
      expected,
    );
  });

  it('warns in another format only if that finishes it', async () => {
    const event = await create({ tableSize: 2, rounds: 1 }, 'ABCD');
    const [played, other] = (await event.seat()).tables;
    expect(told(await event.ok(`DELETE /tables/${other.id}?dryRun=true`))).toEqual([]);
    const [winner, loser] = namesAt(played);
    await event.record(played, { [winner]: 900, [loser]: 500 });
    expect(told(await event.ok(`DELETE /tables/${other.id}`))).toEqual([
      `DECIDES_WINNER: This finishes the tournament, with ${winner} as champion.`,
    ]);
  });
});
