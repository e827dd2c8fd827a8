// A user's program. The install test compiles it against the installed package, and runs it.
import { type GameId, type Match, type MatchView, Rollbook, verifyExport } from 'rollbook/client';

export async function playABot(url: string, key: string) {
  const player = await new Rollbook({ url, key }).signIn('Ann');
  const match = await player.create('greedy', { options: { target: 1000 } });
  await match.join();
  await player.request('POST /v1/matches/{matchId}/bots', { matchId: match.id, level: 'EXPERT' });
  await match.play(({ legalMoves }) =>
    legalMoves.reduce((best, each) => ((each.points ?? -1) > (best.points ?? -1) ? each : best)),
  );
  const view: MatchView = await player.request('GET /v1/matches/{id}', { id: match.id });
  const log = await player.request('GET /v1/matches/{matchId}/export', { matchId: match.id });
  return { status: view.status, isValid: verifyExport(log).valid, log };
}

export async function mistakes(player: Rollbook) {
  // @ts-expect-error There is no such game.
  await player.create('chess');
  // @ts-expect-error A target is a number.
  await player.create('greedy', { options: { target: 'high' } });
  // @ts-expect-error A player has no such field.
  return (await player.request('GET /v1/me')).age;
}

export async function anyGame<G extends GameId>(player: Rollbook, game: G): Promise<Match<G>> {
  const match = await player.create(game);
  const view: MatchView<G> = match.view;
  const wider: Match = await player.create('slam');
  console.log(view.seq, view.seats[0].score, wider.view.game);
  return match;
}
