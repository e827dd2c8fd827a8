import { createLocalJWKSet, jwtVerify } from 'jose';
import { hashEntry } from '../../src/core/log/canonical.js';
import { greediestMove, movePath, playOne, playOut, startMatch } from '../support/matches.js';
import { useServerOnDisk } from '../support/server.js';
import { verdictOn } from '../support/verdict.js';

const server = useServerOnDisk();

test('a match is played over REST, goes on after a restart, and its export verifies', async () => {
  const { match, players } = await startMatch(server.admin, { options: { target: 2000 } });
  const { match: midway } = await playOne(match, players);

  await server.restart();

  expect(await players[1].get(`/v1/matches/${match.id}`)).toEqual({
    ...midway,
    inviteCode: null,
    spectatorCode: null,
  });
  const end = await playOut(midway, players);
  expect(end).toMatchObject({ status: 'FINISHED', turnSeat: null, legalMoves: [] });
  expect(end.seats.map(({ place }) => place).sort()).toEqual([1, 2]);
  const exported = await players[0].get(`/v1/matches/${match.id}/export`);
  expect(exported.names).toEqual({ [players[0].id]: 'Player 0', [players[1].id]: 'Player 1' });
  expect(verdictOn(exported)).toBe('VALID');
});

test('a match is played over GraphQL, with typed state and events', async () => {
  const RESULT = `{
    match { id status turnSeat inviteCode state { turnPoints } legalMoves { move input points } }
    entries { seq json ... on MoveEntry { events { type ... on GreedyBankedEvent { points } } } }
  }`;
  const run = async (player, name, input) => {
    const type = `${name[0].toUpperCase()}${name.slice(1)}Input!`;
    const selection =
      name === 'matchJoin' ? RESULT.replace('{ turnPoints }', '{ __typename }') : RESULT;
    return (
      await player.graphql(`mutation($input: ${type}) { ${name}(input: $input) ${selection} }`, {
        input,
      })
    )[name];
  };
  const players = [await server.admin.newPlayer(), await server.admin.newPlayer()];
  const created = await run(players[0], 'greedyCreate', {
    preset: 'farkle',
    options: { target: 1000 },
  });
  const { id: matchId, inviteCode } = created.match;
  const results = [created];
  for (const player of players)
    results.push(await run(player, 'matchJoin', { matchId, inviteCode }));
  for (let { match } = results.at(-1); match.status === 'PLAYING'; { match } = results.at(-1)) {
    const { move, input } = greediestMove(match);
    const name = { roll: 'greedyRoll', keep: 'greedyKeep', bank: 'greedyBank' }[move];
    results.push(await run(players[match.turnSeat], name, { matchId, ...input }));
  }

  const entries = results.flatMap((result) => result.entries);
  expect(entries.flatMap(({ events }) => events ?? [])).toContainEqual({
    type: 'banked',
    points: expect.any(Number),
  });
  const { match } = await players[1].graphql(
    `query($id: ID!) { match(id: $id) {
      ... on GreedyMatch { options { target multiples } }
      entries(after: 1, first: 2) { nodes { seq type } pageInfo { hasNextPage endCursor } }
      export { format entries receipt names keys { keys { kty crv x kid } } }
    } }`,
    { id: matchId },
  );
  expect(match.options).toEqual({ target: 1000, multiples: 'FLAT' });
  expect(match.entries).toEqual({
    nodes: [
      { seq: 2, type: 'joined' },
      { seq: 3, type: 'started' },
    ],
    pageInfo: { hasNextPage: true, endCursor: '3' },
  });
  expect(match.export.entries).toEqual(entries.map(({ json }) => json));
  expect(verdictOn(match.export)).toBe('VALID');
});

test('a receipt is a JWS for the newest entry, which jose accepts with the published keys', async () => {
  const { match, players } = await startMatch(server.admin);
  const { receipt, entries } = await playOne(match, players);

  const keys = createLocalJWKSet(await server.nobody.get('/.well-known/jwks.json'));
  const { payload } = await jwtVerify(receipt, keys, { algorithms: ['EdDSA'] });
  expect(payload).toEqual({ match: match.id, seq: 4, hash: hashEntry(entries[0]) });
});

test('the host scores physical dice for any seat, and takes back a slip', async () => {
  const {
    match,
    players: [host, guest],
  } = await startMatch(server.admin, { diceSource: 'PHYSICAL' });
  await host.post(movePath(match, 'roll'), { dice: [2, 2, 3, 3, 4, 6] });
  const slip = await host.post(movePath(match, 'roll'), { dice: [6, 6, 6, 2, 3, 4] });
  expect(slip.entries[0]).toMatchObject({ seat: 1, by: 'HOST' });
  expect(await guest.problem(`POST /v1/matches/${match.id}/undo`)).toMatchObject({
    code: 'FORBIDDEN',
  });

  await host.post(`/v1/matches/${match.id}/undo`);
  const mended = await guest.post(movePath(match, 'roll'), { dice: [1, 5, 2, 3, 3, 6] });

  expect(mended.entries[0]).toMatchObject({ by: 'PLAYER', roll: { n: 3 } });
  expect(mended.match.legalMoves).toEqual([
    { move: 'keep', input: { dice: [1] }, points: 100 },
    { move: 'keep', input: { dice: [5] }, points: 50 },
    { move: 'keep', input: { dice: [1, 5] }, points: 150 },
  ]);
  expect(verdictOn(await host.get(`/v1/matches/${match.id}/export`))).toBe('VALID');
});
