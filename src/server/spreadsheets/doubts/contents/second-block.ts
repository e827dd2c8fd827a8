import { isGap, plainText, rowAt, titleIn } from '../../formats/cells.js';
import { subjectOf } from '../../layout/row-names.js';
import { repeatedHeaderTest } from '../../layout/rows/later-headers.js';
import type { Reading } from '../../reading/read-sheets.js';
import { quoted } from '../../wording.js';
import { ask, type Question } from '../question.js';

/**
 * The same header again under a title, and below it nothing but bad rows.
 *
 *     Player,Week 1,Week 2
 *     Ada,50,31
 *     Bo,40,45
 *
 *     Subs paid
 *     Player,Week 1,Week 2
 *     Ada,2,1
 *     Bo,1,2
 */
export function doubtSecondBlock({ sheet, faults, skipped }: Reading): Question | undefined {
  if (sheet.shape === 'UNKNOWN' || faults.length === 0) return undefined;
  const bad = new Set(faults.map(({ row }) => row));
  const rows = sheet.rows.flatMap((cells, index) => (isGap(cells) ? [] : index + 1));
  const foot = rows.slice(rows.findLastIndex((row) => !bad.has(row) && !skipped.has(row)) + 1);
  const repeatsHeader = repeatedHeaderTest(sheet);
  const start = foot.findIndex((row) => repeatsHeader(rowAt(sheet, row))) - 1;
  const first = foot[start] ?? 0;
  const title = titleIn(rowAt(sheet, first));
  const block = foot.slice(start);
  if (title === undefined || first <= sheet.headerRow || skipped.get(first) === 'layout') {
    return undefined;
  }
  const nameAt = (row: number): string => plainText(subjectOf(sheet, rowAt(sheet, row)));
  const above = new Set(rows.filter((row) => row < first).map(nameAt));
  const listed = block.filter((row) => bad.has(row)).map(nameAt);
  if (listed.length === 0 || !listed.every((name) => above.has(name))) return undefined;
  return ask(
    `The rows under ${quoted(title)} list the same players and rounds again. Leave them out? If they are another round, give them a title such as Week 2.`,
    { 'Yes, leave them out': { ofSheet: (each) => each === sheet && { skipRows: block } } },
    first,
  );
}
