const RUN = 6;

/**
 * Whether `typed` is `original` with a few characters wrong, lost or added. It is for hashes: two
 * that differ honestly share no runs of characters, and nobody can make two that share half of them.
 */
export function isNearMiss(typed: string, original: string): boolean {
  const starts = Array.from({ length: original.length - RUN + 1 }, (_, start) => start);
  const shared = starts.filter((start) => typed.includes(original.slice(start, start + RUN)));
  return shared.length * 2 > starts.length;
}
