// Gathers a sheet's seats into tables, and makes of byes and absences what they mean.
import { groupBy } from '../../../core/tournaments/collections.js';
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { memoized } from '../formats/cells.js';
import { hasExportHeader, type LaidOutSheet } from '../layout/laid-out-sheet.js';
import type { EntrantRow, FileContents, FileRound, FileTable } from '../results-file.js';
import { quoted, roundInWords } from '../wording.js';
import { isBye } from '../words/cell-words.js';
import type { CellReader, Seat } from './cell-reader.js';
import { entrantRow, type Entry, type SeatEntry } from './entries.js';
import { withBlankTies, withWinner } from './winners.js';

interface Context {
  readonly sheet: LaidOutSheet;
  readonly layout: Layout;
  readonly cellReader: CellReader;
  /** Whether a table with no results at all is a fixture still to be played. */
  readonly hasFixtures: boolean;
}

/** The seats that have one round and label. */
interface Group extends Pick<SeatEntry, 'label' | 'where'> {
  readonly round: FileRound;
  readonly seats: Seat[];
}

interface Sorted {
  readonly groups: readonly Group[];
  readonly entrantRows: EntrantRow[];
  /** The labels of tables that may have lost a seat to a row whose round could not be read. */
  readonly incomplete: ReadonlySet<string | null>;
}

export function gatherTables(entries: Iterable<Entry>, context: Context): FileContents {
  const sorted = sortOut(entries, context.cellReader);
  const emptySeats = emptySeatsAmong(sorted, context);
  const tables: FileTable[] = [];
  const entrantRows = [...sorted.entrantRows];
  for (const group of sorted.groups) {
    const table = tableOf(group, emptySeats, context);
    const { round, label, seats, absent } = table;
    for (const seat of absent) entrantRows.push(entrantRow(seat, 'entered'));

    const [first, second] = seats;
    if (!first) continue;
    const facesEmptySeats = !second && group.seats.some((seat) => emptySeats.has(seat));
    const facesAbsentees = !second && label !== null && absent.length > 0;
    if (facesEmptySeats) entrantRows.push(entrantRow(first, 'bye', { round }));
    else if (facesAbsentees) tables.push(withAbsentForfeiting(table));
    else {
      checkResults(seats, context);
      if (!sorted.incomplete.has(label)) checkSize(group, seats, context.cellReader);
      tables.push(table);
    }
  }
  return { tables, entrantRows };
}

function tableOf(
  { round, label, seats }: Group,
  emptySeats: ReadonlySet<Seat>,
  { sheet, cellReader }: Context,
): FileTable {
  const listed = seats.filter((seat) => !emptySeats.has(seat));
  const where = label === null ? `in ${roundInWords(round)}` : 'at this table';
  cellReader.checkNobodyTwice(listed, where);
  const present = listed.filter(({ word }) => word !== 'absent');
  return {
    round,
    label,
    seats: withWinner(
      hasExportHeader(sheet) ? present : withBlankTies(present),
      sheet,
      sheet.winnerColumn,
      cellReader,
    ),
    absent: listed.filter(({ word }) => word === 'absent'),
  };
}

function withAbsentForfeiting({ round, label, seats, absent }: FileTable): FileTable {
  const forfeits = absent.map((seat): Seat => ({ ...seat, forfeit: true }));
  return { round, label, seats: [...seats, ...forfeits], absent: [] };
}

function sortOut(entries: Iterable<Entry>, cellReader: CellReader): Sorted {
  const groups = new Map<string, Group>();
  const entrantRows: EntrantRow[] = [];
  const incomplete = new Set<string | null>();
  for (const entry of entries) {
    if (!('seat' in entry)) {
      entrantRows.push(entry);
      continue;
    }
    const { seat, round, label, where } = entry;
    if (round === 'missing') cellReader.fault(seat.row, 'The round is missing.');
    if (round === 'missing' || round === 'unreadable') incomplete.add(label);
    else if (label === 'bye') entrantRows.push(entrantRow(seat, 'bye', { round }));
    else {
      const key = `${round.number ?? round.name ?? round.isFinal}\n${label}`;
      const group = groups.get(key) ?? { round, label, where, seats: [] };
      group.seats.push(seat);
      groups.set(key, group);
    }
  }
  return { groups: [...groups.values()], entrantRows, incomplete };
}

/** "BYE" or a name to skip fills an empty seat, if it never scores and is not known as a player. */
function emptySeatsAmong(
  { groups, entrantRows }: Sorted,
  { layout, cellReader: { keyOf } }: Context,
): Set<Seat> {
  const { skipNames = [], keepNames = [] } = layout;
  const skipped = new Set(skipNames.filter(Boolean).map(keyOf));
  const entered = entrantRows.filter(({ kind }) => kind === 'entered').map(({ name }) => name);
  const players = new Set([...keepNames, ...entered].map(keyOf));
  const mayBeEmpty = memoized(
    (name) => (isBye(name) || skipped.has(keyOf(name))) && !players.has(keyOf(name)),
  );
  const named = groups.flatMap(({ seats }) => seats.filter(({ name }) => mayBeEmpty(name)));
  const neverScores = (seats: readonly Seat[]): boolean =>
    seats.every(({ score, place }) => !score && place !== 1);
  return new Set(
    [...groupBy(named, ({ name }) => keyOf(name)).values()].filter(neverScores).flat(),
  );
}

/** Each seat has a result, unless none has yet or all the others gave up. */
function checkResults(seats: readonly Seat[], { cellReader, hasFixtures }: Context): void {
  const blank = seats.filter(
    ({ score, place, word }) =>
      score === null && place === null && (word === undefined || word === 'pending'),
  );
  const isPending =
    blank.length === seats.length && (hasFixtures || blank.every(({ word }) => word));
  const isWalkover = seats.length > 1 && seats.filter(({ forfeit }) => !forfeit).length === 1;
  if (isPending || isWalkover) return;
  const isOneRow = seats[0]?.row === seats[1]?.row;
  for (const { row, name, word } of blank) {
    const who = isOneRow ? quoted(name) : 'The player';
    const advice = word ? ' Pending is only for a whole table.' : '';
    cellReader.fault(row, `${who} has neither a score nor a place.${advice}`);
  }
}

function checkSize(group: Group, seats: readonly Seat[], cellReader: CellReader): void {
  for (const { row, place } of seats) {
    if (seats.length === 1)
      cellReader.fault(row, `Nobody else ${whereIs(group)}: a table needs two.`);
    else if (place !== null && place > seats.length) {
      cellReader.fault(
        row,
        `The place is ${place}, but the table has only ${seats.length} players.`,
      );
    }
  }
}

function whereIs({ round, label, where }: Group): string {
  if (where !== undefined) return where;
  return label === null ? `has a score in ${roundInWords(round)}` : `is at table ${quoted(label)}`;
}
