import { numbersIn } from '../../formats/cells.js';
import { bodyOf, guessedAs, type LaidOutSheet } from '../../layout/laid-out-sheet.js';
import { SCORE_ROLES } from '../../layout/roles.js';
import { areRanks, isLargeScore, most } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';
import type { FileTable } from '../../results-file.js';
import { columnsInWords } from '../../wording.js';
import { headingOf } from '../../words/headings.js';
import { asGuessed } from '../answers.js';
import { ask, type Question } from '../question.js';

/**
 * Under "Week 1" or "Result", the numbers 1, 2, 3 at every table may mean that either end won.
 *
 *     Player,Week 1,Week 2
 *     Ada,1,2
 *     Bo,2,3
 *     Cy,3,1
 */
export function doubtScoresArePlaces({ sheet, tables }: Reading): Question | undefined {
  const vague = guessedAs(sheet, ...SCORE_ROLES).filter((column) => {
    const heading = sheet.headings[column];
    return headingOf(heading).figure !== 'score' || /result/i.test(String(heading));
  });
  const played = tables.filter(({ seats }) => seats.some(({ score }) => score));
  const isEnough = played.length > 1 || sheet.roles.includes('SCORE');
  const areAllRankings = played.length > 0 && isEnough && played.every(isRanking);
  const columns = areAllRankings ? vague : rankedRounds(sheet, vague);
  if (columns.length === 0) return undefined;
  const scores = asGuessed(sheet, columns);
  return ask(
    `The numbers under ${columnsInWords(sheet.headings, columns)} always run 1, 2, 3 and so on. Are they places or scores?`,
    {
      'Places: 1 is the winner': {
        columns: {
          PLACE: scores.SCORE,
          ROUND_PLACE: scores.ROUND_SCORE,
          PLAYER_PLACE: scores.PLAYER_SCORE,
        },
      },
      'Scores: the highest wins': { columns: scores },
    },
  );
}

/** Those of the columns that run 1, 2, 3 beside rounds of large scores, as a final's places do. */
function rankedRounds(sheet: LaidOutSheet, columns: readonly number[]): number[] {
  if (sheet.shape !== 'PLAYER_ROWS') return [];
  const body = bodyOf(sheet);
  const ranked = columns.filter((column) => areRanks(numbersIn(body, column)));
  if (ranked.length === 0) return [];
  const others = guessedAs(sheet, 'ROUND_SCORE').filter((column) => !ranked.includes(column));
  const otherScores = others.flatMap((column) => numbersIn(body, column));
  return most(otherScores, isLargeScore) ? ranked : [];
}

function isRanking({ seats }: FileTable): boolean {
  return (
    seats.every(({ place }) => place === null) &&
    areRanks(seats.flatMap(({ score }) => score ?? []))
  );
}
