import type { AnyGame } from '../core/kit/game.js';
import type { GameId } from '../games/catalogue.js';
import { hasCode } from './error.js';
import type { LegalMove, MatchView } from './types.js';

/** Picks one of `view.legalMoves`. `stale` aborts if the match moves on before it has. */
export type Chooser<G extends GameId<Added> = GameId, Added extends AnyGame = never> = (
  view: MatchView<G, Added>,
  stale: AbortSignal,
) => LegalMove<G, Added> | Promise<LegalMove<G, Added>>;

/** What playing needs of a `Match`. */
interface PlayedMatch {
  readonly view: MatchView;
  readonly isMyTurn: boolean;
  readonly hasEnded: boolean;
  watch(listener: (update: { view: MatchView; error: Error | undefined }) => void): () => void;
  move(move: LegalMove): Promise<unknown>;
}

export async function playOut(
  match: PlayedMatch,
  choose: Chooser,
  signal?: AbortSignal,
): Promise<MatchView> {
  let position = { seq: match.view.seq, stale: new AbortController() };
  let refusal: Error | undefined;
  const moveOn = (): void => position.stale.abort();
  const stop = match.watch(({ view, error }) => {
    refusal = error;
    if (error || view.seq > position.seq) moveOn();
  });
  signal?.addEventListener('abort', moveOn);
  try {
    while (!match.hasEnded) {
      signal?.throwIfAborted();
      if (refusal) throw refusal;
      position = { seq: match.view.seq, stale: new AbortController() };
      await playOnce(match, choose, position.stale.signal);
    }
    return match.view;
  } finally {
    signal?.removeEventListener('abort', moveOn);
    stop();
  }
}

/** Ends when the player has moved, or when the match has moved on without them. */
async function playOnce(match: PlayedMatch, choose: Chooser, stale: AbortSignal): Promise<void> {
  const { view, isMyTurn } = match;
  const movedOn = new Promise<null>((resolve) => {
    stale.addEventListener('abort', () => resolve(null));
  });
  const move = await (isMyTurn ? Promise.race([movedOn, choose(view, stale)]) : movedOn);
  if (move === null || stale.aborted || match.view.seq !== view.seq) return;
  await match.move(move).catch((error: unknown) => {
    // A roll that was called is made once its witness is back, or the match is voided.
    const isOvertaken = hasCode(error, 'STALE_SEQ', 'UNAVAILABLE', 'WRONG_STATUS');
    if (!isOvertaken || match.view.seq === view.seq) throw error;
  });
}
