import { Refusal } from '../../core/kit/refusal.js';
import { clockAction } from '../../core/play/clock.js';
import { start } from '../../core/play/lobby.js';
import type { Draft } from '../matches/draft.js';

/** Far more than any turn takes. Without it, a strategy that goes in circles would hang the node. */
const MAX_MOVES_A_TURN = 10_000;

/** Does what the clock must about a match whose time is up. */
export async function runClock(draft: Draft): Promise<void> {
  if (draft.match.status === 'LOBBY') {
    const starts = draft.record.startsAt && !(start(draft.match, draft.game) instanceof Refusal);
    return draft.do(starts ? { type: 'start' } : { type: 'void', by: 'CLOCK' });
  }
  // The whole turn is one commit, so that a restart never leaves it half played.
  for (;;) {
    if (draft.applied.length > MAX_MOVES_A_TURN) {
      throw new Error(`the casualMove of ${draft.game.id} does not end its turn`);
    }
    const { position, seats } = draft.match;
    const action = clockAction(draft.match, draft.at);
    const player = position && seats[position.turnSeat]?.player;
    if (!action || !player) return;
    if (action === 'REMOVE')
      return draft.do({ type: 'leave', player, reason: 'TIMEOUT', by: 'CLOCK' });
    const { move, input } = draft.game.strategy.casualMove(position);
    await draft.do({ type: 'move', seat: position.turnSeat, by: 'CLOCK', move, input });
  }
}
