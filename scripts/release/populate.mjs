// Every kind of record, made through the API. test/api/released.spec.ts reads what this returns.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Stage, until } from './stage.mjs';

const TOURNAMENT = '/v1/tournaments/{tournamentId}';

/** `halt` ends the server's background work. What is done after it is left owed, as by a crash. */
export async function populate(url, appKey, witness, halt) {
  const stage = new Stage(url, appKey);
  const { admin } = stage;
  const pair = await stage.newPlayers('Zoë', 'O’Brien');
  const receiver = await startReceiver();
  try {
    const webhook = await admin.request('POST /v1/webhooks', {
      url: `http://127.0.0.1:${receiver.address().port}/hook`,
      events: ['match.finished', 'dispute.opened', 'dispute.ruled', 'match.deadline_near'],
    });
    const matches = await playMatches(stage, pair);
    const made = {
      webhook,
      matches,
      credentials: await issueCredentials(admin, pair[0]),
      disputes: await raiseDisputes(admin, pair[0], matches),
      tournaments: { paper: await paperEvent(admin), online: await onlineEvent(stage, pair) },
      queue: await rankedQueue(stage),
      witnessed: await witnessedMatch(stage, pair, witness),
      retries: await makeRetriableWrites(stage, pair),
    };
    await admin.request('GET /v1/fairness');
    await halt();
    const owed = await leaveWorkOwed(stage);
    return {
      ...made,
      owed,
      players: stage.players.map(({ player, key }) => ({ id: player.id, token: key })),
      answers: await readAnswers(stage, made),
      log: await stage.read(`/v1/matches/${matches.amended}/export`),
      event: await stage.read(`/v1/tournaments/${made.tournaments.online}/export?format=json`),
    };
  } finally {
    receiver.close().closeAllConnections();
  }
}

/** Played out and closed, since the witness is gone when the dump is opened. */
async function witnessedMatch(stage, pair, { url, madeToken: token }) {
  const { id } = await stage.admin.request('POST /v1/witnesses', { url, token, name: 'League' });
  const match = await stage.play(await stage.open('snake-eyes', pair, { witnesses: [id] }));
  return stage.read(`/v1/matches/${match.id}/export`);
}

