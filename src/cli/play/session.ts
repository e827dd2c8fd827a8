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
import { entryInWords, moveInWords, resultInWords, tableInWords } from './words.js';

const HELP =
  'Type a move by its number or its words (r for roll, k 15 for keep 1-5), hint, or quit.\n' +
  'A ✓ means that this computer worked the roll out again from the commitment and the seeds.';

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
  const narrate = (): void => {
    const { entries, view, verifiedRolls } = match;
    if (entries.length > shown) terminal.breakLine();
    say(...entries.slice(shown).map((entry) => entryInWords(entry, view, words, verifiedRolls)));
    shown = entries.length;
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
  }
  narrate();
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
