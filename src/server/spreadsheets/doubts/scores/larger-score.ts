import { numbersIn, plainText } from '../../formats/cells.js';
import { bodyOf, guessedAs } from '../../layout/laid-out-sheet.js';
import { sum } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';
import { columnsInWords } from '../../wording.js';
import { HINTS } from '../../words/hints.js';
import { ask, type Question } from '../question.js';
import { eitherScore, isPlayersTotal } from './seat-figures.js';

/**
 * Beside much larger numbers, Points are likely those that the game earned.
 *
 *     Table,Player,Points,Dice total
 *     1,Ada,3,90
 *     1,Bo,0,20
 */
export function doubtLargerScore(reading: Reading): Question | undefined {
  const { sheet } = reading;
  const scores = guessedAs(sheet, 'SCORE');
  const isSaid = scores.some((column) => plainText(sheet.headings[column]).includes('score'));
  if (scores.length === 0 || isSaid) return undefined;
  const rivals = largerRivals(reading, scores).slice(0, scores.length);
  if (rivals.length < scores.length) return undefined;
  const [taken, other] = [scores, rivals].map((columns) => columnsInWords(sheet.headings, columns));
  return ask(
    `Both ${other} and ${taken} could be the score, which decides who won and breaks ties. Which is it?`,
    eitherScore(sheet, rivals, scores),
  );
}

/** The ignored columns that are headed like a score, and hold over twice as much. */
function largerRivals(reading: Reading, scores: readonly number[]): number[] {
  const { sheet } = reading;
  const rivals = guessedAs(sheet, 'IGNORED').filter((column) => {
    const heading = plainText(sheet.headings[column]);
    return HINTS.score.test(heading) && !HINTS.otherFigure.test(heading);
  });
  if (rivals.length === 0) return [];
  const bulkOf = (column: number): number => sum(numbersIn(bodyOf(sheet), column).map(Math.abs));
  const least = 2 * Math.max(...scores.map(bulkOf));
  return rivals.filter((column) => bulkOf(column) > least && !isPlayersTotal(reading, column));
}
