import { jest } from '@jest/globals';
import { MAX_BOT_MOVES } from '../../src/server/bots/bot-budget.js';
import { eventually } from '../support/matches.js';
import { useServer } from '../support/server.js';

// Bots that play alone rest between moves, so a slow machine might never reach the real budget.
jest.replaceProperty(MAX_BOT_MOVES, 'hostAMinute', 1000);
const server = useServer({ ROLLBOOK_RATE_LIMIT: '100000' });

async function botsAlone(host, options) {
  const { match } = await host.post('/v1/games/greedy/matches', { options });
  for (const level of ['CASUAL', 'CASUAL'])
    await host.post(`/v1/matches/${match.id}/bots`, { level });
  return match;
}

test("a guest's endless match of bots is put off at the budget, and another's plays out", async () => {
  const [guest, other] = [
    await server.publishable.newPlayer(),
    await server.publishable.newPlayer(),
  ];
  const { id } = await botsAlone(guest, {
    target: 100_000,
    turnMinimum: 1000,
    threeZilches: 'LOSE_ALL',
  });
  const row = () => server.db.match.findUnique({ where: { id } });
  await eventually(
    async () => expect(+(await row()).dueAt).toBeGreaterThan(Date.now() + 6000),
    60_000,
  );

  const ordinary = await botsAlone(other, { target: 2000 });
  await eventually(async () =>
    expect((await other.get(`/v1/matches/${ordinary.id}`)).status).toBe('FINISHED'),
  );
  // A step that the poll began twice is counted twice, so a few moves fewer are made.
  const { status, seq } = await row();
  expect(status).toBe('PLAYING');
  expect(seq - 3).toBeLessThanOrEqual(MAX_BOT_MOVES.hostAMinute);
  expect(seq - 3).toBeGreaterThan(0.9 * MAX_BOT_MOVES.hostAMinute);
});
