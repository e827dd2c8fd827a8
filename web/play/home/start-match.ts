// The four ways to begin a match.
import type {
  BotLevel,
  CreateInput,
  GameId,
  GameOptions,
  Match,
  Player,
  Rollbook,
  Terms,
} from 'rollbook/client';
import type { Game } from '../matches.js';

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

/** Strangers play without house rules. */
export function termsOf({ opponent, preset = '', options }: Plan, game: Game): Terms {
  return {
    options: { ...game.defaults, ...game.presets[preset], ...(opponent !== 'stranger' && options) },
    diceSource: opponent === 'table' ? 'PHYSICAL' : 'SERVER',
  };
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

async function keepScore({ game, preset, options, names }: Plan, host: Host): Promise<Match> {
  const lines = names.split('\n').flatMap((line) => line.trim() || []);
  if (lines.length < 2 || lines.length > 20) throw new Error('list 2 to 20 players, one a line');
  const hostSeat = lines.indexOf(host.player.name);
  return seatTable({ game, preset, options, names: lines, hostSeat }, host);
}

/** The same names and rules at a real table, with the next seat starting. */
export function keepScoreAgain(
  { view, mySeat }: Match,
  host: Omit<Host, 'player'>,
): Promise<Match> {
  const { game, preset, options, moveSeconds } = view;
  const seats = [...view.seats.slice(1), ...view.seats.slice(0, 1)];
  const names = seats.map(({ player }) => player.name);
  const hostSeat = seats.findIndex(({ seat }) => seat === mySeat);
  const rules = { preset: preset ?? undefined, options, moveSeconds: moveSeconds ?? undefined };
  return seatTable({ game, ...rules, names, hostSeat }, host);
}

interface RealTable extends CreateInput<GameId> {
  game: GameId;
  names: string[];
  /** −1 if the host does not play. */
  hostSeat: number;
}

/** With real dice the host may move for every seat, so the others need their tokens only to join. */
async function seatTable(
  { game, names, hostSeat, ...rules }: RealTable,
  { client, guests }: Omit<Host, 'player'>,
): Promise<Match> {
  if (!guests) throw new Error('this server lets no guests play');

  // The players come first, so that a name that is refused leaves no half-filled lobby behind.
  const players: Rollbook[] = [];
  for (const [seat, name] of names.entries())
    players.push(seat === hostSeat ? client : await guests.signIn(name));

  const seatCount = players.length;
  const match = await client.create(game, { ...rules, seatCount, diceSource: 'PHYSICAL' });
  const inviteCode = match.view.inviteCode ?? undefined;
  for (const player of players) await player.join(match.id, { inviteCode });
  return match;
}
