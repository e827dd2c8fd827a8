// Places that may be something else, and scores that may be places.
import { groupBy } from '../../../core/tournaments/collections.js';
import type { Role } from '../../../core/tournaments/layout.shapes.js';
import { columnInWords, memoized, valuesIn, wholeNumberIn } from '../formats/cells.js';
import { bodyOf, guessedAs, type Part } from '../layout/laid-out-sheet.js';
import { listed } from '../notes.js';
import type { Reading } from '../reading/read-sheets.js';
import { withWinner } from '../reading/winners.js';
import type { FileSeat, FileTable } from '../results-file.js';
import { isPlainlyPlace, isResult, placeIn } from '../words/cell-words.js';
import { headingOf, isAside } from '../words/headings.js';
import { allAs, ask, type Attempt, firstFound, type Question, withRoles } from './question.js';
import { areRanks } from './totals/formulas.js';

/** A ruling may overturn a score now and then. Seats that are read as places do so far more often. */
const USUAL_SHARE_OVERTURNED = 0.2;
const ROWS_GLANCED_AT = 1_000;
const FINISH = /\b(?:finish\w*|fin|placed|came|outcome|result)\b/;
const WINNER = /^(?:(?:table|game|match|the) )?(?:winners?|won|win|won by|who won|sieger)$/;
const AS_PLACES = {
  SCORE: 'PLACE',
  ROUND_SCORE: 'ROUND_PLACE',
  PLAYER_SCORE: 'PLAYER_PLACE',
} as const;

/** "Position" may be the seat, and "Rank" that of the season. "Place" is taken at its word. */
export function doubtPlaces(attempt: Attempt, { part, tables }: Reading): Question | undefined {
  const columns = guessedAs(part, 'PLACE', 'ROUND_PLACE').filter(
    (column) => !/\bplac(?:e|ing)/i.test(String(part.headings[column])),
  );
  const [column] = columns;
  if (column === undefined) return undefined;
  const heading = columnInWords(part.headings, column);
  const ignoring = withRoles(attempt, part, allAs('IGNORED', columns));
  const values = valuesIn(bodyOf(part), column);
  if (part.roles.includes('SCORE') && values.filter(isResult).length * 2 < values.length) {
    const question = `The column ${heading} does not hold places such as 1, 2, 3. Go by the scores?`;
    return ask(question, { 'Yes, ignore that column': ignoring }, part.headerRow);
  }
  const compared = tables.filter(
    ({ seats }) => seats.filter(({ score, place }) => score !== null && place !== null).length > 1,
  );
  const odd = compared.filter(
    (table) =>
      runsAgainstScores(table) ||
      table.seats.some(({ place }) => (place ?? 0) > table.seats.length),
  );
  if (odd.length <= compared.length * USUAL_SHARE_OVERTURNED) return undefined;
  return ask(
    `The column ${heading} does not follow the scores at ${odd.length} of ${compared.length} tables. Does it say who won?`,
    {
      'No, go by the scores': ignoring,
      'Yes, 1 is the winner': withRoles(
        attempt,
        part,
        columns.map((each) => [each, part.roles[each] ?? 'PLACE']),
      ),
    },
    odd[0]?.seats[0]?.row,
  );
}

/** Rank and Name, with no score, round or table, may be a list of members. */
export function doubtRankedList(attempt: Attempt, { part }: Reading): Question | undefined {
  const [column] = guessedAs(part, 'PLACE');
  if (column === undefined || headingOf(part.headings[column]).text !== 'rank') return undefined;
  if (part.round || part.roles.some((role) => /SCORE|ROUND|TABLE|OPPONENT/.test(role)))
    return undefined;
  return ask(
    `There are no scores. Is the column ${columnInWords(part.headings, column)} the result of a game?`,
    {
      'No, only enter the names': withRoles(attempt, part, [[column, 'IGNORED']]),
      'Yes, 1 is the winner': withRoles(attempt, part, [[column, 'PLACE']]),
    },
    part.headerRow,
  );
}

