// What is already on the server when the guest of stranger.bench.mjs arrives.
import { Rollbook } from '../../dist/client/index.js';
import { partsOf } from '../../dist/server/built-in-games.js';
import { launch } from '../../dist/server/launch.js';
import { MatchWriter } from '../../dist/server/matches/match-writer.js';
import { readSettings } from '../../dist/server/platform/settings.js';

const ENDLESS = { target: 100_000, turnMinimum: 1000, threeZilches: 'LOSE_ALL' };

/** Plays a public match out, many moves to a commit, with the guest in the first seat. */
async function playedMatch(server, app, guest, { seatCount, options }) {
  const players = [guest.player.id];
  while (players.length < seatCount) players.push((await app.signIn('Player')).player.id);
  const { id: matchId } = await app.create('greedy', { players, options, visibility: 'PUBLIC' });
  await app.request('POST /v1/matches/{matchId}/start', { matchId });
  await guest.request('POST /v1/games/greedy/matches/{matchId}/roll', { matchId });
  const complaint = { matchId, roll: 1, reason: 'Odd' };
  const dispute = await guest.request('POST /v1/matches/{matchId}/disputes', complaint);
  for (const writer = server.app.get(MatchWriter, { strict: false }); ;) {
    const { record } = await writer.execute(matchId, async (draft) => {
      while (draft.match.status === 'PLAYING' && draft.applied.length < 2000) {
        const { position } = draft.match;
        const move = draft.game.strategy.casualMove(position);
        await draft.do({ type: 'move', seat: position.turnSeat, by: 'APP', ...move });
      }
    });
    const { status, head } = record.state;
    if (status !== 'PLAYING') return { id: matchId, seq: head.seq, disputeId: dispute.id };
  }
}

async function seatedTournament(app) {
  const order = {
    name: 'Open',
    game: 'greedy',
    format: 'SWISS',
    diceSource: 'PHYSICAL',
    visibility: 'PUBLIC',
  };
  const { id: tournamentId } = await app.request('POST /v1/tournaments', order);
  const entrants = Array.from({ length: 1000 }, (_, number) => ({ name: `Entrant ${number}` }));
  await app.request('POST /v1/tournaments/{tournamentId}/entrants/bulk', {
    tournamentId,
    entrants,
  });
  const { tables } = await app.request('POST /v1/tournaments/{tournamentId}/rounds', {
    tournamentId,
  });
  const cards = tables.slice(0, 100).map(({ id, seats }) => ({
    tableId: id,
    seats: seats.map(({ entrantId }, seat) => ({ entrantId, score: 9000 + 1000 * seat })),
  }));
  return { id: tournamentId, cards };
}

export async function stageFor(settings) {
  const quiet = { port: 0, logLevel: 'error' };
  const server = await launch(readSettings(settings, quiet), partsOf({}));
  try {
    const app = new Rollbook({ url: server.url, key: settings.ROLLBOOK_APP_KEY });
    const guest = await app.signIn('Guest');
    return {
      endless: ENDLESS,
      token: guest.key,
      guestId: guest.player.id,
      victimId: (await app.signIn('Victim')).player.id,
      publishableKey: server.keys.publishableKey,
      long: await playedMatch(server, app, guest, { seatCount: 2, options: ENDLESS }),
      crowded: await playedMatch(server, app, guest, { seatCount: 20 }),
      tournament: await seatedTournament(app),
    };
  } finally {
    await server.close();
  }
}
