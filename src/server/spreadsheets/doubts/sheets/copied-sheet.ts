import type { LaidOutSheet } from '../../layout/laid-out-sheet.js';
import type { Reading } from '../../reading/read-sheets.js';
import type { FileRound } from '../../results-file.js';
import { quoted, roundInWords } from '../../wording.js';
import { roundNameOf } from '../../words/rounds.js';
import { ask, type Attempt, type Question } from '../question.js';

/** Two sheets that give the same table of one round. */
interface Copy {
  readonly original: LaidOutSheet;
  readonly copy: LaidOutSheet;
  readonly round: FileRound;
}

/**
 * "Week 2 (2)" is what a spreadsheet calls a copy, which may since have become next week's.
 */
export function doubtCopiedSheet({ sheets, readings, tables }: Attempt): Question | undefined {
  const found = firstCopyIn(readings);
  if (!found) return undefined;
  const { original, copy, round } = found;
  const next = 1 + tables.reduce((last, table) => Math.max(last, table.round.number ?? 0), 0);
  const [first, second] = [quoted(original.name), quoted(copy.name)];
  return ask(`The sheets ${first} and ${second} are both ${roundInWords(round)}. Which counts?`, {
    [`Both: ${second} is round ${next}`]: {
      ofSheet: (sheet) => sheet === copy && { round: String(next) },
    },
    [first]: { sheets: sheets.filter((sheet) => sheet !== copy) },
    [second]: { sheets: sheets.filter((sheet) => sheet !== original) },
  });
}

function firstCopyIn(readings: readonly Reading[]): Copy | undefined {
  const weeks = readings.filter(({ sheet }) => roundNameOf(sheet.round ?? '') !== undefined);
  const firstWithTable = new Map<string, LaidOutSheet>();
  for (const { sheet, tables } of weeks) {
    for (const { round, label } of tables) {
      const key = JSON.stringify([round, label]);
      const original = firstWithTable.get(key) ?? sheet;
      firstWithTable.set(key, original);
      if (original !== sheet && sheet.given.round === undefined)
        return { original, copy: sheet, round };
    }
  }
  return undefined;
}
