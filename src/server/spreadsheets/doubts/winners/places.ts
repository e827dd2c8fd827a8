import { valuesIn } from '../../formats/cells.js';
import { bodyOf, guessedAs } from '../../layout/laid-out-sheet.js';
import type { Reading } from '../../reading/read-sheets.js';
import type { FileTable } from '../../results-file.js';
import { columnInWords } from '../../wording.js';
import { isResult } from '../../words/cell-words.js';
import { asGuessed } from '../answers.js';
import { ask, type Question } from '../question.js';
import { runsAgainstScores, USUAL_SHARE_OVERTURNED } from './against-scores.js';

/**
 * "Position" may be the seat, and "Rank" that of the season. "Place" is taken at its word.
 *
 *     Table,Position,Player,Score
 *     1,1,Ada,20
 *     1,2,Bo,70
 */
export function doubtPlaces({ sheet, tables }: Reading): Question | undefined {
  const columns = guessedAs(sheet, 'PLACE', 'ROUND_PLACE').filter(
    (column) => !/\bplac(?:e|ing)/i.test(String(sheet.headings[column])),
  );
  const [column] = columns;
  if (column === undefined) return undefined;
  const heading = columnInWords(sheet.headings, column);
  const ignoring = { columns: { IGNORED: columns } };
  const values = valuesIn(bodyOf(sheet), column);
  if (sheet.roles.includes('SCORE') && values.filter(isResult).length * 2 < values.length) {
    const question = `The column ${heading} does not hold places such as 1, 2, 3. Go by the scores?`;
    return ask(question, { 'Yes, ignore that column': ignoring });
  }
  const compared = tables.filter(hasScoresAndPlaces);
  const odd = compared.filter((table) => runsAgainstScores(table) || hasPlaceBeyondLast(table));

  if (odd.length <= compared.length * USUAL_SHARE_OVERTURNED) return undefined;
  return ask(
    `The column ${heading} does not follow the scores at ${odd.length} of ${compared.length} tables. Does it say who won?`,
    {
      'No, go by the scores': ignoring,
      'Yes, 1 is the winner': { columns: asGuessed(sheet, columns) },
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
