import { hasExportHeader } from '../../layout/laid-out-sheet.js';
import { seatsAt } from '../../results-file.js';
import { quoted } from '../../wording.js';
import { isNumberedName } from '../../words/cell-words.js';
import { settledNameTest } from '../answers.js';
import { ask, type Attempt, type Question } from '../question.js';

/**
 * Each name has its number in a list before it. Next week the numbers may be others.
 *
 *     Player,Week 1
 *     1. Ada,90
 *     2. Bo,70
 */
export function doubtNumberedNames({
  given,
  sheets,
  tables,
  entrantRows,
}: Attempt): Question | undefined {
  const rows = [...seatsAt(tables), ...entrantRows];
  if (sheets.every(hasExportHeader) || !rows.every(({ name }) => isNumberedName(name)))
    return undefined;
  const names = [...new Set(rows.map(({ name }) => name))];
  const numbers = new Set(names.map((name) => parseInt(name)));
  if (numbers.size < 2 || names.some(settledNameTest(given))) return undefined;
  return ask(
    `Each name has a number before it, as ${quoted(names[0])} has. Is that part of the name?`,
    { 'No, ignore the numbers': { markedNames: names }, 'Yes, keep them': { keepNames: names } },
    rows[0]?.row,
  );
}
