// Columns that no role was guessed for, and that may hold scores or names all the same.
import { isEmpty, numbersIn, type Row, valuesIn } from '../../formats/cells.js';
import { isInScale, most, sizeOf } from '../../numbers.js';
import { isResult } from '../../words/cell-words.js';
import { headingOf, isAside } from '../../words/headings.js';
import { HINTS } from '../../words/hints.js';
import { hasNonPlayerWord } from '../../words/non-players.js';
import { HEADER_FIT } from '../fit.js';
import { bodyOf, guessedAs, type LaidOutSheet } from '../laid-out-sheet.js';
import { hasRole, RESULT_ROLES, SCORE_ROLES } from '../roles.js';
import { HeaderColumns } from './header-columns.js';

/** The ignored columns of results, less those whose headings say that they are something else. */
export function looseNumbers(sheet: LaidOutSheet, rows: readonly Row[]): number[] {
  return numberColumns(sheet, rows).filter((column) => {
    const heading = headingOf(sheet.headings[column]);
    if (isAside(heading) || heading.figure === 'place' || heading.figure === 'table') return false;
    return column > sheet.roles.indexOf('PLAYER') || !isEmpty(sheet.headings[column]);
  });
}

/** Where a sheet has names and no results: the columns that may be the score. A Total may be, too. */
export function possibleScores(sheet: LaidOutSheet): number[] {
  const { roles, headings } = sheet;
  if (!hasRole(sheet, 'PLAYER') || hasRole(sheet, ...RESULT_ROLES, 'WINNER')) return [];
  const named = bodyOf(sheet).filter((cells) => !isEmpty(cells[roles.indexOf('PLAYER')]));
  const loose = looseNumbers(sheet, named);
  return numberColumns(sheet, named).filter(
    (column) => loose.includes(column) || HINTS.total.test(headingOf(headings[column]).text),
  );
}

/** Whether a sheet holds results once a question about its scores or its names is answered. */
export function mayHoldResults(sheet: LaidOutSheet): boolean {
  if (sheet.fit >= HEADER_FIT.oneTable) return false;
  const scores = valuesIn(bodyOf(sheet), sheet.roles.indexOf('SCORE'));
  return (areResults(scores) ? possibleNames(sheet) : possibleScores(sheet)).length > 0;
}

/** Of the size of the scores on the other sheets, and not named as money or as a total. */
export function hasNumbersLikeScores(
  sheet: LaidOutSheet,
  others: readonly LaidOutSheet[],
): boolean {
  const columns = possibleScores(sheet).filter(
    (column) => !hasNonPlayerWord(`${sheet.name} ${headingOf(sheet.headings[column]).text}`),
  );
  if (columns.length === 0) return false;
  const scores = others.flatMap((other) =>
    other.roles.flatMap((role, column) =>
      SCORE_ROLES.includes(role) ? numbersIn(bodyOf(other), column) : [],
    ),
  );
  return columns.some((column) =>
    isInScale(sizeOf(numbersIn(bodyOf(sheet), column)), sizeOf(scores)),
  );
}

/** The ignored columns of words, less those whose headings say that they are something else. */
export function possibleNames(sheet: LaidOutSheet): number[] {
  const header = new HeaderColumns(sheet.headings, bodyOf(sheet));
  return guessedAs(sheet, 'IGNORED').filter((index) => {
    const column = header.all[index];
    return column && !isAside(column) && header.holdsNames(column);
  });
}

function numberColumns(sheet: LaidOutSheet, rows: readonly Row[]): number[] {
  return guessedAs(sheet, 'IGNORED').filter((column) => areResults(valuesIn(rows, column)));
}

function areResults(values: Row): boolean {
  return values.length > 1 && most(values, isResult);
}

/** The columns just before the rounds, and those just after, if all of them are ignored. */
export function besideEachRound(sheet: LaidOutSheet): number[][] {
  const rounds = guessedAs(sheet, 'ROUND_SCORE', 'ROUND_PLACE');
  if (rounds.length < 2 || hasRole(sheet, 'ROUND_TABLE')) return [];
  const ignored = new Set(guessedAs(sheet, 'IGNORED'));
  return [-1, 1]
    .map((side) => rounds.map((round) => round + side))
    .filter((columns) => columns.every((column) => ignored.has(column)));
}
