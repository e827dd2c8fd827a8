import { disputableMatch } from '../support/disputes.js';
import { eventually, movePath, playOne, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents } from '../support/streams.js';
import { changeRow } from '../support/tamper.js';

const server = useServer({ ROLLBOOK_LOG_LEVEL: 'silent' });
afterEach(closeStreams);

const damaged = (what) => ({
  code: 'WRONG_STATUS',
  detail: expect.stringContaining(`${what} is damaged`),
});

describe.each(['oops', 'null', '{}'])('the stored text %s', (text) => {
  test('in an entry is named by whatever needs it, and a referee can still rule', async () => {
    const { match, players, complain } = await disputableMatch(server.admin, 3);
    await changeRow(server.db, match.id, 4, () => text);
    const [path, refusal] = [`/v1/matches/${match.id}`, damaged('entry 4 of this match')];
    expect(await server.admin.problem(`GET ${path}/entries`)).toMatchObject(refusal);
    expect(await server.admin.problem(`GET ${path}/advice?seq=5`)).toMatchObject(refusal);
    const query = `{ match(id: "${match.id}") { entries { nodes { json } } } }`;
    expect(await server.admin.graphqlProblem(query)).toMatchObject(refusal);
    expect((await server.admin.get(`${path}/export`)).entries).toHaveLength(match.seq + 1);

    const stream = await openEvents(players[0], `${path}/stream`);
    await stream.ended;
    expect(stream.ids).toEqual(['0', '1', '2', '3']);
    expect((await openEvents(players[0], `${path}/stream?after=3`)).problem).toMatchObject(refusal);

    const { id, evidence } = await complain({ seq: 4 });
    expect(evidence).toMatchObject({ valid: false, fault: { seq: 4 } });
    const ruling = { verdict: 'UPHELD', remedy: 'VOID' };
    expect((await server.admin.post(`/v1/disputes/${id}/ruling`, ruling)).match.status).toBe(
      'VOID',
    );
  });

  test("in a match's row fails that match alone", async () => {
    const app = await server.newApp();
    const { match: good, players } = await startMatch(app, { moveSeconds: 600, missedTurns: 0 });
    const { match, complain } = await disputableMatch(app, 1, { players, moveSeconds: 600 });
    const { id } = await complain();
    await server.catchUp();
    await playOne(match, players);
    const watch = (of) => openEvents(players[0], `/v1/matches/${of.id}/stream?after=${of.seq}`);
    const [, stream] = [await watch(match), await watch(good)];
    const data = { snapshot: text, seq: { increment: 1 } };
    await server.db.match.update({ where: { id: match.id }, data });

    const node = await server.addNode();
    const path = `/v1/matches/${match.id}`;
    for (const route of [`GET ${path}`, `GET ${path}/export`, `POST ${movePath(match, 'roll')}`]) {
      expect(await app.at(node).problem(route)).toMatchObject(damaged(`match ${match.id}`));
    }
    expect((await app.get(`/v1/disputes/${id}`)).evidence.valid).toBe(false);
    expect((await app.at(node).get('/v1/fairness')).dice).toBeGreaterThan(0);
    const page = await app.get('/v1/matches?limit=1');
    expect(page.items).toEqual([]);
    expect((await app.get(`/v1/matches?cursor=${page.nextCursor}`)).items).toMatchObject([
      { id: good.id },
    ]);

    const mine = await openEvents(players[0], '/v1/me/stream');
    await resumeAfterPause(app, good, stream);
    await server.advance(700_000);
    await eventually(() => {
      expect(stream.events.at(-1).match.endReason).toBe('OTHERS_LEFT');
      expect(mine.events.at(-1)).toMatchObject({ reason: 'ENDED', match: { id: good.id } });
    });
    await node.pause();
  });

  test("in a dispute's evidence or ruling leaves the complaint readable", async () => {
    const { match, complain } = await disputableMatch(server.admin, 1);
    const { id, reason } = await complain();
    await server.db.dispute.update({ where: { id }, data: { evidence: text, ruling: text } });
    const { items } = await server.admin.get(`/v1/disputes?matchId=${match.id}`);
    expect(items).toMatchObject([{ reason, ruling: null, evidence: { valid: false } }]);
    const { evidence } = await server.admin.get(`/v1/disputes/${id}`);
    expect(evidence.valid).toBe(true);
    expect(evidence.warnings.join()).toContain('ruling is damaged');
  });
});

/** Only the poll brings a pause to a stream, so this shows that the poll still works. */
async function resumeAfterPause(app, { id }, stream) {
  await app.post(`/v1/matches/${id}/pause`);
  await eventually(() => expect(stream.events.at(-1).match.clock.paused).toBe(true));
  await app.post(`/v1/matches/${id}/resume`);
}
