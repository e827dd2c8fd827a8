import { nameKey } from '../../../../core/tournaments/names.js';
import { namesSheets } from '../../layout/choose-sheets.js';
import {
  isNamedAsRound,
  isNamedResults,
  isSeated,
  type LaidOutSheet,
} from '../../layout/laid-out-sheet.js';
import { readSheets } from '../../reading/read-sheets.js';
import { type FileTable, seatsAt, tablesIn } from '../../results-file.js';
import type { Attempt, Correction } from '../question.js';

/** The first sheet only lists the scores of another, or of the weeks, which also say who sat together. */
export function doubtSummarySheet(attempt: Attempt): Correction | undefined {
  const { given, layout, sheets, leftOut } = attempt;
  const isMeant = (sheet: LaidOutSheet): boolean =>
    isSeated(sheet) || isNamedResults(sheet) || isNamedAsRound(sheet);
  if (namesSheets(given) || sheets.some(isMeant)) return undefined;
  const seated = leftOut.filter((sheet) => isSeated(sheet) && !sheet.isHidden);
  const scores = seated.length > 0 ? scoresIn(attempt.tables) : '';
  if (scores === '') return undefined;
  const { readings } = readSheets(seated, layout);
  const weeks = readings.filter(({ sheet }) => isNamedAsRound(sheet));
  const games = [weeks, ...readings.map((reading) => [reading])].find(
    (group) => scoresIn(tablesIn(group)) === scores,
  );
  return games && { certain: { sheets: games.map(({ sheet }) => sheet) } };
}

function scoresIn(tables: readonly FileTable[]): string {
  const scored = seatsAt(tables).filter(({ score }) => score);
  return scored
    .map(({ name, score }) => `${nameKey(name)} ${score}`)
    .sort()
    .join();
}
