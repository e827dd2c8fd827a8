import { MAX_SEATS } from '../../kit/shapes.js';
import { Tally } from '../collections.js';
import type { Round } from '../model.js';

/** What earlier rounds mean for the next. It goes by who was seated, with a result or without. */
export class History {
  readonly starts = new Tally<string>();
  readonly tablesSat = new Tally<string>();
  readonly byes = new Tally<string>();
  roundCount = 0;
  private readonly startsAgainst = new Tally<string>();
  private readonly meetings = new Map<string, Map<string, number>>();

  constructor(rounds: readonly Round[]) {
    for (const { tables, byes } of rounds) {
      this.addRound(
        tables.map(({ entrantIds }) => entrantIds),
        byes,
      );
    }
  }

  addRound(tables: readonly (readonly string[])[], byes: readonly string[]): void {
    this.roundCount++;
    for (const id of byes) this.byes.add(id);
    for (const entrantIds of tables) this.addTable(entrantIds);
  }

  /** How often the entrant has sat with each of its opponents. */
  opponentsOf(id: string): ReadonlyMap<string, number> {
    return this.meetings.get(id) ?? new Map();
  }

  timesMet(a: string, b: string): number {
    return this.meetings.get(a)?.get(b) ?? 0;
  }

  /** Its chances to score. */
  chancesOf(id: string): number {
    return this.tablesSat.of(id) + this.byes.of(id);
  }

  roundsMissed(id: string): number {
    return this.roundCount - this.chancesOf(id);
  }

  /** Times that it went first, less times that it did not. */
  startBalance(id: string): number {
    return 2 * this.starts.of(id) - this.tablesSat.of(id);
  }

  /** A return match is started by the other one; any other by whoever is more owed a start. */
  inPlayingOrder(pair: readonly string[]): string[] {
    const lead = (a: string, b: string): number => this.startsAgainst.of(`${a} ${b}`);
    return pair.toSorted(
      (a, b) => lead(a, b) - lead(b, a) || this.startBalance(a) - this.startBalance(b),
    );
  }

  /** Those most owed a start come first; otherwise the order stays. */
  byClaimToStart(ids: readonly string[]): string[] {
    const { starts, tablesSat } = this;
    return ids.toSorted((a, b) => starts.of(a) - starts.of(b) || tablesSat.of(b) - tablesSat.of(a));
  }

  /** Those with the fewest byes come first; otherwise the order stays. */
  byClaimToBye(ids: readonly string[]): string[] {
    return ids.toSorted((a, b) => this.byes.of(a) - this.byes.of(b));
  }

  private addTable(ids: readonly string[]): void {
    if (ids.length === 2) this.startsAgainst.add(ids.join(' '));
    // A larger one is a column of a score sheet: those people never shared a table.
    const isRealTable = ids.length <= MAX_SEATS;
    for (const id of ids) {
      this.tablesSat.add(id);
      if (!isRealTable) continue;
      if (id === ids[0]) this.starts.add(id);
      const opponents = this.meetings.get(id) ?? new Map<string, number>();
      this.meetings.set(id, opponents);
      for (const other of ids) {
        if (other !== id) opponents.set(other, (opponents.get(other) ?? 0) + 1);
      }
    }
  }
}
