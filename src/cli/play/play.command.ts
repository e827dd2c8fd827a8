// `rollbook play`. It is a client like any other: it knows the server only through the SDK.
import {
  type Fault,
  type GameId,
  type Match,
  Rollbook,
  RollbookError,
} from '../../client/index.js';
import { Refusal } from '../../core/kit/refusal.js';
import type { PlayableGame } from '../../core/kit/strategy.js';
import { botLevelShape } from '../../core/log/entry.shapes.js';
import { printable } from '../../core/log/printable.js';
import { wordsOf } from '../../core/words/game-words.js';
import { StartupError } from '../../server/platform/errors.js';
import { addedGames } from '../game-flag.js';
import { saveExport, shellWord } from '../save-export.js';
import { type Plan, readPlan, type SimulateFlags } from '../simulate/plan.js';
import type { Venue } from '../throwaway-server.js';
import { describeFault } from '../verify/report.js';
import { playInTerminal, say } from './session.js';
import { Terminal } from './terminal.js';

export interface PlayFlags extends Pick<SimulateFlags, 'preset' | 'option' | 'seats' | 'game'> {
  url?: string;
  key?: string;
  name?: string;
  bot?: string;
  friend?: boolean;
  /** A match's id and, after a colon, its invite code. */
  join?: string;
  save?: string;
  /** The addresses of witnesses that the match must have. */
  witness?: string[];
}

/** Gets the player a seat. `invitation` is the start of the command that a friend would run. */
type Seating = (player: Rollbook, invitation: string) => Promise<Match>;

/** Exits 0 after a match that verified, 1 if it did not or the server refused, 2 for bad flags. */
export async function play(game: string, flags: PlayFlags): Promise<number> {
  const games = await addedGames(flags);
  const { preset, option, seats } = flags;
  const plan = readPlan(game, { preset, option, seats }, games);
  if (plan instanceof Refusal) return refuse(plan);
  const seating = readSeating(plan, flags);
  if (seating instanceof Refusal) return refuse(seating);
  const venue =
    flags.url === undefined ? await ownServer(games) : { url: flags.url, key: flags.key };
  let terminal: Terminal | undefined;
  try {
    const match = await sitDown({ ...venue, games }, game, flags, seating);
    terminal = new Terminal();
    await playInTerminal(match, wordsOf(plan.game), terminal);
    if (flags.save !== undefined) await saveExport(flags.save, await match.export());
    if (venue.stop && flags.friend) await terminal.ask('Enter to stop the server> ');
    if (match.fault) warn(match.fault, match);
    return match.fault ? 1 : 0;
  } catch (error) {
    throw error instanceof RollbookError ? new StartupError(printable(error.detail)) : error;
  } finally {
    terminal?.close();
    await venue.stop?.();
  }
}

function refuse({ detail }: Refusal): number {
  console.error(`rollbook play: ${printable(detail)}`);
  return 2;
}

async function ownServer(games: PlayableGame[]): Promise<Venue> {
  say('Starting a throwaway server…');
  return (await import('../throwaway-server.js')).startThrowawayServer(games);
}

async function sitDown(
  { url, key, games }: Venue & { games: PlayableGame[] },
  game: string,
  { name, join, witness: witnesses }: PlayFlags,
  seating: Seating,
): Promise<Match> {
  // Games from files have no types to add.
  const options = { url, key, witnesses, games: games as never[] };
  // The session tells of an unsigned move, in its place among the others.
  const caller = new Rollbook({ ...options, onFault: warn, onUnsignedMove: () => {} });
  // A mistyped address should fail at once, not after every retry.
  const { keyRole } = await new Rollbook({ url, key, retries: 0 }).request('GET /v1/app');
  const player =
    keyRole === null ? caller : await caller.signIn(name ?? (join ? 'Guest' : 'Player'));
  // Only a publishable key may be handed to a friend.
  const shared = keyRole === 'PUBLISHABLE' && key ? shellWord(key) : 'PUBLISHABLE_KEY';
  return seating(player, `rollbook play ${game} --url ${shellWord(url)} --key ${shared}`);
}

function warn(fault: Fault, { faultInWords }: Match): void {
  const verdict = fault.outcome === 'INVALID' ? 'DOES NOT VERIFY' : 'COULD NOT BE CHECKED';
  say('', `THIS MATCH ${verdict}. ${faultInWords}`, ...describeFault(fault), '');
}

function readSeating(plan: Plan, flags: PlayFlags): Seating | Refusal {
  const { url, key, preset, bot, friend, join } = flags;
  if ((url === undefined) !== (key === undefined)) {
    return new Refusal('give both --url and --key, or neither for a server of your own');
  }
  const game = plan.game.id as GameId;
  if (join !== undefined) {
    return url ? joining(game, join) : new Refusal("--join needs the host's --url and --key");
  }
  const level = botLevelShape.safeParse(bot?.trim().toUpperCase() ?? 'CASUAL').data;
  if (!level) return new Refusal('--bot: must be CASUAL or EXPERT');

  return async (player, invitation) => {
    const seatCount = plan.levels.length;
    const match = await player.create(game, { preset, options: plan.options, seatCount });
    await match.join();
    if (friend) {
      const invite = shellWord(`${match.id}:${match.view.inviteCode}`);
      say('Your friend joins with:', '', `  ${invitation} --join ${invite}`, '');
    }
    while (!friend && match.view.status === 'LOBBY') await match.addBot(level);
    return match;
  };
}

function joining(game: GameId, invite: string): Seating {
  const [id = '', inviteCode] = invite.trim().split(':');
  return async (player) => {
    const match = await player.open(id, { inviteCode });
    const { game: actual, diceSource } = match.view;
    if (actual !== game)
      throw new StartupError(printable(`that is a match of ${actual}, not ${game}`));
    if (diceSource === 'PHYSICAL')
      throw new StartupError('that match is played with physical dice');
    await match.join();
    return match;
  };
}
