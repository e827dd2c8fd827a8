import type { Entry } from 'rollbook/client';
import { undoneAmong } from '../../log/entry-words.js';

/** The faces that were kept through the latest move, if that was a roll. A game's state forgets them. */
export function keptThroughRoll(entries: readonly Entry[]): readonly number[] {
  const undone = undoneAmong(entries);
  const [keep, roll] = entries
    .filter((entry) => entry.type === 'move')
    .filter(({ seq }) => !undone.has(seq))
    .slice(-2);
  return keep?.move === 'keep' && roll?.move === 'roll'
    ? (keep.input as { dice: number[] }).dice
    : [];
}
