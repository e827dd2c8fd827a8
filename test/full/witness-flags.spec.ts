// `--witness` of `rollbook verify` and `rollbook audit`, against a running server and witness.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keyIdOf } from '../../src/core/log/receipt.js';
import { DishonestOperator } from '../support/dishonest-operator.js';
import { eventually, playOut } from '../support/matches.js';
import { rollbook, useProcesses } from '../support/processes.js';
import { Event } from '../support/tournaments.js';
import { useWitnessedServer } from '../support/witnessed.js';

const { server, newWitness, witnessedMatch } = useWitnessedServer();
const { newFolder } = useProcesses();

test("verify holds each of a tournament's matches against the witness", async () => {
  const app = await server.newApp();
  const witness = await newWitness(app);
  const players = await Promise.all(['Ada', 'Ben'].map((name) => app.newPlayer(name)));
  const entrants = players.map(({ name, id }) => ({ name, playerId: id }));
  const order = { game: 'snake-eyes', diceSource: 'SERVER', witnesses: [witness.id] };
  const event = await Event.create(app, order, entrants);
  const file = join(newFolder(), 'tournament.json');
  const save = async () =>
    writeFileSync(file, JSON.stringify(await event.ok('GET /export?format=json')));
  const verify = (url) => rollbook({}, 'verify', file, '--witness', url);
  const said = (exitCode, words) => ({ exitCode, stdout: expect.stringContaining(words) });

  await save();
  expect(await verify(witness.url)).toMatchObject(said(2, 'no witness saw any of it'));
  const [{ matchId }] = (await event.seat({})).tables;
  await playOut((await app.post(`/v1/matches/${matchId}/start`, {})).match, players);
  await server.catchUp();
  await save();
  expect(await verify(witness.url)).toMatchObject(
    said(0, `${keyIdOf(witness.key)}, which the file calls`),
  );
  expect(await verify(server.url)).toMatchObject(said(2, 'In round 1, table 1 ('));
});

test('audit finds a match that only the witness still has', async () => {
  const { witness, match, players } = await witnessedMatch({ game: 'snake-eyes' });
  await playOut(match, players);
  await eventually(async () =>
    expect(await witness.record(match.id)).toMatchObject({ ended: true }),
  );
  await server.catchUp();
  const audit = (...flags) =>
    rollbook({ DATABASE_URL: server.env.DATABASE_URL }, 'audit', ...flags);
  expect(await audit('--witness', witness.url)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('0 missing or cut short, 0 forked'),
  });

  await new DishonestOperator(server).hide(match.id);
  // It borrows the server's connections, which that has closed.
  await Object.assign(witness, { db: server.db }).restart();
  const { exitCode, stdout } = await audit('--witness', witness.url, '--json');
  expect([exitCode, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      valid: false,
      failed: 0,
      witnesses: [{ findings: [{ matchId: match.id, kind: 'MISSING' }] }],
    },
  ]);
  await witness.pause();
  expect(await audit('--witness', witness.url)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('cannot be read: connection refused'),
  });
});
