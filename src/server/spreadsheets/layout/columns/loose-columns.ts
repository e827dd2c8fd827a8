// Columns that no role was guessed for, and that may hold scores or names all the same.
import { isInScale, sizeOf } from '../../doubts/totals/formulas.js';
import { isEmpty, type Row, valuesIn, wholeNumberIn } from '../../formats/cells.js';
import { isResult, mayBeLabel } from '../../words/cell-words.js';
import { headingOf, isAside } from '../../words/headings.js';
import { bodyOf, guessedAs, type Part } from '../laid-out-sheet.js';
import { FIT } from './guess-columns.js';
import { HeaderColumns } from './header-columns.js';

const TOTAL =
  /^(?:(?:game|night|week|weekly) )?(?:total|tot|sum|gesamt|summe)(?: score| points| pts)?$/;

/** The ignored columns of results, less those whose headings say that they are something else. */
export function looseNumbers(part: Part, rows: readonly Row[]): number[] {
  return numberColumns(part, rows).filter((column) => {
    const heading = headingOf(part.headings[column]);
    if (isAside(heading) || heading.figure === 'place' || heading.figure === 'table') return false;
    return column > part.roles.indexOf('PLAYER') || !isEmpty(part.headings[column]);
  });
}

/** Where a sheet has names and no results: the columns that may be the score. A Total may be, too. */
export function possibleScores(part: Part): number[] {
  const { roles, headings } = part;
  if (!roles.includes('PLAYER') || roles.some((role) => /SCORE|PLACE|WINNER/.test(role))) return [];
  const named = bodyOf(part).filter((cells) => !isEmpty(cells[roles.indexOf('PLAYER')]));
  const loose = looseNumbers(part, named);
  return numberColumns(part, named).filter(
    (column) => loose.includes(column) || TOTAL.test(headingOf(headings[column]).text),
  );
}

/** Whether a sheet holds results once a question about its scores or its names is answered. */
export function mayHoldResults(part: Part): boolean {
  if (part.fit >= FIT.oneTable) return false;
  const scores = valuesIn(bodyOf(part), part.roles.indexOf('SCORE'));
  return (areResults(scores) ? possibleNames(part) : possibleScores(part)).length > 0;
}

/** Of the size of the scores on the other sheets, and not named as money or as a total. */
export function hasNumbersLikeScores(part: Part, others: readonly Part[]): boolean {
  const numbersIn = (each: Part, column: number): number[] =>
    valuesIn(bodyOf(each), column).flatMap((cell) => wholeNumberIn(cell) ?? []);
  const columns = possibleScores(part).filter(
    (column) => !mayBeLabel(`${part.sheet.name} ${headingOf(part.headings[column]).text}`),
  );
  if (columns.length === 0) return false;
  const scores = others.flatMap((other) =>
    other.roles.flatMap((role, column) => (role.endsWith('SCORE') ? numbersIn(other, column) : [])),
  );
  return columns.some((column) => isInScale(sizeOf(numbersIn(part, column)), sizeOf(scores)));
}

/** The ignored columns of words, less those whose headings say that they are something else. */
export function possibleNames(part: Part): number[] {
  const header = new HeaderColumns(part.headings, bodyOf(part));
  return guessedAs(part, 'IGNORED').filter((index) => {
    const column = header.all[index];
    return column && !isAside(column) && header.holdsNames(column);
  });
}

function numberColumns(part: Part, rows: readonly Row[]): number[] {
  return guessedAs(part, 'IGNORED').filter((column) => areResults(valuesIn(rows, column)));
}

function areResults(values: Row): boolean {
  return values.length > 1 && values.filter(isResult).length * 2 > values.length;
}
