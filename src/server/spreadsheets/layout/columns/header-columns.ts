import { groupBy } from '../../../../core/tournaments/collections.js';
import type { Role } from '../../../../core/tournaments/layout.shapes.js';
import { type Cell, numbersIn, type Row, valuesIn } from '../../formats/cells.js';
import { isLargeScore, most } from '../../numbers.js';
import { isPlainlyPlace, isResult } from '../../words/cell-words.js';
import { type Heading, headingOf, type Topic } from '../../words/headings.js';
import { withStageTables } from '../../words/stage-tables.js';

export interface Column extends Heading {
  readonly index: number;
}

/** A row that may be a header, some rows below it, and the roles given to its columns so far. */
export class HeaderColumns {
  readonly all: readonly Column[];
  readonly roles: Role[];
  /** Asked about once for each column, and a header may have thousands. */
  private readonly byTopic: Map<Column['topic'], Column[]>;

  constructor(
    headings: Row,
    readonly sample: readonly Row[],
  ) {
    const mayHoldTables = (column: number): boolean =>
      !most(numbersIn(sample, column), isLargeScore);
    this.all = withStageTables(headings.map(headingOf), mayHoldTables).map((heading, index) => ({
      ...heading,
      index,
    }));
    this.roles = headings.map(() => 'IGNORED');
    this.byTopic = groupBy(this.all, ({ topic }) => topic);
  }

  /** The columns with the best heading for a topic. More than one means that it stands twice. */
  about(topic: Topic): Column[] {
    const columns = this.byTopic.get(topic) ?? [];
    const best = Math.min(...columns.map(({ preference }) => preference));
    return columns.filter(({ preference }) => preference === best);
  }

  has(topic: Topic): boolean {
    return this.byTopic.has(topic);
  }

  get hasTable(): boolean {
    return this.has('table') || this.has('game');
  }

  assign(role: Role, columns: readonly Column[]): void {
    for (const { index } of columns) this.roles[index] = role;
  }

  isFree({ index }: Column): boolean {
    return this.roles[index] === 'IGNORED';
  }

  values({ index }: Column): Cell[] {
    return valuesIn(this.sample, index);
  }

  holdsResults(column: Column): boolean {
    return this.mostly(column, isResult);
  }

  holdsPlaces(column: Column): boolean {
    return this.mostly(column, isPlainlyPlace);
  }

  holdsNames(column: Column): boolean {
    return this.mostly(column, (cell) => /\p{L}/u.test(String(cell)) && !isResult(cell));
  }

  /** A repeated header, a total or a typo does not change what a column is. */
  mostly(column: Column, test: (cell: Cell) => boolean): boolean {
    return most(this.values(column), test);
  }
}
