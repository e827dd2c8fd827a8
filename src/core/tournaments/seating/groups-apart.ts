/**
 * Swaps entrants between tables until no swap would part more group mates. Each trades with the
 * nearest in `ranked` that helps, and each table keeps its strongest, so the seeding holds.
 */
export function withGroupsApart(
  dealt: readonly string[][],
  ranked: readonly string[],
  groups: ReadonlyMap<string, string>,
): string[][] {
  const tables = dealt.map((ids) => [...ids]);
  if (new Set(ranked.map((id) => groups.get(id))).size < 2) return tables;
  const tableOf = new Map(tables.flatMap((table) => table.map((id) => [id, table])));
  const movable = ranked.slice(tables.length);

  /** How many group mates `id` would have in the seat of `holder`. */
  const matesOf = (id: string, holder: string): number => {
    const [group, table = []] = [groups.get(id), tableOf.get(holder)];
    return table.filter((other) => group && other !== holder && groups.get(other) === group).length;
  };
  const trySwap = (a: string, b: string | undefined): boolean => {
    const [here, there] = [tableOf.get(a), tableOf.get(b ?? '')];
    if (b === undefined || !here || !there || here === there) return false;
    if (matesOf(a, b) + matesOf(b, a) >= matesOf(a, a) + matesOf(b, b)) return false;
    here[here.indexOf(a)] = b;
    there[there.indexOf(b)] = a;
    tableOf.set(a, there).set(b, here);
    return true;
  };

  for (let hasSwapped = true; hasSwapped;) {
    hasSwapped = false;
    for (const [at, id] of movable.entries()) {
      if (matesOf(id, id) === 0) continue;
      let step = 1;
      while (
        step < movable.length &&
        !trySwap(id, movable[at + step]) &&
        !trySwap(id, movable[at - step])
      )
        step++;
      hasSwapped ||= step < movable.length;
    }
  }
  return tables;
}
