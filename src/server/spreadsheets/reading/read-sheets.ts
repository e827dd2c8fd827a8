import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { nameKey } from '../../../core/tournaments/names.js';
import type { BadRow } from '../file-refusal.js';
import { isEmpty, memoized, type Row } from '../formats/cells.js';
import type { Part } from '../layout/laid-out-sheet.js';
import { type Blocks, blocksOf } from '../layout/rows/blocks.js';
import { type Remarks, remarksOf } from '../layout/rows/remarks.js';
import type { FileContents, NamedRow } from '../results-file.js';
import { unmarkedName } from '../words/cell-words.js';
import { type Body, bodyRows } from './body-rows.js';
import { CellReader } from './cell-reader.js';
import { SheetReader } from './read-rows.js';
import { RoundReader } from './round-reader.js';
import { TableBuilder } from './table-builder.js';
import { TableNumbers } from './table-numbers.js';
import { withWinner } from './winners.js';
import { unplayedTables, withoutUnplayed } from './zero-tables.js';

/** What one sheet came to. */
export interface Reading extends FileContents, Omit<Body, 'rows' | 'headers'> {
  readonly part: Part;
  readonly blocks?: Blocks;
  readonly remarks?: Remarks;
  readonly faults: readonly BadRow[];
}

export function readParts(
  parts: readonly Part[],
  layout: Layout,
): { readings: Reading[]; namedRounds: string[] } {
  const rounds = new RoundReader(layout.dateOrder);
  const whole = parts.map((part) => {
    const cells = new CellReader(
      parts.length > 1 ? part.sheet.name : undefined,
      layout.scoreMarks === 'IGNORE',
    );
    return readPart(part, layout, cells, rounds);
  });
  const named = rounds.namedInOrder();
  const tables = layout.zeroRounds === 'SKIP' ? whole.flatMap((reading) => reading.tables) : [];
  const unplayed = new Set(unplayedTables(tables, named));
  const readings = whole.map((reading) =>
    unplayed.size > 0 ? { ...reading, ...withoutUnplayed(reading, unplayed) } : reading,
  );
  const used = new Set(
    readings.flatMap(({ tables, marks }) => [...tables, ...marks]).map(({ round }) => round?.name),
  );
  return { readings, namedRounds: named.filter((name) => used.has(name)) };
}

function readPart(part: Part, layout: Layout, cells: CellReader, rounds: RoundReader): Reading {
  const { grid } = part;
  if (typeof grid === 'string') {
    cells.fault(Math.max(1, part.headerRow), grid);
    return { part, faults: cells.faults, tables: [], marks: [], totals: [], skipped: new Set() };
  }
  const blocks = blocksOf(part, grid, layout);
  const separate = layout.blocks === 'SEPARATE' ? blocks : undefined;
  const remarks = remarksOf(part, grid, layout);
  const asides = new Set([...blocks.titles, ...remarks.footnotes]);
  const body = bodyRows(part, grid, asides, layout.skipNames ?? []);
  const hasFixtures = grid.shape !== 'LONG' || isWeekToCome(part, body);
  const tables = new TableBuilder(cells, hasFixtures, (seats) =>
    grid.winner === undefined
      ? seats
      : withWinner(seats, part.sheet, grid.winner, cells.fault.bind(cells)),
  );
  const numbers = new TableNumbers(part, grid.opponents, separate);
  new SheetReader(part, grid, cells, rounds, tables, numbers, layout.times === 'TABLES').read(body);
  const contents = withoutMarks(tables.finish(layout.keepNames ?? []), layout.markedNames ?? []);
  return {
    part,
    blocks,
    remarks,
    faults: cells.faults,
    totals: body.totals,
    skipped: body.skipped,
    ...contents,
  };
}

/** A round's own sheet, on which the names are filled in and no result is yet. */
function isWeekToCome({ round, roles }: Part, { rows }: Body): boolean {
  const isBlank = (cells: Row): boolean =>
    roles.every((role, column) => (role !== 'SCORE' && role !== 'PLACE') || isEmpty(cells[column]));
  return round !== undefined && rows.every(([, cells]) => isBlank(cells));
}

function withoutMarks(contents: FileContents, markedNames: readonly string[]): FileContents {
  if (markedNames.length === 0) return contents;
  const marked = new Set(markedNames.map(nameKey));
  const isMarked = memoized((name) => marked.has(nameKey(String(name))));
  const unmarked = <Named extends NamedRow>(named: Named): Named =>
    isMarked(named.name) ? { ...named, name: unmarkedName(named.name) } : named;
  return {
    tables: contents.tables.map((table) => ({
      ...table,
      seats: table.seats.map(unmarked),
      absent: table.absent.map(unmarked),
    })),
    marks: contents.marks.map(unmarked),
  };
}
