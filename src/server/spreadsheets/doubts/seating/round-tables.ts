import { besideEachRound } from '../../layout/columns/loose-columns.js';
import type { Reading } from '../../reading/read-sheets.js';
import { columnsInWords } from '../../wording.js';
import { headingOf, isAside } from '../../words/headings.js';
import { ask, type Question } from '../question.js';
import { splitBy } from './merged-tables.js';

/**
 * A column under an unknown heading beside each round, by which its players fall into groups.
 *
 *     Player,T1,Week 1,T2,Week 2
 *     Ada,A,90,A,35
 *     Bo,A,80,B,55
 *     Cy,B,70,A,95
 *     Di,B,60,B,15
 */
export function doubtRoundTables({ sheet, tables }: Reading): Question | undefined {
  const isUnknown = (column: number): boolean => !isAside(headingOf(sheet.headings[column]));
  const columns = besideEachRound(sheet).find((beside) => beside.every(isUnknown));
  if (!columns?.some((column) => splitBy(sheet, column, tables).length > 0)) return undefined;
  return ask(
    `Do the columns ${columnsInWords(sheet.headings, columns)} say who sat together in each round?`,
    {
      'Yes, they are the tables': { columns: { ROUND_TABLE: columns } },
      'No, ignore them': { columns: { IGNORED: columns } },
    },
  );
}
