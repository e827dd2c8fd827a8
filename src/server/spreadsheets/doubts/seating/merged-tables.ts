import { groupBy } from '../../../../core/tournaments/collections.js';
import { type Cell, cellAt, plainText, wholeNumberIn } from '../../formats/cells.js';
import { besideEachRound } from '../../layout/columns/loose-columns.js';
import { guessedAs, type LaidOutSheet } from '../../layout/laid-out-sheet.js';
import { hasRole } from '../../layout/roles.js';
import { most } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';
import { type FileTable, seatsAt } from '../../results-file.js';
import { columnInWords } from '../../wording.js';
import { isDate, isTimeOfDay } from '../../words/dates.js';
import { headingOf, isAside, type Topic } from '../../words/headings.js';
import { HINTS } from '../../words/hints.js';
import { ask, type Correction, firstFound, type Question } from '../question.js';

/** Each try goes through all the rows. */
const MOST_COLUMNS_TRIED = 30;

/** What an ignored column may be about, if it is to tell tables apart. */
const PARTING_TOPICS: Partial<Record<LaidOutSheet['shape'], readonly Topic[]>> = {
  SEAT_ROWS: ['round', 'table', 'game', 'date', 'group'],
  PLAYER_ROWS: ['table', 'group'],
};

/**
 * An ignored column, by which what was read as one table falls into several.
 *
 *     Division,Player,Week 1
 *     A,Ada,90
 *     A,Bo,80
 *     B,Cy,70
 *     B,Di,60
 */
export function doubtMergedTables({
  sheet,
  tables,
  faults,
}: Reading): Question | Correction | undefined {
  const { shape, roundColumn, given } = sheet;
  if (shape === 'UNKNOWN') return undefined;
  const isUnseated = shape === 'SEAT_ROWS' && !hasRole(sheet, 'TABLE', 'OPPONENT');
  const isCrowded = shape === 'SEAT_ROWS' && faults.length > 0 && most(tables, seatsOneTwice);
  return firstFound(guessedAs(sheet, 'IGNORED').slice(0, MOST_COLUMNS_TRIED), (column) => {
    const topic = topicOf(sheet, column);
    const isPartingTopic = topic && PARTING_TOPICS[shape]?.includes(topic);
    const mayPart =
      isPartingTopic || isCrowded || (isUnseated && mayNameTables(sheet, column, tables));
    if (!mayPart) return undefined;
    const split = splitBy(sheet, column, tables);
    if (split.length === 0) return undefined;

    // By a week or a date, that column is the round, and the guessed one helps to name the table.
    const holdsRounds =
      (topic === 'date' || topic === 'round') && !given.columns?.includes('ROUND');
    const apart = holdsRounds
      ? { ROUND: [column], TABLE: roundColumn === undefined ? [] : [roundColumn] }
      : { TABLE: [column] };

    if (holdsRounds && areReused(tables, split)) return { certain: { columns: apart } };
    return ask(
      `Players who would count as one table differ in the column ${columnInWords(sheet.headings, column)}. Did they play each other?`,
      {
        'No, they are separate tables': { columns: apart },
        'Yes, ignore that column': { columns: { IGNORED: [column] } },
      },
      split[0]?.seats[0]?.row,
    );
  });
}

/** Beyond the usual headings, a word in a longer one will do, and dates and times are known under any. */
function topicOf(sheet: LaidOutSheet, column: number): Topic | undefined {
  const { topic, figure, text, round } = headingOf(sheet.headings[column]);
  if (topic) return topic;
  if (figure === 'table' && !HINTS.score.test(text)) return 'table';
  const first = plainText(cellAt(sheet, sheet.headerRow + 1, column));
  if (isDate(first)) return 'date';
  if (round?.kind === 'stage') return 'group';
  // A time beside each round is that round's table, which has a question of its own.
  if (isTimeOfDay(first) && !besideEachRound(sheet).flat().includes(column)) return 'group';
  return HINTS.whichRound.test(text) ? 'round' : undefined;
}

function mayNameTables(sheet: LaidOutSheet, column: number, tables: readonly FileTable[]): boolean {
  if (isAside(headingOf(sheet.headings[column]))) return false;
  return movesPlayers(sheet, column, tables) || countsUpInEach(sheet, column, tables);
}

/** 1, 1, 2, 2, 3, 3 down the rows of every round. */
function countsUpInEach(
  sheet: LaidOutSheet,
  column: number,
  tables: readonly FileTable[],
): boolean {
  return tables.every(({ seats }) => {
    const numbers = seats.flatMap(({ row }) => wholeNumberIn(cellAt(sheet, row, column)) ?? []);
    return [...new Set(numbers)].every((number, nth) => number === nth + 1) && numbers.length > 0;
  });
}

/** Words that change for one player, as a room does and a club does not. */
function movesPlayers(sheet: LaidOutSheet, column: number, tables: readonly FileTable[]): boolean {
  const first = new Map<string, Cell>();
  return seatsAt(tables).some(({ name, row }) => {
    const cell = cellAt(sheet, row, column);
    if (!/^\p{L}/u.test(String(cell))) return false;
    if (!first.has(name)) first.set(name, cell);
    return first.get(name) !== cell;
  });
}

/** Most tables come again, and some would seat a player twice. A table or two may just be resent. */
function areReused(tables: readonly FileTable[], split: readonly FileTable[]): boolean {
  return split.filter(seatsOneTwice).length > 1 && split.length * 2 > tables.length;
}

function seatsOneTwice({ seats }: FileTable): boolean {
  return new Set(seats.map(({ name }) => name)).size < seats.length;
}

/** The tables that the column splits, provided that it leaves nobody alone anywhere. */
export function splitBy(
  sheet: LaidOutSheet,
  column: number,
  tables: readonly FileTable[],
): FileTable[] {
  // An empty cell repeats the one above it.
  const values: string[] = [];
  for (const cells of sheet.rows) values.push(plainText(cells[column]) || (values.at(-1) ?? ''));
  const split = tables
    .map((table) => ({
      table,
      parts: [...groupBy(table.seats, ({ row }) => values[row - 1]).values()],
    }))
    .filter(({ parts }) => parts.length > 1);
  const leavesOneAlone = split.some(({ parts }) => parts.some(({ length }) => length < 2));
  return leavesOneAlone ? [] : split.map(({ table }) => table);
}
