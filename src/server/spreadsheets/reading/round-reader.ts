import { MAX_ROUNDS } from '../../../core/tournaments/limits.js';
import { type Cell, memoized } from '../formats/cells.js';
import type { FileRound } from '../results-file.js';
import { quoted } from '../wording.js';
import { byDate, type DateOrder, type Day, dayIn, dayInWords } from '../words/dates.js';
import { mayBeFinalName, type RoundName, roundNameOf } from '../words/rounds.js';
import type { CellReader } from './cell-reader.js';

export const NO_ROUND: FileRound = { number: null, isFinal: false };

/** Reads the rounds of a whole file. It gives one object for each, however that is written. */
export class RoundReader {
  private readonly rounds = new Map<string, FileRound>();
  private readonly dates: { name: string; day: Day }[] = [];
  private readonly stages: { name: string; order: number }[] = [];
  readonly nameOf = memoized(roundNameOf);

  constructor(
    private readonly daysOfPlay: ReadonlyMap<string, Day>,
    private readonly dateOrder: DateOrder = 'DAY_FIRST',
  ) {}

  get count(): number {
    return this.rounds.size;
  }

  /** Undefined after a fault. `cell` is how the file wrote it. */
  read(
    cellReader: CellReader,
    row: number,
    cell: Cell,
    name: RoundName | undefined,
  ): FileRound | undefined {
    if (name?.kind === 'final') return this.once('final', { number: null, isFinal: true });
    if (name?.kind === 'number') {
      const number = cellReader.within(row, cell, 'The round', name.number, 1, MAX_ROUNDS);
      const { isFinal } = name;
      return number === null ? undefined : this.once(`${number} ${isFinal}`, { number, isFinal });
    }
    const day = name?.kind === 'date' ? this.dayOf(name.text) : undefined;
    if (day) return this.named(dayInWords(day), (text) => this.dates.push({ name: text, day }));
    if (name && name.kind !== 'date') {
      return this.named(name.text, (text) =>
        this.stages.push({ name: text, order: this.orderOf(name) }),
      );
    }
    const order = this.dateOrder === 'DAY_FIRST' ? 'day' : 'month';
    const wanted = name
      ? `a date with the ${order} first`
      : 'a number, a date or a name such as Semi-final';
    cellReader.fault(row, `The round ${quoted(cell)} is not ${wanted}.`);
    return undefined;
  }

  /** Dates by the calendar, then names: as the file has them, but heats before semi-finals. */
  namedInOrder(): string[] {
    const stages = this.stages.toSorted((a, b) => a.order - b.order);
    return [...byDate(this.dates), ...stages].map(({ name }) => name);
  }

  private dayOf(date: string): Day | undefined {
    const day = dayIn(date, this.dateOrder);
    return day && (this.daysOfPlay.get(dayInWords(day)) ?? day);
  }

  /** An unknown name stays after the one that the file has before it. */
  private orderOf(name: RoundName): number {
    if (name.kind === 'stage') return name.order;
    return mayBeFinalName(name.text) ? Number.MAX_SAFE_INTEGER : (this.stages.at(-1)?.order ?? -1);
  }

  private named(name: string, onFirst: (name: string) => void): FileRound {
    if (!this.rounds.has(`"${name}`)) onFirst(name);
    return this.once(`"${name}`, { number: null, isFinal: false, name });
  }

  private once(key: string, round: FileRound): FileRound {
    if (!this.rounds.has(key)) this.rounds.set(key, round);
    return this.rounds.get(key) ?? round;
  }
}