/** It fails one kind of event, whose deliveries stay pending. */
async function startReceiver() {
  const receiver = createServer(async (request, response) => {
    const { type } = JSON.parse(await text(request));
    response.writeHead(type === 'dispute.opened' ? 500 : 200).end();
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  return receiver;
}

async function issueCredentials(admin, player) {
  const referee = await admin.request('POST /v1/keys', { role: 'REFEREE' });
  const revoked = await admin.request('POST /v1/keys', { role: 'AUDITOR' });
  await admin.request('DELETE /v1/keys/{keyId}', { keyId: revoked.key.id });
  const erased = await admin.signIn('Erased', { externalId: 'banned, then erased' });
  await admin.request('PATCH /v1/players/{playerId}', { playerId: erased.player.id, banned: true });
  await admin.request('DELETE /v1/players/{playerId}', { playerId: erased.player.id });
  const { ticket } = await player.request('POST /v1/tickets');
  return { referee: referee.secretKey, refused: [revoked.secretKey, erased.key], ticket };
}

async function playMatches(stage, pair) {
  const [host] = pair;
  const inPlay = [];
  for await (const game of host.list('GET /v1/games')) {
    inPlay.push((await stage.midPlay(game.id, pair, 3)).id);
  }

  // Its deadline is watched, and is far enough off for the dump to be taken.
  await stage.midPlay('greedy', pair, 1, { moveSeconds: 30 * 24 * 60 * 60 });

  const physical = await stage.open('greedy', pair, { diceSource: 'PHYSICAL' });
  const roll = (dice) =>
    stage.admin.request('POST /v1/games/greedy/matches/{matchId}/roll', {
      matchId: physical.id,
      dice,
    });
  await roll([1, 1, 1, 2, 3, 4]);
  await host.request('POST /v1/matches/{matchId}/undo', { matchId: physical.id });
  await roll([1, 1, 1, 2, 3, 5]);

  const amended = await stage.play(await stage.open('snake-eyes', pair, { visibility: 'PUBLIC' }));
  const voided = await stage.midPlay('slam', pair, 1);
  await stage.admin.request('POST /v1/matches/{matchId}/void', { matchId: voided.id });
  const lobby = await stage.open('greedy', [host]);
  return { inPlay, physical: physical.id, amended: amended.id, voided: voided.id, lobby: lobby.id };
}

async function raiseDisputes(admin, player, { amended, inPlay }) {
  const complain = (matchId) =>
    player.request('POST /v1/matches/{matchId}/disputes', { matchId, seq: 4, reason: 'Odd dice' });
  const ruled = await complain(amended);
  const ruling = { verdict: 'UPHELD', remedy: 'AMEND', scores: [7, 21], reason: 'So it was' };
  await admin.request('POST /v1/disputes/{disputeId}/ruling', { disputeId: ruled.id, ...ruling });
  return { ruled: ruled.id, open: (await complain(inPlay[0])).id };
}

/** Its first round is done, with one card corrected, and its second waits for results. */
async function paperEvent(admin) {
  const settings = { game: 'greedy', format: 'TABLES', tableSize: 3, rounds: 3 };
  const input = { name: 'On paper', diceSource: 'PHYSICAL', ...settings };
  const { id: tournamentId } = await admin.request('POST /v1/tournaments', input);
  const entrants = ['Ann', 'Bo', 'Cy', 'Di', 'Émile', '花子'].map((name) => ({ name }));
  await admin.request(`POST ${TOURNAMENT}/entrants/bulk`, { tournamentId, entrants });
  const { tables } = await admin.request(`POST ${TOURNAMENT}/rounds`, { tournamentId });
  for (const [card, table] of [...tables, tables[0]].entries()) {
    const seats = table.seats.map(({ entrantId }, seat) => ({
      entrantId,
      score: 1000 * seat + 50 * card,
    }));
    const result = { tournamentId, tableId: table.id, seats };
    await admin.request(`PUT ${TOURNAMENT}/tables/{tableId}/result`, result);
  }
  const penalty = { entrantId: tables[0].seats[0].entrantId, points: -1, reason: 'Came late' };
  await admin.request(`POST ${TOURNAMENT}/entrants/{entrantId}/adjustments`, {
    tournamentId,
    ...penalty,
  });
  await admin.request(`POST ${TOURNAMENT}/rounds`, { tournamentId });
  return tournamentId;
}

/** A knockout with one semi-final finished, and the other in play. */
async function onlineEvent(stage, pair) {
  const { admin } = stage;
  const settings = { game: 'greedy', options: { target: 1000 }, format: 'KNOCKOUT', tableSize: 2 };
  const input = { name: 'Online', ...settings };
  const { id: tournamentId } = await admin.request('POST /v1/tournaments', input);
  const players = [...pair, ...(await stage.newPlayers('Gus', 'Hal'))];
  const entrants = players.map(({ player }) => ({ playerId: player.id }));
  await admin.request(`POST ${TOURNAMENT}/entrants/bulk`, { tournamentId, entrants });
  const { tables } = await admin.request(`POST ${TOURNAMENT}/rounds`, { tournamentId });
  for (const [index, { matchId, seats }] of tables.entries()) {
    const seated = players.filter(({ player }) => seats.some(({ name }) => name === player.name));
    await stage.play(await stage.join({ id: matchId }, seated), index === 0 ? Infinity : 1);
  }
  return tournamentId;
}

/** With one match played, one player who waits, and a record of who was online. */
async function rankedQueue(stage) {
  const input = { name: 'Ranked', game: 'snake-eyes', moveSeconds: 86_400 };
  const { id: queueId } = await stage.admin.request('POST /v1/queues', input);
  const join = (player) => player.request('POST /v1/queues/{queueId}/join', { queueId });
  const [first, second] = await stage.newPlayers('Kit', 'Lu');
  await join(first);
  const { match } = await join(second);
  const watcher = first.stream('GET /v1/me/stream');
  await watcher.next();
  await stage.play(match);
  await until(async () => (await stage.read(`/v1/queues/${queueId}/leaderboard`)).items.length > 0);
  await join(first);
  // The node shares who is online twice a second.
  await sleep(1000);
  await watcher.return();
  return queueId;
}

/** A match command and another write, whose answers are kept in different ways. */
async function makeRetriableWrites(stage, pair) {
  const { id } = await stage.open('greedy', pair);
  const { player } = (await stage.read(`/v1/matches/${id}`)).seats[0];
  const writes = [
    [`POST /v1/games/greedy/matches/${id}/roll`, { playerId: player.id }],
    ['POST /v1/tournaments', { name: 'Registering', game: 'slam', format: 'SWISS' }],
  ];
  const retries = [];
  for (const [route, body] of writes) {
    const idempotencyKey = `retry-${retries.length}`;
    const answer = await stage.admin.request(route, body, { idempotencyKey });
    retries.push({ route, body, idempotencyKey, answer });
  }
  return retries;
}

/** Its players are its own, so that doing the work changes none of the kept answers. */
async function leaveWorkOwed(stage) {
  const pair = await stage.newPlayers('Ivy', 'Jo');
  const uncounted = await stage.play(await stage.open('ship-captain-crew', pair));
  const clock = await stage.midPlay('whamee', pair, 1, { moveSeconds: 2 });
  let match = await stage.open('greedy', [pair[0]], { seatCount: 3 });
  for (const level of ['CASUAL', 'EXPERT']) {
    const input = { matchId: match.id, level };
    ({ match } = await pair[0].request('POST /v1/matches/{matchId}/bots', input));
  }
  return { uncounted: uncounted.id, clock: clock.id, bots: (await stage.play(match)).id };
}

async function readAnswers(stage, { matches, tournaments }) {
  const paths = [
    '/.well-known/jwks.json',
    '/v1/app',
    '/v1/keys',
    '/v1/disputes',
    '/v1/leaderboards/snake-eyes',
    `/v1/players/${stage.players[0].player.id}/stats`,
    ...Object.values(matches)
      .flat()
      .map((id) => `/v1/matches/${id}`),
    ...Object.values(tournaments).flatMap((id) =>
      ['', '/entrants', '/rounds', '/standings', '/history'].map(
        (part) => `/v1/tournaments/${id}${part}`,
      ),
    ),
  ];
  const answers = {};
  for (const path of paths) answers[path] = await stage.read(path);
  return answers;
}