/** An ignored column, such as Finish or Winner, that gives another order than the scores do. */
export function doubtWinners(attempt: Attempt, { part, tables }: Reading): Question | undefined {
  const { grid, roles, headings } = part;
  if (typeof grid === 'string' || roles.some((role) => /PLACE|WINNER/.test(role))) return undefined;
  const ignored = guessedAs(part, 'IGNORED');
  const asking = (role: Role, columns: number[], table?: FileTable): Question | undefined =>
    table &&
    ask(
      `The column ${columnInWords(headings, columns[0] ?? 0)} seems to give a winner that the scores do not. Does it say who won?`,
      {
        'Yes, go by that column': withRoles(attempt, part, allAs(role, columns)),
        'No, go by the scores': withRoles(attempt, part, allAs('IGNORED', columns)),
      },
      table.seats[0]?.row,
    );
  if (grid.shape === 'WIDE') {
    const finishes = ignored.filter((column) => FINISH.test(headingOf(headings[column]).text));
    return firstFound(finishes, (column) => {
      const { round } = headingOf(headings[column]);
      const own = tables.filter(
        (each) => round?.kind === 'number' && each.round.number === round.number,
      );
      const all = finishes.filter((each) => headingOf(headings[each]).round?.kind === 'number');
      return asking('ROUND_PLACE', all, overturnedByPlaces(part, column, own));
    });
  }
  return firstFound(ignored, (column) => {
    const byPlaces = grid.shape === 'LONG' ? overturnedByPlaces(part, column, tables) : undefined;
    const table = byPlaces ?? overturnedByWinner(part, column, tables);
    return asking(byPlaces ? 'PLACE' : 'WINNER', [column], table);
  });
}

function overturnedByWinner(
  part: Part,
  column: number,
  tables: readonly FileTable[],
): FileTable | undefined {
  if (!WINNER.test(headingOf(part.headings[column]).text)) return undefined;
  // Under "Won", numbers above 1 are a count of wins.
  if (valuesIn(bodyOf(part), column).some((cell) => (wholeNumberIn(cell) ?? 0) > 1))
    return undefined;
  return tables.find((table) => {
    const seats = withWinner(table.seats, part.sheet, column);
    const behind = seats.map((seat) => ({ ...seat, place: seat.place ?? 2 }));
    return seats !== table.seats && overturns(behind);
  });
}

/** Under an unknown heading, numbers that often run against the scores are seats or lanes. */
function overturnedByPlaces(
  part: Part,
  column: number,
  tables: readonly FileTable[],
): FileTable | undefined {
  const heading = headingOf(part.headings[column]);
  // Most columns hold no places at all, which a glance shows.
  const sample = valuesIn(bodyOf(part).slice(0, ROWS_GLANCED_AT), column);
  const isSaid = FINISH.test(heading.text) || sample.some(isPlainlyPlace);
  if (!isSaid && (isAside(heading) || !heading.text)) return undefined;
  if (WINNER.test(heading.text) || !sample.some((cell) => placeIn(cell) === 1)) return undefined;
  const placeOf = memoized(placeIn);
  const placed = tables.map(({ seats }) =>
    seats.map((seat) => ({
      ...seat,
      place: placeOf(part.sheet.rows[seat.row - 1]?.[column] ?? '') ?? null,
    })),
  );
  const isPlaced = (seats: FileSeat[]): boolean =>
    seats.every(({ place }) => place !== 0 && (isSaid || (place ?? 0) <= seats.length));
  if (!placed.every(isPlaced)) return undefined;
  const against = placed.filter((seats) => runsAgainstScores({ seats }));
  const isSeating = !isSaid && against.length > placed.length * USUAL_SHARE_OVERTURNED;
  return isSeating ? undefined : tables[placed.findIndex(overturns)];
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

function runsAgainstScores({ seats }: Pick<FileTable, 'seats'>): boolean {
  const scores = seats
    .flatMap(({ score, place }) => (score === null || place === null ? [] : { score, place }))
    .sort((a, b) => a.place - b.place || b.score - a.score)
    .map(({ score }) => score);
  return scores.some((score, index) => score > (scores[index - 1] ?? Infinity));
}

/** Under "Week 1" or "Result", the numbers 1, 2, 3 at every table may mean either end won. */
export function doubtScores(attempt: Attempt, { part, tables }: Reading): Question | undefined {
  const columns = guessedAs(part, 'SCORE', 'ROUND_SCORE', 'PLAYER_SCORE').filter((column) => {
    const heading = part.headings[column];
    return headingOf(heading).figure !== 'score' || /result/i.test(String(heading));
  });
  const played = tables.filter(({ seats }) => seats.some(({ score }) => score));
  const isEnough = played.length > 1 || part.roles.includes('SCORE');
  if (columns.length === 0 || played.length === 0 || !isEnough || !played.every(isRanking))
    return undefined;
  const roles = columns.map(
    (column) => [column, part.roles[column] as keyof typeof AS_PLACES] as const,
  );
  const headings = listed(columns.map((column) => columnInWords(part.headings, column)));
  return ask(
    `The numbers under ${headings} always run 1, 2, 3 and so on. Are they places or scores?`,
    {
      'Places: 1 is the winner': withRoles(
        attempt,
        part,
        roles.map(([column, role]) => [column, AS_PLACES[role]]),
      ),
      'Scores: the highest wins': withRoles(attempt, part, roles),
    },
    part.headerRow,
  );
}

function isRanking({ seats }: FileTable): boolean {
  return (
    seats.every(({ place }) => place === null) &&
    areRanks(seats.flatMap(({ score }) => score ?? []))
  );
}
