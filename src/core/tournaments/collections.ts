/** `Map.groupBy`, which Node 20 lacks. Groups come in the order of their first items. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** How often each key has been counted. */
export class Tally<Key> {
  private readonly counts = new Map<Key, number>();

  constructor(keys: Iterable<Key> = []) {
    for (const key of keys) this.add(key);
  }

  add(key: Key, amount = 1): void {
    this.counts.set(key, this.of(key) + amount);
  }

  of(key: Key): number {
    return this.counts.get(key) ?? 0;
  }
}
