import { MAX_NAME_LENGTH } from '../limits.js';
import { nameKey, tidyName } from '../names.js';
import type { EntrantState } from '../state.js';

/** No two entrants share a name, because a results file knows them by nothing else. */
export class NameRegister {
  private readonly byKey: Map<string, string>;
  private readonly lastNumbers = new Map<string, number>();

  constructor(entrants: readonly EntrantState[]) {
    this.byKey = new Map(entrants.map(({ name }) => [nameKey(name), name]));
  }

  holderOf(name: string): string | undefined {
    return this.byKey.get(nameKey(name));
  }

  /** The name itself if it is free, else "Sam (2)". */
  take(wanted: string): string {
    let name = tidyName(wanted) || 'Player';
    const stem = name.slice(0, MAX_NAME_LENGTH - ' (10000)'.length).toWellFormed();
    let number = this.lastNumbers.get(nameKey(stem)) ?? 1;
    while (this.holderOf(name) !== undefined) name = `${stem} (${++number})`;
    this.lastNumbers.set(nameKey(stem), number);
    this.byKey.set(nameKey(name), name);
    return name;
  }
}
