// A row for each player: Player, Week 1, Week 2.
import { cellIn, isEmpty, type Row } from '../../formats/cells.js';
import { hasRowRounds } from '../../layout/laid-out-sheet.js';
import { nameIn } from '../../layout/row-names.js';
import type { SlotRounds } from '../../layout/rows/later-headers.js';
import type { Slot } from '../../layout/slots.js';
import type { NamedRow } from '../../results-file.js';
import { quoted } from '../../wording.js';
import { isBye, wordIn } from '../../words/cell-words.js';
import { entrantRow, type Entry, type RoundOfRow } from '../entries.js';
import { NO_ROUND } from '../round-reader.js';
import type { RowCursor } from '../row-cursor.js';
import { gameInWords } from '../table-labels.js';
import { hasResult, headingOver, seatAmongOthers } from './slot-cells.js';

/** One round's columns, under the header in force. */
interface RoundColumns {
  readonly slot: Slot;
  readonly headings: Row;
  readonly round: RoundOfRow;
  readonly time?: string;
}

export function* readPlayerRows(cursor: RowCursor): Generator<Entry> {
  const { sheet, cellReader } = cursor;
  const firstRounds = sheet.slots.map(({ round }) => round);
  let rounds = readHeader(cursor, Math.max(1, sheet.headerRow), sheet.headings, firstRounds);
  const isListedOnce = !hasRowRounds(sheet);
  const listed: NamedRow[] = [];
  const endList = (): void => cellReader.checkNobodyTwice(listed.splice(0), 'listed');

  for (const [row, cells] of cursor.rows()) {
    const laterRounds = sheet.laterHeaders.get(row);
    if (laterRounds) {
      const [before] = rounds;
      rounds = readHeader(cursor, row, cells, laterRounds);
      // Under other rounds, the players are listed afresh.
      if (rounds[0]?.round !== before?.round) endList();
      continue;
    }
    cursor.moveTo(row, cells);
    const entries = rounds.flatMap((columns) => entryIn(cursor, row, cells, columns) ?? []);
    yield* entries;

    const name = nameIn(cells, sheet.slots[0]?.nameColumns ?? []);
    if (isEmpty(name) || isBye(name)) continue;
    const player = cellReader.named(row, name);
    if (entries.length === 0) yield entrantRow(player, 'entered');
    if (isListedOnce) listed.push(player);
  }
  endList();
}

function readHeader(
  cursor: RowCursor,
  row: number,
  headings: Row,
  names: SlotRounds,
): RoundColumns[] {
  const { sheet, cellReader, rounds } = cursor;
  return sheet.slots.flatMap((slot, nth): RoundColumns | [] => {
    const [name, heading] = [names[nth], headingOver(slot, headings)];
    // A shorter block has its totals where the first has a round.
    if (!name) return isEmpty(heading) ? { slot, headings, round: 'missing' } : [];
    const round = rounds.read(cellReader, row, heading, name) ?? 'unreadable';
    return { slot, headings, round, time: cursor.timeOf(name.text) };
  });
}

function entryIn(
  cursor: RowCursor,
  row: number,
  cells: Row,
  { slot, headings, round, time }: RoundColumns,
): Entry | undefined {
  const { sheet, cellReader } = cursor;
  const table = cellIn(cells, slot.table);
  const hasTable = !isEmpty(table) && wordIn(table) !== 'absent';
  if (!hasTable && !hasResult(slot, cells)) return undefined;

  const seat = seatAmongOthers(cellReader, row, slot, cells, headings);
  if (!hasTable && slot.table !== undefined && seat.word !== 'bye') {
    // Rounds to come are often filled with 0.
    const isUnplayed = seat.word === 'absent' || (seat.score === 0 && seat.place === null);
    if (isUnplayed) return entrantRow(seat, 'entered');
    cellReader.fault(row, `Under ${quoted(sheet.headings[slot.table])}, the table is missing.`);
    return { seat, round: 'unreadable', label: null };
  }
  const label = hasTable ? cellReader.label(row, table) : cursor.label;
  const where =
    label === null ? `has a score under ${quoted(headingOver(slot, headings))}` : undefined;
  const { opponents, game } = slot;
  if (cursor.round === NO_ROUND || typeof round === 'string')
    return { seat, round, time, game, label, where, opponents };
  // The row has a round, and each column is a game of it.
  const ofColumn = [gameInWords(round), game].filter(Boolean).join('-');
  return { seat, round: cursor.round, time: cursor.time, game: ofColumn, label, where, opponents };
}
