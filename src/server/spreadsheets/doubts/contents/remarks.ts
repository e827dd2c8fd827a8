import { groupBy } from '../../../../core/tournaments/collections.js';
import { rowAt, titleIn } from '../../formats/cells.js';
import { quoted } from '../../wording.js';
import { ask, type Attempt, type Question } from '../question.js';

/**
 * Words below a gap, where a name would stand. One answer is for every sheet.
 *
 *     Player,Week 1
 *     Ada,90
 *     Bo,70
 *
 *     Subs are due!
 */
export function doubtRemarks({ readings }: Attempt): Question | undefined {
  const lines = readings.flatMap(({ sheet, skipped }) =>
    sheet.remarks.doubtful
      .filter((row) => !skipped.has(row))
      .map((row) => ({ sheet, row, text: String(titleIn(rowAt(sheet, row))).trim() })),
  );
  const [first] = lines;
  if (!first) return undefined;
  // A heading may stand above a team with an odd name, so each text has its own question.
  const same = groupBy(
    lines.filter(({ text }) => text === first.text),
    ({ sheet }) => sheet,
  );
  return ask(
    `${quoted(first.text)} stands below an empty row, and has no score. Is that a player?`,
    {
      'No, leave it out': {
        ofSheet: (sheet) => ({ skipRows: same.get(sheet)?.map(({ row }) => row) }),
      },
      'Yes, a player': { keepNames: [first.text] },
    },
    first.row,
  );
}
