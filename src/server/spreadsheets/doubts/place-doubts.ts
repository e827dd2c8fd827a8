// Places that may be something else, and scores that may be places.
import { numbersIn, valuesIn } from '../formats/cells.js';
import { bodyOf, guessedAs, type LaidOutSheet } from '../layout/laid-out-sheet.js';
import { hasRole, OF_ROUNDS, SCORE_ROLES } from '../layout/roles.js';
import { areRanks, isLargeScore, most } from '../numbers.js';
import type { Reading } from '../reading/read-sheets.js';
import type { FileTable } from '../results-file.js';
import { columnInWords, columnsInWords } from '../wording.js';
import { isResult } from '../words/cell-words.js';
import { headingOf } from '../words/headings.js';
import { asGuessed, withRoles } from './answers.js';
import { ask, type Attempt, type Question } from './question.js';

/** A ruling may overturn a score now and then. Seats that are read as places do so far more often. */
export const USUAL_SHARE_OVERTURNED = 0.2;

/** "Position" may be the seat, and "Rank" that of the season. "Place" is taken at its word. */
export function doubtPlaces(attempt: Attempt, { sheet, tables }: Reading): Question | undefined {
  const columns = guessedAs(sheet, 'PLACE', 'ROUND_PLACE').filter(
    (column) => !/\bplac(?:e|ing)/i.test(String(sheet.headings[column])),
  );
  const [column] = columns;
  if (column === undefined) return undefined;
  const heading = columnInWords(sheet.headings, column);
  const ignoring = withRoles(attempt, sheet, { IGNORED: columns });
  const values = valuesIn(bodyOf(sheet), column);
  if (sheet.roles.includes('SCORE') && values.filter(isResult).length * 2 < values.length) {
    const question = `The column ${heading} does not hold places such as 1, 2, 3. Go by the scores?`;
    return ask(question, { 'Yes, ignore that column': ignoring }, sheet.headerRow);
  }
  const compared = tables.filter(hasScoresAndPlaces);
  const odd = compared.filter((table) => runsAgainstScores(table) || hasPlaceBeyondLast(table));

  if (odd.length <= compared.length * USUAL_SHARE_OVERTURNED) return undefined;
  return ask(
    `The column ${heading} does not follow the scores at ${odd.length} of ${compared.length} tables. Does it say who won?`,
    {
      'No, go by the scores': ignoring,
      'Yes, 1 is the winner': withRoles(attempt, sheet, asGuessed(sheet, columns)),
    },
    odd[0]?.seats[0]?.row,
  );
}

function hasScoresAndPlaces({ seats }: FileTable): boolean {
  return seats.filter(({ score, place }) => score !== null && place !== null).length > 1;
}

function hasPlaceBeyondLast({ seats }: FileTable): boolean {
  return seats.some(({ place }) => (place ?? 0) > seats.length);
}

/** Rank and Name, with no score, round or table, may be a list of members. */
export function doubtRankedList(attempt: Attempt, { sheet }: Reading): Question | undefined {
  const [column] = guessedAs(sheet, 'PLACE');
  if (column === undefined || headingOf(sheet.headings[column]).text !== 'rank') return undefined;
  const hasScores = hasRole(sheet, ...SCORE_ROLES, ...OF_ROUNDS, 'BOTH_SCORES');
  if (hasScores || sheet.round || hasRole(sheet, 'ROUND', 'TABLE', 'OPPONENT')) return undefined;
  return ask(
    `There are no scores. Is the column ${columnInWords(sheet.headings, column)} the result of a game?`,
    {
      'No, only enter the names': withRoles(attempt, sheet, { IGNORED: [column] }),
      'Yes, 1 is the winner': withRoles(attempt, sheet, { PLACE: [column] }),
    },
    sheet.headerRow,
  );
}

export function runsAgainstScores({ seats }: Pick<FileTable, 'seats'>): boolean {
  const scores = seats
    .flatMap(({ score, place }) => (score === null || place === null ? [] : { score, place }))
    .sort((a, b) => a.place - b.place || b.score - a.score)
    .map(({ score }) => score);
  return scores.some((score, index) => score > (scores[index - 1] ?? Infinity));
}

/** Under "Week 1" or "Result", the numbers 1, 2, 3 at every table may mean either end won. */
export function doubtScoresArePlaces(
  attempt: Attempt,
  { sheet, tables }: Reading,
): Question | undefined {
  const vague = guessedAs(sheet, ...SCORE_ROLES).filter((column) => {
    const heading = sheet.headings[column];
    return headingOf(heading).figure !== 'score' || /result/i.test(String(heading));
  });
  const played = tables.filter(({ seats }) => seats.some(({ score }) => score));
  const isEnough = played.length > 1 || sheet.roles.includes('SCORE');
  const areAllRankings = played.length > 0 && isEnough && played.every(isRanking);
  const columns = areAllRankings ? vague : rankedRounds(sheet, vague);
  if (columns.length === 0) return undefined;
  const scores = asGuessed(sheet, columns);
  return ask(
    `The numbers under ${columnsInWords(sheet.headings, columns)} always run 1, 2, 3 and so on. Are they places or scores?`,
    {
      'Places: 1 is the winner': withRoles(attempt, sheet, {
        PLACE: scores.SCORE,
        ROUND_PLACE: scores.ROUND_SCORE,
        PLAYER_PLACE: scores.PLAYER_SCORE,
      }),
      'Scores: the highest wins': withRoles(attempt, sheet, scores),
    },
    sheet.headerRow,
  );
}

/** Those of the columns that run 1, 2, 3 beside rounds of large scores, as a final's places do. */
function rankedRounds(sheet: LaidOutSheet, columns: readonly number[]): number[] {
  if (sheet.shape !== 'PLAYER_ROWS') return [];
  const body = bodyOf(sheet);
  const ranked = columns.filter((column) => areRanks(numbersIn(body, column)));
  if (ranked.length === 0) return [];
  const others = guessedAs(sheet, 'ROUND_SCORE').filter((column) => !ranked.includes(column));
  const otherScores = others.flatMap((column) => numbersIn(body, column));
  return most(otherScores, isLargeScore) ? ranked : [];
}

function isRanking({ seats }: FileTable): boolean {
  return (
    seats.every(({ place }) => place === null) &&
    areRanks(seats.flatMap(({ score }) => score ?? []))
  );
}
