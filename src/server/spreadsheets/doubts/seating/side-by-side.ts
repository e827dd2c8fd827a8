import { plainText, type Row, rowAt, valuesIn } from '../../formats/cells.js';
import {
  bodyOf,
  guessedAs,
  hasRowRounds,
  type LaidOutSheet,
  roundsIn,
} from '../../layout/laid-out-sheet.js';
import { hasRole } from '../../layout/roles.js';
import type { Reading } from '../../reading/read-sheets.js';
import { columnInWords } from '../../wording.js';
import { isSectionTitle } from '../../words/cell-words.js';
import type { Answer, ColumnRoles } from '../answers.js';
import { ask, type Question } from '../question.js';

/**
 * Lists that stand side by side, or else a table in each row.
 *
 *     Player,Score,Player,Score
 *     Ada,90,Cy,70
 *     Bo,80,Di,60
 */
export function doubtSideBySide({ sheet }: Reading): Question | undefined {
  if (sheet.shape !== 'TABLE_ROWS' || hasRole(sheet, 'TABLE')) return undefined;
  const [first, second, ...rest] = guessedAs(sheet, 'PLAYER');
  if (first === undefined || second === undefined) return undefined;
  const repeatsIn = (headings: Row): boolean =>
    plainText(headings[first]) === plainText(headings[second]);
  // Under titles such as Crown and Swan, the lower headings are the ones that repeat.
  const lowerHeadings = rowAt(sheet, sheet.headerRow);
  if (!repeatsIn(lowerHeadings)) return undefined;
  const hasRounds = hasRowRounds(sheet);
  const mayBeRounds = !hasRounds && listsPlayersAgain(sheet, first, second);
  const mayBeTables = hasTableTitles(sheet) || (!hasRounds && repeatsIn(sheet.headings));
  if (!mayBeRounds && !mayBeTables) return undefined;

  const later = guessedAs(sheet, 'PLAYER', 'SCORE', 'PLACE').filter((column) => column >= second);
  const asRounds = {
    ROUND_SCORE: guessedAs(sheet, 'SCORE'),
    ROUND_PLACE: guessedAs(sheet, 'PLACE'),
  };
  return ask(
    `The heading ${columnInWords(lowerHeadings, second)} stands more than once. Did those in one row play each other?`,
    {
      'Yes, each row is a table': { columns: { PLAYER: [second, ...rest] } },
      'No, read only the first list': { columns: { IGNORED: later } },
      ...asSeparateLists(sheet, asRounds, mayBeRounds),
    },
  );
}

/** "Table 1" and "Table 2", or "Division A" and "Division B", just above the headings. */
function hasTableTitles(sheet: LaidOutSheet): boolean {
  return rowAt(sheet, sheet.headerRow - 1).filter(isSectionTitle).length > 1;
}

/** The first column names each player once, and the second names some of them again. */
function listsPlayersAgain(sheet: LaidOutSheet, first: number, second: number): boolean {
  const namesIn = (column: number): string[] => valuesIn(bodyOf(sheet), column).map(plainText);
  const names = namesIn(first);
  const players = new Set(names);
  return players.size === names.length && namesIn(second).some((name) => players.has(name));
}

/** Within a row or a sheet that is one round, what would be rounds are its tables. */
export function asSeparateLists(
  sheet: LaidOutSheet,
  columns: ColumnRoles,
  areRounds: boolean,
): Question['answers'] {
  if (areRounds) return { 'No, each list is a round': { columns } };
  if (hasRowRounds(sheet)) return { 'No, each list is a table': { columns } };

  const roundOf = (each: LaidOutSheet): string | undefined => each.round ?? roundsIn(each)[0]?.text;
  const ofSheet: Answer['ofSheet'] = (each) =>
    each.headings.join() === sheet.headings.join() && {
      round: roundOf(each) ?? (each === sheet ? '1' : undefined),
    };
  return {
    [`No, each list is a table${roundOf(sheet) ? '' : ' of round 1'}`]: { columns, ofSheet },
  };
}
