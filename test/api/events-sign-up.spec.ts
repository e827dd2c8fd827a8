import { randomUUID } from 'node:crypto';
import { eventually } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents, openSocket, subscribe } from '../support/streams.js';
import { Event, OpenEvent, verified } from '../support/tournaments.js';

const server = useServer();
afterEach(closeStreams);

const names = (people) => people.map(({ name }) => name).join('');
const inSeconds = (seconds) => new Date(server.clock.now() + seconds * 1000).toISOString();

test('all of it is off unless the organiser turns it on', async () => {
  const ada = await server.admin.newPlayer('Ada');
  const event = await Event.create(server.admin, { visibility: 'PUBLIC' }, [
    { playerId: ada.id },
    'Bo',
  ]);
  const stranger = await server.nobody.problem(event.route('POST /sign-up'), { name: 'Cy' });
  expect(stranger.code).toBe('FORBIDDEN');
  expect((await ada.problem(event.route('POST /withdraw'))).code).toBe('FORBIDDEN');
  expect((await ada.problem(event.route('POST /check-in'))).detail).toContain('no check-in');
  const [table] = (await event.seat()).tables;
  const seats = table.entrantIds.map((entrantId, score) => ({ entrantId, score }));
  const report = await ada.problem(event.route(`POST /tables/${table.id}/report`), { seats });
  expect(report.code).toBe('FORBIDDEN');
  expect((await ada.ok(event.route('GET /me'))).next).toMatchObject({
    step: 'PLAY',
    text: 'Play at table 1 with Bo.',
  });
  await event.record(table, { Ada: 500, Bo: 300 });
  await server.advance(3600_000);
  expect(await event.list('rounds')).toHaveLength(1);
});

test.each([
  [{ diceSource: 'SERVER', selfReport: true }, 'selfReport: goes only with physical dice'],
  [{ format: 'OPEN', autoAdvance: true }, 'autoAdvance: an OPEN tournament'],
  [{ format: 'KNOCKOUT', finalists: 4 }, 'finalists: a KNOCKOUT'],
  [{ finalists: 4 }, 'finalists: needs rounds'],
  [{ startsAt: '2030-01-31T19:30:00' }, 'startsAt: must be a time with its zone'],
])('the settings %j are refused', async (settings, detail) => {
  const usual = { name: 'Night', game: 'greedy', format: 'TABLES', diceSource: 'PHYSICAL' };
  const made = await server.admin.problem('POST /v1/tournaments', { ...usual, ...settings });
  const changed = await (await Event.create(server.admin)).problem('PATCH ', settings);
  for (const problem of [made, changed]) expect(problem.detail).toContain(detail);
});

test('a taken name is refused, and hands over nothing', async () => {
  const event = await OpenEvent.open(server, {}, ['Ada']);
  const problem = await server.nobody.problem(event.route('POST /sign-up'), { name: ' ADA ' });
  expect(problem).toMatchObject({ code: 'VALIDATION_FAILED' });
  expect(problem.detail).toMatch(/^name: "Ada" is taken/);
  expect(JSON.stringify(problem)).not.toContain(event.ids.Ada);

  const namesake = await server.admin.newPlayer('Ada');
  const first = await namesake.ok(event.route('POST /sign-up'));
  expect(first).toMatchObject({ token: null, entrant: { name: 'Ada (2)', guest: false } });
  expect(await namesake.ok(event.route('POST /sign-up'))).toEqual(first);
});

test('a stranger who lost the answer gets the same entrant again', async () => {
  const event = await OpenEvent.open(server);
  const send = (key) =>
    server.nobody.send(event.route('POST /sign-up'), { name: 'Ada' }).set('Idempotency-Key', key);
  expect((await send('1').expect(400)).body.detail).toContain('use a UUID');
  const key = randomUUID();
  const answers = [await send(key).expect(201), await send(key).expect(201)];
  const [entrant, ...others] = await event.list('entrants');
  expect(others).toEqual([]);
  for (const { body } of answers) {
    expect((await server.as(body.token).ok(event.route('GET /me'))).entrant.id).toBe(entrant.id);
  }
});

