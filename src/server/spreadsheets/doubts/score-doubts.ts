// The score may be another column than the one that was taken for it.
import { Tally } from '../../../core/tournaments/collections.js';
import { cellAt, plainText, valuesIn, wholeNumberIn } from '../formats/cells.js';
import { bodyOf, guessedAs, type LaidOutSheet } from '../layout/laid-out-sheet.js';
import { isInScale, sizeOf, sum } from '../numbers.js';
import type { Reading } from '../reading/read-sheets.js';
import { type FileSeat, type FileTable, seatsAt } from '../results-file.js';
import { columnInWords, listed } from '../wording.js';
import { headingOf, isAside } from '../words/headings.js';
import { HINTS } from '../words/hints.js';
import { allAs, withRoles } from './answers.js';
import { ask, type Attempt, type Question } from './question.js';
import { gives, OF_A_TEAM, SUM } from './totals/formulas.js';

/** A total that was added up by hand may be out here and there. */
const LEAST_SHARE_FITTING = 2 / 3;
const SEATS_COMPARED = 200;
const MOST_COLUMNS_COMPARED = 12;

/** Beside much larger numbers under "Dice total", Points are likely those that the game earned. */
export function doubtScoreColumn(
  attempt: Attempt,
  { sheet, tables }: Reading,
): Question | undefined {
  const scores = guessedAs(sheet, 'SCORE');
  if (scores.some((column) => /score/.test(plainText(sheet.headings[column])))) return undefined;
  const rivals = guessedAs(sheet, 'IGNORED').filter((column) => {
    const heading = plainText(sheet.headings[column]);
    return HINTS.score.test(heading) && !HINTS.otherFigure.test(heading);
  });
  if (scores.length === 0 || rivals.length === 0) return undefined;
  const seats = seatsAt(tables).sort((a, b) => a.row - b.row);
  const size = (column: number): number =>
    valuesIn(bodyOf(sheet), column).reduce<number>(
      (sum, cell) => sum + Math.abs(wholeNumberIn(cell) ?? 0),
      0,
    );
  const least = 2 * Math.max(...scores.map(size));
  const columns = rivals
    .filter((column) => size(column) > least && !isPlayersTotal(sheet, seats, column))
    .slice(0, scores.length);
  if (columns.length < scores.length) return undefined;
  const inWords = (some: readonly number[]): string =>
    listed(some.map((column) => columnInWords(sheet.headings, column)));
  return ask(
    `Both ${inWords(columns)} and ${inWords(scores)} could be the score, which decides who won and breaks ties. Which is it?`,
    {
      [`The score is ${inWords(columns)}`]: withRoles(attempt, sheet, [
        ...allAs('SCORE', columns),
        ...allAs('IGNORED', scores),
      ]),
      [`The score is ${inWords(scores)}`]: withRoles(attempt, sheet, allAs('SCORE', scores)),
    },
    sheet.headerRow,
  );
}

/** Whether the column is each player's sum of the scores, so far or in all. */
function isPlayersTotal(sheet: LaidOutSheet, seats: readonly FileSeat[], column: number): boolean {
  const [soFar, inAll] = [new Tally<string>(), new Tally<string>()];
  for (const { name, score } of seats) inAll.add(name, score ?? 0);
  return seats.every(({ name, score, row }) => {
    soFar.add(name, score ?? 0);
    const value = wholeNumberIn(cellAt(sheet, row, column));
    return value === undefined || value === soFar.of(name) || value === inAll.of(name);
  });
}

/** Team, Crown, Swan, Points: the points may come from rounds that have unknown headings. */
export function doubtHiddenRounds(
  attempt: Attempt,
  { sheet, tables }: Reading,
): Question | undefined {
  const score = loneScore(sheet);
  if (score === undefined || sheet.roles.includes('ROUND') || sheet.round) return undefined;
  const unknown = ignoredNumberColumns(sheet).filter((column) => {
    const heading = headingOf(sheet.headings[column]);
    const isRank = heading.text === '' && column < sheet.roles.indexOf('PLAYER');
    return !isAside(heading) && !isRank;
  });
  if (unknown.length < 2) return undefined;
  const seats = someSeats(tables).filter((seat) => seat.score);
  // One of them may be something else, such as the number of games.
  const allButOne = unknown.length > 2 ? unknown.slice(-MOST_COLUMNS_COMPARED) : [];
  const found = [
    { formula: SUM, columns: unknown },
    ...allButOne.map((odd) => ({ formula: SUM, columns: unknown.filter((each) => each !== odd) })),
    ...OF_A_TEAM.map((formula) => ({ formula, columns: unknown })),
  ].find(({ formula, columns }) => {
    const figuresOf = (seat: FileSeat): number[] =>
      columns.flatMap((column) => numberAt(sheet, seat, column) ?? []);
    const fitting = seats.filter((seat) => gives(formula, figuresOf(seat), seat.score ?? 0));
    return fitting.length > 1 && fitting.length >= seats.length * LEAST_SHARE_FITTING;
  });
  const columns =
    found?.columns ?? (sheet.roles.includes('TABLE') ? [] : alike(sheet, seats, unknown));
  if (columns.length < 2) return undefined;
  const total = columnInWords(sheet.headings, score);
  const headings = listed(columns.map((column) => columnInWords(sheet.headings, column)));
  return ask(
    found
      ? `The column ${total} is ${found.formula.words} of ${headings}. Are those rounds?`
      : `The numbers under ${headings} look like scores, and only ${total} would count. Are those rounds?`,
    {
      'Yes, each column is a round': withRoles(attempt, sheet, [
        ...allAs('ROUND_SCORE', columns),
        ...allAs('IGNORED', guessedAs(sheet, 'SCORE', 'PLACE')),
      ]),
      [`No, count only ${total}`]: withRoles(attempt, sheet, [[score, 'SCORE']]),
    },
    sheet.headerRow,
  );
}

