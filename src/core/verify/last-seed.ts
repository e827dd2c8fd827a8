// Whoever makes the last change to the seating, and knows the server's secret, can choose the dice.
import type { NameOf } from './explain.js';
import type { GoodLog, SavedFindings } from './verify-saved.js';

export interface LastSeed {
  /** Who made the last change to the seating. */
  player: string;
  /** Whether that was a join with a seed that you saved; null if you gave none to check. */
  isYours: boolean | null;
  /** It was, you held the receipt for the entry before it, and no seed of yours was turned down. */
  nobodyChose: boolean;
  message: string;
}

const WITNESSED =
  'Nobody could choose the dice if one of the witnesses is independent. If none is, it comes down to the seeds.';

/** Null unless play began with server dice, and somebody had joined. */
export function lastSeedOf(
  { match, lobby }: GoodLog,
  { seedHashes, receipts }: SavedFindings,
  refusedSeeds: number,
  nameOf: NameOf,
): LastSeed | null {
  const last = lobby.at(-1);
  if (match.mix === null || !last) return null;
  const seedHash = last.type === 'joined' ? last.seedHash : null;
  const isYours = seedHashes.length > 0 ? seedHashes.some((hash) => hash === seedHash) : null;
  const heldReceipt = receipts.some(({ seq }) => seq === last.seq - 1);
  const found = (message: string, nobodyChose = false): LastSeed => ({
    player: last.player,
    isYours,
    nobodyChose,
    message: match.setup.witnesses && !nobodyChose ? `${WITNESSED} ${message}` : message,
  });

  if (!isYours) {
    const name = nameOf(last.player);
    const deed = last.type === 'left' ? 'left the lobby' : seedHash ? 'gave a seed' : 'joined';
    const risk = `If the operator was helping ${name}, the two could have chosen among sets of dice, and no log would show it.`;
    return found(
      isYours === null
        ? `${name} was the last to change the seating. ${risk} To see whether that was you, give your seed.`
        : `Your seed did not come last: ${name} ${deed} after you. ${risk} To rule that out, be the last to join.`,
    );
  }
  if (refusedSeeds > 0) {
    return found(
      `Your seed came last, but the server first turned down ${refusedSeeds} of your seeds. That happens when others join at the same moment, but it also let the operator see ${refusedSeeds + 1} sets of dice.`,
    );
  }
  return heldReceipt
    ? found(
        'Your seed came last, after a receipt that shows the dice were already fixed. If the seed was fresh and random, nobody chose the dice.',
        true,
      )
    : found(
        'Your seed came last, so no other player could choose the dice. Only the receipt from just before you joined would show that the operator could not, and a quick match gives none.',
      );
}
