// One person's side of a match, in a terminal.
import {
  type GameWords,
  type LegalMove,
  type Match,
  type MatchView,
  RollbookError,
} from '../../client/index.js';
import { Refusal } from '../../core/kit/refusal.js';
import { printable } from '../../core/log/printable.js';
import { counted } from '../text.js';
import { menuOf, readMove } from './menu.js';
import type { Terminal } from './terminal.js';
import { entryInWords, moveInWords, resultInWords, tableInWords, waitInWords } from './words.js';

const HELP =
  'Type a move by its number or its words (r for roll, k 15 for keep 1-5), hint, or quit.\n' +
  'A ✓ means that this computer worked the roll out again from the commitment and the seeds.';
const UNSIGNED = 'A MOVE WAS MADE IN YOUR NAME, and this computer did not sign it.';
const STALL_MS = 1500;

class Quit extends Error {}

/** Whatever came from a server is shown as text, and cannot steer the terminal. */
export function say(...lines: string[]): void {
  for (const line of lines) console.log(printable(line));
}

/** Plays until the match ends or the person leaves it. */
export async function playInTerminal(
  match: Match,
  words: GameWords,
  terminal: Terminal,
): Promise<void> {
  let shown = 0;
  let stall: NodeJS.Timeout | undefined;
  const narrate = (): void => {
    const { entries, view, verifiedRolls, unsignedMoves } = match;
    // A call is nearly always followed at once by its roll, which says it all.
    const told = entries.slice(shown).filter(({ type }) => type !== 'called');
    if (told.length > 0) terminal.breakLine();
    for (const entry of told) say(entryInWords(entry, view, words, verifiedRolls));
    if (unsignedMoves.some(({ seq }) => seq >= shown)) say(UNSIGNED);
    if (entries.length === shown) return;
    shown = entries.length;
    clearTimeout(stall);
    if (view.awaitingWitness) stall = setTimeout(() => say(waitInWords(view)), STALL_MS);
  };
  console.log(`${HELP}\n`);
  narrate();
  let connection = 'LIVE';
  const stop = match.watch((update) => {
    narrate();
    if (update.connection === 'CONNECTING' && connection === 'LIVE') say('Reconnecting…');
    connection = update.connection;
  });
  const quit = new AbortController();
  void terminal.interrupted.then(() => quit.abort(new Quit()));
  try {
    await match.play(
      (view, stale) => {
        narrate();
        say('', ...tableInWords(view, words).filter(Boolean));
        return choose(match, view, terminal, stale);
      },
      { signal: quit.signal },
    );
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
    await leave(match);
  } finally {
    stop();
    narrate();
    clearTimeout(stall);
  }
  if (match.hasEnded) say('', ...resultInWords(match.view));
  if (match.fault) return;
  say('', `${counted(match.verifiedRolls, 'roll')} verified on this computer.`);
}

/** Resigns, so that nobody is left waiting. A seat that has its place already need not. */
async function leave(match: Match): Promise<void> {
  await match.resign().catch((error: unknown) => {
    if (!(error instanceof RollbookError && error.code === 'WRONG_STATUS')) throw error;
  });
}

async function choose(
  match: Match,
  view: MatchView,
  terminal: Terminal,
  stale: AbortSignal,
): Promise<LegalMove> {
  const moves: LegalMove[] = view.legalMoves;
  const [only] = moves.length === 1 ? moves : [];
  if (!only) say(...menuOf(moves));
  for (;;) {
    const typed = await terminal.ask(
      only ? `Enter to ${moveInWords(only)}> ` : 'Your move> ',
      stale,
    );
    if (typed === null || /^\s*(q|quit|resign)\s*$/i.test(typed)) throw new Quit();
    const wantsHint = /^\s*(\?|h|hint)\s*$/i.test(typed);
    const move = wantsHint ? await hint(match) : readMove(typed, moves);
    if (!(move instanceof Refusal)) return move;
    say(move.detail);
  }
}

async function hint(match: Match): Promise<Refusal> {
  try {
    const best = (await match.advice()).moves.find((move) => move.best);
    return new Refusal(best ? `The expert would ${moveInWords(best)}.` : 'There is no hint.');
  } catch (error) {
    if (!(error instanceof RollbookError)) throw error;
    return new Refusal(`There is no hint: ${error.detail}.`);
  }
}
