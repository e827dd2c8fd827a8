// A score that adds up other columns, or that another column adds to.
import { columnInWords, valuesIn, wholeNumberIn } from '../formats/cells.js';
import { bodyOf, guessedAs, type Part } from '../layout/laid-out-sheet.js';
import { listed } from '../notes.js';
import type { Reading } from '../reading/read-sheets.js';
import type { FileSeat, FileTable } from '../results-file.js';
import { headingOf, isAside } from '../words/headings.js';
import { addsUp } from './name-doubts.js';
import { allAs, ask, type Attempt, type Question, withRoles } from './question.js';
import { gives, isInScale, OF_A_TEAM, sizeOf, SUM, sum } from './totals/formulas.js';

/** A total that was added up by hand may be out here and there. */
const LEAST_SHARE_FITTING = 2 / 3;
const SEATS_COMPARED = 200;
const MOST_COLUMNS_COMPARED = 12;

/** Team, Crown, Swan, Points: the points may come from rounds that have unknown headings. */
export function doubtHiddenRounds(
  attempt: Attempt,
  { part, tables }: Reading,
): Question | undefined {
  const score = loneScore(part);
  if (score === undefined || part.roles.includes('ROUND') || part.round) return undefined;
  const unknown = numberColumns(part).filter((column) => {
    const heading = headingOf(part.headings[column]);
    const isRank = heading.text === '' && column < part.roles.indexOf('PLAYER');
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
      columns.flatMap((column) => numberAt(part, seat, column) ?? []);
    const fitting = seats.filter((seat) => gives(formula, figuresOf(seat), seat.score ?? 0));
    return fitting.length > 1 && fitting.length >= seats.length * LEAST_SHARE_FITTING;
  });
  const columns =
    found?.columns ?? (part.roles.includes('TABLE') ? [] : alike(part, seats, unknown));
  if (columns.length < 2) return undefined;
  const total = columnInWords(part.headings, score);
  const headings = listed(columns.map((column) => columnInWords(part.headings, column)));
  return ask(
    found
      ? `The column ${total} is ${found.formula.words} of ${headings}. Are those rounds?`
      : `The numbers under ${headings} look like scores, and only ${total} would count. Are those rounds?`,
    {
      'Yes, each column is a round': withRoles(attempt, part, [
        ...allAs('ROUND_SCORE', columns),
        ...allAs('IGNORED', guessedAs(part, 'SCORE', 'PLACE')),
      ]),
      [`No, count only ${total}`]: withRoles(attempt, part, [[score, 'SCORE']]),
    },
    part.headerRow,
  );
}

/** Rounds are of one size, and not far below the points. Counts of turns or of sixes are. */
function alike(part: Part, seats: readonly FileSeat[], columns: readonly number[]): number[] {
  const sizes = columns.map((column) =>
    sizeOf(seats.flatMap((seat) => numberAt(part, seat, column) ?? [])),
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
  { part, tables }: Reading,
): Question | undefined {
  const score = loneScore(part);
  if (score === undefined) return undefined;
  const columns = numberColumns(part).slice(-MOST_COLUMNS_COMPARED);
  if (columns.length < 2) return undefined;
  const seats = someSeats(tables);
  const at = (seat: FileSeat, column: number): number => numberAt(part, seat, column) ?? 0;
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
  const inOrder = tables.flatMap((table) => table.seats).sort((a, b) => a.row - b.row);
  if (addsUp(part, inOrder, total)) return undefined;
  const [plain, adjusted] = [score, total].map((column) => columnInWords(part.headings, column));
  return ask(
    `The players come in another order by ${adjusted} than by ${plain}. Which is the score?`,
    {
      [`The score is ${adjusted}`]: withRoles(attempt, part, [
        [total, 'SCORE'],
        [score, 'IGNORED'],
      ]),
      [`The score is ${plain}`]: withRoles(attempt, part, [[score, 'SCORE']]),
    },
    part.headerRow,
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

function loneScore(part: Part): number | undefined {
  const isSeats = typeof part.grid !== 'string' && part.grid.shape === 'LONG';
  return isSeats ? guessedAs(part, 'SCORE')[0] : undefined;
}

function numberColumns(part: Part): number[] {
  const rows = bodyOf(part).slice(0, SEATS_COMPARED);
  return guessedAs(part, 'IGNORED').filter((column) =>
    valuesIn(rows, column).some((cell) => wholeNumberIn(cell) !== undefined),
  );
}

function someSeats(tables: readonly FileTable[]): FileSeat[] {
  const seats = tables.slice(0, SEATS_COMPARED).flatMap((table) => table.seats);
  return seats.filter(({ score }) => score !== null).slice(0, SEATS_COMPARED);
}

function numberAt({ sheet }: Part, { row }: FileSeat, column: number): number | undefined {
  return wholeNumberIn(sheet.rows[row - 1]?.[column] ?? '');
}
