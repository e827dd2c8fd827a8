import { numbersIn } from '../../formats/cells.js';
import { bodyOf, guessedAs, hasRowRounds, type LaidOutSheet } from '../../layout/laid-out-sheet.js';
import { isInScale, sizeOf } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';
import { columnsInWords } from '../../wording.js';
import { headingOf } from '../../words/headings.js';
import { ask, type Question } from '../question.js';

/**
 * Everyone has a score, and those who went through have another. One of the two would be ignored.
 *
 *     Player,Table,Score,Final
 *     Ada,1,90,40
 *     Bo,1,70,
 *     Cy,2,85,55
 *     Di,2,60,
 */
export function doubtIgnoredStages({ sheet }: Reading): Question | undefined {
  if (sheet.shape !== 'SEAT_ROWS' && sheet.shape !== 'PLAYER_ROWS') return undefined;
  if (hasRowRounds(sheet) || sheet.round) return undefined;
  const columns = guessedAs(sheet, 'SCORE', 'ROUND_SCORE', 'IGNORED');
  const first = columns.find((column) => headingOf(sheet.headings[column]).figure === 'score');
  if (first === undefined) return undefined;
  const later = columns.filter((column) => column > first && isLaterStage(sheet, column, first));
  const ignored = [first, ...later].filter((column) => sheet.roles[column] === 'IGNORED');
  const hasOtherRounds = guessedAs(sheet, 'ROUND_SCORE').some(
    (column) => column !== first && !later.includes(column),
  );
  if (later.length === 0 || ignored.length === 0 || hasOtherRounds) return undefined;

  const heats = guessedAs(sheet, 'TABLE', 'IGNORED').filter(
    (column) =>
      sheet.roles[column] === 'TABLE' || headingOf(sheet.headings[column]).text === 'heat',
  );
  return ask(
    `The numbers under ${columnsInWords(sheet.headings, ignored)} look like a round's scores, and would be left out. Do they count?`,
    {
      'Yes, each column is a round': {
        columns: {
          ROUND_SCORE: [first, ...later],
          ROUND_PLACE: guessedAs(sheet, 'PLACE'),
          ROUND_TABLE: heats,
        },
      },
      'No, leave them out': { columns: { IGNORED: ignored } },
    },
  );
}

/** It is headed as a stage or a final, and only some of those in the first round have a score there. */
function isLaterStage(sheet: LaidOutSheet, column: number, first: number): boolean {
  const { round, figure = 'score' } = headingOf(sheet.headings[column]);
  if (figure !== 'score' || (round?.kind !== 'stage' && round?.kind !== 'final')) return false;
  const [own, before] = [numbersIn(bodyOf(sheet), column), numbersIn(bodyOf(sheet), first)];
  return own.length > 1 && own.length < before.length && isInScale(sizeOf(own), sizeOf(before));
}
