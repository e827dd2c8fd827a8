import { seatOf } from '../../core/play/match.js';
import type { Plan } from '../matches/match-writer.js';
import { seedHashOf } from '../matches/match.inputs.js';

/** Asking again is harmless: a player who has the seat is shown the match as it stands. */
export function takeSeat(player: string, { seed, key }: { seed?: string; key?: string }): Plan {
  return async (draft) => {
    if (seatOf(draft.match, player) !== undefined) return;
    draft.checkRoom();
    await draft.do({ type: 'join', player, seedHash: seedHashOf(seed), bot: null, key });
  };
}
