import { nameKey } from '../../../../core/tournaments/names.js';
import { isNamedAsRound, isNamedResults, isSeated } from '../../layout/laid-out-sheet.js';
import { readSheets } from '../../reading/read-sheets.js';
import { type FileContents, seatsAt } from '../../results-file.js';
import type { Attempt, Correction } from '../question.js';

/** The first sheet only lists the scores of another, which also says who sat together. */
export function doubtSummarySheet(attempt: Attempt): Correction | undefined {
  const { given, layout, sheets, leftOut } = attempt;
  const isChosen = given.sheets?.some(({ name }) => name !== undefined);
  if (
    isChosen ||
    sheets.some((sheet) => isSeated(sheet) || isNamedResults(sheet) || isNamedAsRound(sheet))
  ) {
    return undefined;
  }
  const seated = leftOut.filter((sheet) => isSeated(sheet) && !sheet.isHidden);
  const scores = seated.length > 0 ? scoresIn(attempt) : '';
  const games = readSheets(seated, layout).readings.find((each) => scoresIn(each) === scores);
  return games && scores !== '' ? { certain: { sheets: [games.sheet] } } : undefined;
}

function scoresIn({ tables }: FileContents): string {
  const scored = seatsAt(tables).filter(({ score }) => score);
  return scored
    .map(({ name, score }) => `${nameKey(name)} ${score}`)
    .sort()
    .join();
}