test('people who sign up at once, on two nodes, never pass the cap or share a name', async () => {
  const event = await OpenEvent.open(server, { maxEntrants: 3 });
  const nodes = [server, await server.addNode()];
  const answers = await Promise.all(
    [...'ABCDEFAB'].map((name, at) =>
      nodes[at % 2].nobody.send(event.route('POST /sign-up'), { name }),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([
    201, 201, 201, 201, 201, 201, 400, 400,
  ]);
  const sheet = await server.nobody.ok(event.route('GET /sign-up'));
  expect(sheet).toMatchObject({ isOpen: true, entrantCount: 3, waitingCount: 3 });
  await server.otherNodes.pop().pause();
});

test('a free place goes to whoever has waited longest, also after a restart', async () => {
  const event = await OpenEvent.open(server, { maxEntrants: 2 }, 'ABCDEF');
  expect(await event.me('D')).toMatchObject({
    next: { step: 'WAITING_LIST', text: 'You are number 2 on the waiting list.' },
    ...{ waitingPosition: 2, standing: null, entrantCount: 2 },
  });
  expect(await event.as('A', 'POST /withdraw')).toEqual({
    entrantId: event.ids.A,
    isRemoved: true,
  });
  await event.ok(`POST /entrants/${event.ids.F}/approve`, { force: true });
  await event.ok(`DELETE /entrants/${event.ids.B}`);
  expect(names(await event.list('applicants'))).toBe('DE');
  await event.ok('PATCH ', { maxEntrants: 3 });
  expect((await event.problem(`POST /entrants/${event.ids.E}/approve`)).detail).toContain(
    'all 3 places',
  );
  await event.signUp('A');
  await server.restart();
  expect(names(await event.list('entrants'))).toBe('CFD');
  expect(names(await event.list('applicants'))).toBe('EA');
  expect((await event.problem('POST /entrants', { name: 'e' })).detail).toContain('approve them');

  await event.playRound({ C: 300, F: 200, D: 100 });
  const file = await event.ok('GET /export');
  expect(names(file.entrants)).toBe('CFD');
  expect((await verified(file)).valid).toBe(true);
  const late = await server.nobody.problem(event.route('POST /sign-up'), { name: 'G' });
  expect(late).toMatchObject({
    code: 'WRONG_STATUS',
    detail: expect.stringContaining('has begun'),
  });
});

test('with approval, an applicant sees only their own page, and nobody else their name', async () => {
  const event = await OpenEvent.open(server, { registration: 'APPROVAL' }, ['Ada', 'Rude word']);
  expect(await event.steps(['Ada'])).toEqual({ Ada: 'AWAIT_APPROVAL' });
  expect((await event.refused('Ada', 'GET /standings')).code).toBe('NOT_FOUND');
  const { changes } = await event.ok(`POST /entrants/${event.ids.Ada}/approve`);
  expect(changes.summary).toEqual(['Ada was entered.']);
  expect(await event.steps(['Ada'])).toEqual({ Ada: 'WAIT_FOR_START' });
  expect(JSON.stringify(await event.as('Ada', 'GET /history'))).not.toContain('Rude');
  expect((await event.list('history'))[1]).toMatchObject({
    byName: 'Rude word',
    summary: ['Rude word signed up, and awaits approval.'],
  });
  await event.ok(`DELETE /entrants/${event.ids['Rude word']}`);
  expect((await event.refused('Rude word', 'GET /me')).code).toBe('NOT_FOUND');
});

test('the start seats those who checked in, and fills up from those waiting who did', async () => {
  const settings = {
    maxEntrants: 3,
    checkIn: true,
    checkInSeconds: 600,
    startsAt: inSeconds(3600),
  };
  const event = await OpenEvent.open(server, settings, 'ABCDE');
  const opensAt = new Date(Date.parse(settings.startsAt) - 600_000).toISOString();
  expect((await event.me('A')).next).toMatchObject({ step: 'WAIT_FOR_START', until: opensAt });
  expect((await event.refused('A', 'POST /check-in')).detail).toBe(`check-in opens at ${opensAt}`);

  await server.advance(3000_000);
  expect(await event.steps('AE')).toEqual({ A: 'CHECK_IN', E: 'CHECK_IN' });
  for (const name of 'AE') await event.as(name, 'POST /check-in');
  await event.ok(`PATCH /entrants/${event.ids.C}`, { checkedIn: true });
  await server.advance(600_000);
  expect(await event.steps()).toEqual({
    A: 'REPORT',
    B: 'LEFT_OUT',
    C: 'REPORT',
    D: 'LEFT_OUT',
    E: 'REPORT',
  });
  expect(await event.history()).toContain('B did not check in, and is left out.');
  expect((await event.refused('B', 'POST /check-in')).detail).toContain('closed at the start');

  await event.ok(`POST /entrants/${event.ids.B}/approve`, { force: true });
  expect(await event.steps('B')).toEqual({ B: 'WAIT_FOR_ROUND' });
});

test('whoever withdraws in a round forfeits it, unless its card is in', async () => {
  const event = await OpenEvent.open(server, { tableSize: 2 }, 'ABCD');
  const [first, second] = (await event.seat()).tables;
  const [[quitter, stayer], [winner, loser]] = [first, second].map(({ seats }) =>
    seats.map(({ name }) => name),
  );
  await event.report(winner, second, { [winner]: 900, [loser]: 100 });
  for (const name of [quitter, winner]) {
    expect(await event.as(name, 'POST /withdraw')).toMatchObject({ isRemoved: false });
  }
  await event.as(loser, `POST /tables/${second.id}/confirm`);
  expect(await event.column('points')).toEqual({
    [quitter]: 0,
    [stayer]: 1,
    [winner]: 1,
    [loser]: 0,
  });
  expect(await event.steps([quitter])).toEqual({ [quitter]: 'WITHDRAWN' });
});

test('an applicant who is erased leaves no name behind', async () => {
  const event = await OpenEvent.open(server, { maxEntrants: 2 }, ['A', 'B', 'Zebedee']);
  await server.admin.ok(`DELETE /v1/players/${event.players.Zebedee.id}`);
  await server.catchUp();
  expect(await event.list('applicants')).toEqual([]);
  expect(JSON.stringify(await event.list('history'))).not.toContain('Zebedee');
});

test("a player's stream tells them of their place and their table, over both transports", async () => {
  const event = await OpenEvent.open(server, { maxEntrants: 2 }, 'ABC');
  const { C } = event.players;
  const query = `subscription { myTableUpdates(tournamentId: "${event.id}") { next { step } } }`;
  const streams = [await openEvents(C, `${event.path}/me/stream`), subscribe(openSocket(C), query)];
  const expectSteps = (steps) =>
    eventually(() => {
      for (const { events } of streams) expect(events.map(({ next }) => next.step)).toEqual(steps);
    });
  await expectSteps(['WAITING_LIST']);
  await event.as('A', 'POST /withdraw');
  await expectSteps(['WAITING_LIST', 'WAIT_FOR_START']);
  await event.seat();
  await expectSteps(['WAITING_LIST', 'WAIT_FOR_START', 'REPORT']);
});
