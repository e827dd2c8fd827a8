import { randomUUID } from 'node:crypto';
import { Outbox } from '../../src/server/platform/outbox.js';
import { useServer } from '../support/server.js';

const server = useServer({ ROLLBOOK_LOG_LEVEL: 'silent' });
const TOPIC = 'test.happened';
const broken = new Set();
let outbox;

/** Each subscriber writes a row for each event, which commits only if it succeeds. */
beforeAll(async () => {
  await server.db.$executeRaw`CREATE TABLE heard (subscriber text, subject uuid)`;
  outbox = server.get(Outbox);
  for (const name of ['first', 'flaky', 'last']) {
    outbox.subscribe(name, [TOPIC], async (tx, events) => {
      for (const { subjectId } of events) {
        await tx.$executeRaw`INSERT INTO heard VALUES (${name}, ${subjectId}::uuid)`;
        if (name === 'flaky' && broken.has(subjectId)) await tx.$executeRaw`SELECT 1 / 0`;
      }
    });
  }
});

async function heardBy(subject) {
  const rows = await server.db.$queryRaw`
    SELECT subscriber FROM heard WHERE subject = ${subject}::uuid ORDER BY 1`;
  return rows.map(({ subscriber }) => subscriber);
}

const pending = (subjectId) => server.db.outboxEvent.findFirst({ where: { subjectId } });
const announce = (...ids) =>
  outbox.announce(server.db, ...ids.map((id) => ({ topic: TOPIC, appId: id, subjectId: id })));

it('lets a subscriber fail alone, backs off, and gives each every event once', async () => {
  const [bad, good] = [randomUUID(), randomUUID()];
  broken.add(bad);
  await announce(bad, good);
  await outbox.catchUp();
  await outbox.flush(good);
  await outbox.flush(bad);
  expect(await heardBy(good)).toEqual(['first', 'flaky', 'last']);
  expect(await pending(good)).toBeNull();
  expect(await heardBy(bad)).toEqual(['first', 'last']);

  const before = await pending(bad);
  await outbox.flush(bad);
  const after = await pending(bad);
  expect(after.attempts).toBeGreaterThan(before.attempts);
  expect(after.dueAt - before.dueAt).toBeGreaterThanOrEqual(1000);
  expect(await heardBy(bad)).toEqual(['first', 'last']);

  broken.clear();
  await server.db.outboxEvent.updateMany({
    where: { subjectId: bad },
    data: { dueAt: new Date(0) },
  });
  await Promise.all([outbox.catchUp(), outbox.flush(bad)]);
  expect(await heardBy(bad)).toEqual(['first', 'flaky', 'last']);
  expect(await pending(bad)).toBeNull();
});

it('delivers a row that was written as the release writes it', async () => {
  const id = randomUUID();
  await server.db.$executeRaw`
    INSERT INTO "OutboxEvent" (topic, "appId", "subjectId") VALUES (${TOPIC}, ${id}::uuid, ${id}::uuid)`;
  await outbox.catchUp();
  await outbox.flush(id);
  expect(await heardBy(id)).toEqual(['first', 'flaky', 'last']);
});

it('has caught up only once an event that a poll holds is handled, and those that it led to', async () => {
  const [held, next] = [randomUUID(), randomUUID()];
  let onHeld;
  const isHeld = new Promise((resolve) => (onHeld = resolve));
  outbox.subscribe('slow', ['test.began'], async (tx) => {
    onHeld();
    await tx.$executeRaw`SELECT pg_sleep(0.2)`;
    await outbox.announce(tx, { topic: TOPIC, appId: next, subjectId: next });
  });
  await outbox.announce(server.db, { topic: 'test.began', appId: held, subjectId: held });
  await isHeld;
  await server.catchUp();
  expect(await heardBy(next)).toEqual(['first', 'flaky', 'last']);
});

it('refuses two subscribers of one name, since each would take the events of the other', () => {
  expect(() => outbox.subscribe('first', [TOPIC], async () => {})).toThrow('already has');
});
