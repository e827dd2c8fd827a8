import { numbersIn } from '../../formats/cells.js';
import { bodyOf, guessedAs, hasRowRounds, type LaidOutSheet } from '../../layout/laid-out-sheet.js';
import { isInScale, sizeOf } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';
import { columnsInWords } from '../../wording.js';
import { headingOf } from '../../words/headings.js';
import type { ColumnRoles } from '../answers.js';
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
  const first = firstRoundIn(sheet);
  if (first === undefined) return undefined;
  const later = guessedAs(sheet, 'ROUND_SCORE', 'IGNORED').filter(
    (column) => column > first && isLaterStage(sheet, column, first),
  );
  const ignored = [first, ...later].filter((column) => sheet.roles[column] === 'IGNORED');
  if (ignored.length === 0) return undefined;
  return ask(
    `The numbers under ${columnsInWords(sheet.headings, ignored)} look like a round's scores, and would be left out. Do they count?`,
    {
      'Yes, each column is a round': {
        columns: { ROUND_SCORE: [first, ...later], ...asFiguresOfRounds(sheet, first) },
      },
      'No, leave them out': { columns: { IGNORED: ignored } },
    },
  );
}

/** The first scores that are read, unless all that are read are of stages after an ignored Score. */
function firstRoundIn(sheet: LaidOutSheet): number | undefined {
  const read = guessedAs(sheet, 'SCORE', 'ROUND_SCORE');
  const precedesAll = (column: number): boolean =>
    headingOf(sheet.headings[column]).figure === 'score' &&
    read.every((later) => later > column && isLaterStage(sheet, later, column));
  return read.length === 0 ? undefined : (guessedAs(sheet, 'IGNORED').find(precedesAll) ?? read[0]);
}

/** It is headed as a stage or a final, and only some of those in the first round have a score there. */
function isLaterStage(sheet: LaidOutSheet, column: number, first: number): boolean {
  const { round, figure = 'score' } = headingOf(sheet.headings[column]);
  if (figure !== 'score' || (round?.kind !== 'stage' && round?.kind !== 'final')) return false;
  const [own, before] = [numbersIn(bodyOf(sheet), column), numbersIn(bodyOf(sheet), first)];
  return own.length > 1 && own.length < before.length && isInScale(sizeOf(own), sizeOf(before));
}

/** A lone Place, Table or Heat column is then that of the first round. */
function asFiguresOfRounds(sheet: LaidOutSheet, first: number): ColumnRoles {
  const heats = guessedAs(sheet, 'IGNORED').filter(
    (column) => column < first && headingOf(sheet.headings[column]).text === 'heat',
  );
  return {
    ROUND_PLACE: guessedAs(sheet, 'PLACE'),
    ROUND_TABLE: [...guessedAs(sheet, 'TABLE'), ...heats],
  };
}
