/** Who sits where: each table in playing order. */
export interface Draw {
  readonly tables: string[][];
  readonly byes: string[];
}

/**
 * Deals entrants, strongest first, to as few tables as `tableSize` allows. The deal goes there and
 * back, so tables are evenly strong, and the strongest get the smaller ones.
 */
export function deal<Id>(ids: readonly Id[], tableSize: number): Id[][] {
  const count = Math.ceil(ids.length / tableSize);
  const tables = Array.from({ length: count }, (): Id[] => []);
  ids.forEach((id, index) => {
    const row = Math.floor(index / count);
    const goesBack = row % 2 === 1 || (row + 1) * count > ids.length;
    tables[goesBack ? count - 1 - (index % count) : index % count]?.push(id);
  });
  return tables;
}
