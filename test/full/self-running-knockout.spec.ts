import { setMaxListeners } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Rollbook } from '../../src/client/index.js';
import { greediestMove } from '../support/matches.js';
import { MASTER_KEY, rollbook, useProcesses } from '../support/processes.js';
import { newEnvironment } from '../support/server.js';
import { Event } from '../support/tournaments.js';

const ENTRANTS = 256;
const { atEnd, newFolder, serve } = useProcesses();

/** One process stands in for all the phones, and cannot verify 128 matches at once in time. */
const LANES = Array.from({ length: 8 }, () => Promise.resolve());
const turns = new Map();

/** The first of a match's players queues for a lane, and the other starts with them. */
function inTurn(matchId, play) {
  if (turns.has(matchId)) return turns.get(matchId).then(play);
  const lane = turns.size % LANES.length;
  turns.set(matchId, LANES[lane]);
  return (LANES[lane] = LANES[lane].then(play));
}

/** Does only what it is told. Gives its last step. */
async function takePart(client, tournamentId, signal) {
  const played = new Set();
  const updates = client.stream(
    'GET /v1/tournaments/{tournamentId}/me/stream',
    { tournamentId },
    { signal },
  );
  for await (const { next, entrant } of updates) {
    if (next.step === 'OUT' || next.step === 'WON') return { step: next.step, name: entrant.name };
    if (next.step !== 'TAKE_SEAT' || played.has(next.matchId)) continue;
    played.add(next.matchId);
    await inTurn(next.matchId, async () => {
      const match = await client.join(next.matchId);
      await match.play(greediestMove, { signal });
    });
  }
}

test('a knockout of 256, played by the SDK on two nodes, runs to a champion by itself', async () => {
  const { DATABASE_URL } = await newEnvironment();
  const settings = { DATABASE_URL, ROLLBOOK_MASTER_KEY: MASTER_KEY };
  const nodes = [await serve(settings), await serve(settings)];
  const event = await Event.create(nodes[0].admin, {
    ...{ format: 'KNOCKOUT', tableSize: 2, diceSource: 'SERVER' },
    // A throw or two decide it, and no tie can hold a round.
    ...{ game: 'snake-eyes', options: { target: 11, accuracy: 6 } },
    ...{ registration: 'OPEN', autoAdvance: true },
  });
  const tournamentId = event.id;

  const faults = [];
  const players = [];
  for (let number = 1; number <= ENTRANTS; number++) {
    const { url } = nodes[number % 2];
    const { token } = await new Rollbook({ url }).request(
      'POST /v1/tournaments/{tournamentId}/sign-up',
      { tournamentId, name: `Player ${number}` },
    );
    players.push(new Rollbook({ url, key: token, onFault: (fault) => faults.push(fault) }));
  }
  // The SDK reconnects for ever, which would keep a failed test from ending.
  const ended = new AbortController();
  setMaxListeners(0, ended.signal);
  atEnd(() => ended.abort());
  const endings = players.map((client) => takePart(client, tournamentId, ended.signal));
  await event.ok('PATCH ', { startsAt: new Date().toISOString() });
  const winners = (await Promise.all(endings)).filter(({ step }) => step === 'WON');

  expect(faults).toEqual([]);
  expect(await event.status()).toBe('FINISHED');
  const [first] = await event.list('standings');
  expect(winners).toEqual([{ step: 'WON', name: first.entrant.name }]);
  expect(first).toMatchObject({ wins: 8, forfeits: 0 });
  const file = await event.ok('GET /export');
  expect(file.format).toBe('rollbook-tournament/1');
  expect(file.rounds.map(({ tables }) => tables.length)).toEqual([128, 64, 32, 16, 8, 4, 2, 1]);
  expect(await nodes[1].admin.get('/v1/matches?status=LOBBY')).toMatchObject({ items: [] });

  const path = join(newFolder(), 'knockout.json');
  writeFileSync(path, JSON.stringify(file));
  const { exitCode, stdout } = await rollbook({}, 'verify', path);
  expect([exitCode, stdout]).toEqual([
    0,
    expect.stringContaining('VERIFIED, PROVEN BY ITS MATCHES'),
  ]);
}, 600_000);
