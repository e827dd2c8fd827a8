import { roundsIn } from '../../layout/laid-out-sheet.js';
import type { Reading } from '../../reading/read-sheets.js';
import { quoted } from '../../wording.js';
import { ask, type Attempt, type Question } from '../question.js';

/** A correction may have been made since. */
const LEAST_SHARE_REPEATED = 0.75;

/** Each week's sheet is a copy of the last with one more column, so that the last has them all. */
export function doubtGrowingSheets({ given, sheets, readings }: Attempt): Question | undefined {
  const withGames = readings.filter(({ sheet }) => sheet.round !== undefined);
  if (withGames.length < 2 || given.sheets?.some(({ round }) => round !== undefined))
    return undefined;
  const [fullest, ...others] = withGames
    .map((reading) => ({ sheet: reading.sheet, results: resultsOf(reading) }))
    .sort((a, b) => b.results.length - a.results.length);
  if (!fullest || roundsIn(fullest.sheet).length < 2) return undefined;
  const known = new Set(fullest.results);
  const repeated = others.find(
    ({ results }) =>
      results.length > 1 &&
      results.length < known.size &&
      results.filter((result) => known.has(result)).length >= results.length * LEAST_SHARE_REPEATED,
  );
  if (!repeated) return undefined;
  const name = quoted(fullest.sheet.name);
  return ask(
    `The sheet ${name} has the scores of ${quoted(repeated.sheet.name)} again, and more. Which sheets count?`,
    {
      [`Only ${name}`]: { sheets: [fullest.sheet] },
      'All of them': { sheets, ofSheet: ({ round }) => ({ round }) },
    },
  );
}

function resultsOf({ tables }: Reading): string[] {
  return tables.flatMap(({ label, seats }) =>
    seats.flatMap(({ name, score, place }) =>
      score || place ? `${label} ${name} ${score} ${place}` : [],
    ),
  );
}
