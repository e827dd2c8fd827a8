import { groupBy } from '../../../../core/tournaments/collections.js';
import type { Role } from '../../../../core/tournaments/layout.shapes.js';
import { cellAt, memoized, valuesIn, wholeNumberIn } from '../../formats/cells.js';
import { bodyOf, guessedAs, type LaidOutSheet } from '../../layout/laid-out-sheet.js';
import { hasRole, PLACE_ROLES } from '../../layout/roles.js';
import type { Reading } from '../../reading/read-sheets.js';
import { withWinner } from '../../reading/winners.js';
import type { FileSeat, FileTable } from '../../results-file.js';
import { columnInWords } from '../../wording.js';
import { isPlainlyPlace, placeIn } from '../../words/cell-words.js';
import { headingOf, isAside } from '../../words/headings.js';
import { HINTS } from '../../words/hints.js';
import { ask, firstFound, type Question } from '../question.js';
import { runsAgainstScores, USUAL_SHARE_OVERTURNED } from './against-scores.js';

const ROWS_GLANCED_AT = 1_000;

/** Ignored columns that would have this role, and a table at which they give another order. */
interface Overturn {
  readonly role: Role;
  readonly columns: readonly number[];
  readonly table: FileTable;
}

/**
 * An ignored column, such as Finish or Winner, that gives another order than the scores do.
 *
 *     Table,Player,Score,Finish
 *     1,Ada,70,2
 *     1,Bo,70,1
 */
export function doubtWinnerColumn(reading: Reading): Question | undefined {
  const { sheet } = reading;
  if (sheet.shape === 'UNKNOWN' || hasRole(sheet, ...PLACE_ROLES, 'WINNER')) return undefined;
  const found =
    sheet.shape === 'PLAYER_ROWS' ? overturnOfARound(reading) : overturnOfATable(reading);
  if (!found) return undefined;
  const { role, columns, table } = found;
  return ask(
    `The column ${columnInWords(sheet.headings, columns[0] ?? 0)} seems to give a winner that the scores do not. Does it say who won?`,
    {
      'Yes, go by that column': { columns: { [role]: columns } },
      'No, go by the scores': { columns: { IGNORED: columns } },
    },
    table.seats[0]?.row,
  );
}

/** "Week 1 finish", "Week 2 finish" and so on. */
function overturnOfARound({ sheet, tables }: Reading): Overturn | undefined {
  const finishes = guessedAs(sheet, 'IGNORED').flatMap((column) => {
    const { text, round } = headingOf(sheet.headings[column]);
    return HINTS.finish.test(text) && round?.kind === 'number'
      ? { column, number: round.number }
      : [];
  });
  const table = firstFound(finishes, ({ column, number }) =>
    overturnedByPlaces(
      sheet,
      column,
      tables.filter(({ round }) => round.number === number),
    ),
  );
  return table && { role: 'ROUND_PLACE', columns: finishes.map(({ column }) => column), table };
}

function overturnOfATable({ sheet, tables }: Reading): Overturn | undefined {
  const mayHoldPlaces = sheet.shape === 'SEAT_ROWS';
  return firstFound(guessedAs(sheet, 'IGNORED'), (column): Overturn | undefined => {
    const byPlaces = mayHoldPlaces ? overturnedByPlaces(sheet, column, tables) : undefined;
    const table = byPlaces ?? overturnedByWinner(sheet, column, tables);
    return table && { role: byPlaces ? 'PLACE' : 'WINNER', columns: [column], table };
  });
}

function overturnedByWinner(
  sheet: LaidOutSheet,
  column: number,
  tables: readonly FileTable[],
): FileTable | undefined {
  if (!HINTS.winner.test(headingOf(sheet.headings[column]).text)) return undefined;
  // Under "Won", numbers above 1 are a count of wins.
  if (valuesIn(bodyOf(sheet), column).some((cell) => (wholeNumberIn(cell) ?? 0) > 1))
    return undefined;
  return tables.find((table) => {
    const seats = withWinner(table.seats, sheet, column);
    const behind = seats.map((seat) => ({ ...seat, place: seat.place ?? 2 }));
    return seats !== table.seats && overturns(behind);
  });
}

/** Under an unknown heading, numbers that often run against the scores are seats or lanes. */
function overturnedByPlaces(
  sheet: LaidOutSheet,
  column: number,
  tables: readonly FileTable[],
): FileTable | undefined {
  const heading = headingOf(sheet.headings[column]);
  // Most columns hold no places at all, which a glance shows.
  const sample = valuesIn(bodyOf(sheet).slice(0, ROWS_GLANCED_AT), column);
  const isSaid = HINTS.finish.test(heading.text) || sample.some(isPlainlyPlace);
  if (!isSaid && (isAside(heading) || !heading.text)) return undefined;
  if (HINTS.winner.test(heading.text) || !sample.some((cell) => placeIn(cell) === 1))
    return undefined;
  const placeOf = memoized(placeIn);
  const placed = tables.map(({ seats }) =>
    seats.map((seat) => ({
      ...seat,
      place: placeOf(cellAt(sheet, seat.row, column)) ?? null,
    })),
  );
  const isPlaced = (seats: FileSeat[]): boolean =>
    seats.every(({ place }) => place !== 0 && (isSaid || (place ?? 0) <= seats.length));
  if (!placed.every(isPlaced)) return undefined;
  const against = placed.filter((seats) => runsAgainstScores({ seats }));
  const isSeating = !isSaid && against.length > placed.length * USUAL_SHARE_OVERTURNED;
  if (isSeating) return undefined;
  return (
    tables[placed.findIndex(overturns)] ??
    (isSaid ? withMergedTie(sheet, column, tables) : undefined)
  );
}

function withMergedTie(
  { merges = [] }: LaidOutSheet,
  column: number,
  tables: readonly FileTable[],
): FileTable | undefined {
  const tops = merges.filter((merge) => merge.column === column && merge.bottom > merge.top);
  const rows = new Set(tops.map(({ top }) => top + 1));
  return tables.find(({ seats }) => seats.some(({ row }) => rows.has(row)));
}

function overturns(seats: readonly FileSeat[]): boolean {
  return partsEquals(seats) || runsAgainstScores({ seats });
}

/** Whether places from 1 tell apart some who have the same score. */
function partsEquals(seats: readonly FileSeat[]): boolean {
  const placed = seats.filter(({ score, place }) => score !== null && place);
  const levels = [...groupBy(placed, ({ score }) => score).values()];
  return (
    placed.some(({ place }) => place === 1) &&
    levels.some((level) => level.some(({ place }) => place !== level[0]?.place))
  );
}