/** Rounds are of one size, and not far below the points. Counts of turns or of sixes are. */
function alike(
  sheet: LaidOutSheet,
  seats: readonly FileSeat[],
  columns: readonly number[],
): number[] {
  const sizes = columns.map((column) =>
    sizeOf(seats.flatMap((seat) => numberAt(sheet, seat, column) ?? [])),
  );
  const middle = sizes.toSorted((a, b) => a - b)[Math.floor((sizes.length - 1) / 2)] ?? 0;
  const largest = Math.max(...sizes.slice(-MOST_COLUMNS_COMPARED));
  const [rounds = []] = [largest, middle]
    .map((size) => columns.filter((_, nth) => isInScale(sizes[nth] ?? 0, size)))
    .filter(({ length }) => length > 1);
  const inAll = sum(rounds.map((column) => sizes[columns.indexOf(column)] ?? 0));
  return inAll * 2 > sizeOf(seats.map(({ score }) => score ?? 0)) ? rounds : [];
}

/** Score, Bonus, Total, or Score, Handicap, Net, where the last gives another order. */
export function doubtAdjustedScore(
  attempt: Attempt,
  { sheet, tables }: Reading,
): Question | undefined {
  const score = loneScore(sheet);
  if (score === undefined) return undefined;
  const columns = ignoredNumberColumns(sheet).slice(-MOST_COLUMNS_COMPARED);
  if (columns.length < 2) return undefined;
  const seats = someSeats(tables);
  const at = (seat: FileSeat, column: number): number => numberAt(sheet, seat, column) ?? 0;
  const isAdjusted = (total: number): boolean => {
    const before = columns.filter((column) => column < total);
    // One or two columns, each added or taken off.
    const terms = before.flatMap((column) => [1, -1].map((sign) => ({ column, sign })));
    const ways = terms.flatMap((a) => terms.map((b) => (a.column === b.column ? [a] : [a, b])));
    return ways.some((way) =>
      seats.every(
        (seat) =>
          at(seat, total) ===
          (seat.score ?? 0) + sum(way.map(({ column, sign }) => sign * at(seat, column))),
      ),
    );
  };
  const total = columns.findLast((column) => column > score && isAdjusted(column));
  if (total === undefined || !tables.some((table) => reorders(table, (seat) => at(seat, total))))
    return undefined;
  const inOrder = seatsAt(tables).sort((a, b) => a.row - b.row);
  if (isPlayersTotal(sheet, inOrder, total)) return undefined;
  const [plain, adjusted] = [score, total].map((column) => columnInWords(sheet.headings, column));
  return ask(
    `The players come in another order by ${adjusted} than by ${plain}. Which is the score?`,
    {
      [`The score is ${adjusted}`]: withRoles(attempt, sheet, [
        [total, 'SCORE'],
        [score, 'IGNORED'],
      ]),
      [`The score is ${plain}`]: withRoles(attempt, sheet, [[score, 'SCORE']]),
    },
    sheet.headerRow,
  );
}

function reorders({ seats }: FileTable, figureOf: (seat: FileSeat) => number): boolean {
  const sorted = seats
    .flatMap((seat) =>
      seat.score === null || seat.place ? [] : { by: seat.score, or: figureOf(seat) },
    )
    .sort((a, b) => a.by - b.by);
  return sorted.some(({ by, or }, nth) => {
    const below = sorted[nth - 1];
    return below && Math.sign(by - below.by) !== Math.sign(or - below.or);
  });
}

function loneScore(sheet: LaidOutSheet): number | undefined {
  const isSeats = sheet.grid?.shape === 'LONG';
  return isSeats ? guessedAs(sheet, 'SCORE')[0] : undefined;
}

function ignoredNumberColumns(sheet: LaidOutSheet): number[] {
  const rows = bodyOf(sheet).slice(0, SEATS_COMPARED);
  return guessedAs(sheet, 'IGNORED').filter((column) =>
    valuesIn(rows, column).some((cell) => wholeNumberIn(cell) !== undefined),
  );
}

function someSeats(tables: readonly FileTable[]): FileSeat[] {
  const seats = seatsAt(tables.slice(0, SEATS_COMPARED));
  return seats.filter(({ score }) => score !== null).slice(0, SEATS_COMPARED);
}

function numberAt(sheet: LaidOutSheet, { row }: FileSeat, column: number): number | undefined {
  return wholeNumberIn(cellAt(sheet, row, column));
}
