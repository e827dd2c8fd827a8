import type { MatchState } from '../../core/play/match.js';
import type { MatchStore } from '../matches/storage/match-store.js';
import type { Transaction } from '../platform/database/database.js';

const ENTRIES_A_READ = 100;

/**
 * Whether a match ended by leaving before every seat had moved. What the clock played for a seat is
 * no move of its own, and a result that a referee has amended stands as it is.
 */
export async function isWalkover(
  store: MatchStore,
  tx: Transaction,
  { id, status, endReason, amendment, seats, head }: MatchState,
): Promise<boolean> {
  if (status !== 'FINISHED' || endReason !== 'OTHERS_LEFT' || amendment !== null) return false;
  const unmoved = new Set(seats.keys());
  // The first round settles it, so the rest of the log is not read.
  for (let after = 0; after < head.seq; after += ENTRIES_A_READ) {
    const range = { after, through: after + ENTRIES_A_READ };
    for (const entry of await store.readableEntries(id, range, tx)) {
      if (entry.type === 'left' && entry.seat !== null && unmoved.has(entry.seat)) return true;
      if (entry.type === 'move' && entry.by !== 'CLOCK') unmoved.delete(entry.seat);
      if (unmoved.size === 0) return false;
    }
  }
  return true;
}
