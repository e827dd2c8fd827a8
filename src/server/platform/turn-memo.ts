/**
 * Shares a result among all who ask for it in one turn of the event loop, as the watchers of a match
 * do. Kept for longer, thousands of results would only give the garbage collector work.
 */
export class TurnMemo<Key, Value extends object | string> {
  private readonly values = new Map<Key, Value>();

  of(key: Key, make: () => Value): Value {
    if (this.values.size === 0) setImmediate(() => this.values.clear());
    const value = this.values.get(key) ?? make();
    this.values.set(key, value);
    return value;
  }
}
