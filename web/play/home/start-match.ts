// The four ways to begin a match.
import type { BotLevel, GameId, GameOptions, Match, Player, Rollbook } from 'rollbook/client';

export type Opponent = 'bot' | 'friend' | 'stranger' | 'table';

export interface Plan {
  game: GameId;
  opponent: Opponent;
  preset?: string;
  /** Only those that differ from the preset. */
  options: GameOptions<GameId>;
  seatCount: number;
  level: BotLevel;
  moveSeconds?: number;
  /** Those at a real table, one a line, in playing order. */
  names: string;
}

interface Host {
  client: Rollbook;
  player: Player;
  guests?: Rollbook;
}

export async function startMatch(plan: Plan, host: Host): Promise<Match> {
  const { game, opponent, preset, options, seatCount, level, moveSeconds } = plan;
  if (opponent === 'stranger') return host.client.quickMatch(game, { preset, seatCount });
  if (opponent === 'table') return keepScore(plan, host);

  // Making the match fixes its dice. Joining comes after, with a seed that the SDK makes up.
  const match = await host.client.create(game, { preset, options, seatCount, moveSeconds });
  await match.join();
  if (opponent === 'bot') while (match.view.status === 'LOBBY') await match.addBot(level);
  return match;
}

/** With real dice the host may move for every seat, so the others need their tokens only to join. */
async function keepScore({ game, preset, options, names }: Plan, host: Host): Promise<Match> {
  const lines = names.split('\n').flatMap((line) => line.trim() || []);
  if (lines.length < 2 || lines.length > 20) throw new Error('list 2 to 20 players, one a line');
  if (!host.guests) throw new Error('this server lets no guests play');

  // The players come first, so that a name that is refused leaves no half-filled lobby behind.
  const hostSeat = lines.indexOf(host.player.name);
  const players: Rollbook[] = [];
  for (const [seat, name] of lines.entries())
    players.push(seat === hostSeat ? host.client : await host.guests.signIn(name));

  const seatCount = players.length;
  const match = await host.client.create(game, {
    preset,
    options,
    seatCount,
    diceSource: 'PHYSICAL',
  });
  const inviteCode = match.view.inviteCode ?? undefined;
  for (const player of players) await player.join(match.id, { inviteCode });
  return match;
}
