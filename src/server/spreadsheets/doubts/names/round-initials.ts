import { numbersIn, plainText } from '../../formats/cells.js';
import { bodyOf, guessedAs } from '../../layout/laid-out-sheet.js';
import { isInScale, sizeOf } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';
import { columnInWords } from '../../wording.js';
import { ask, type Question } from '../question.js';

/**
 * Among the players, initials that are also short for Round or Week.
 *
 *     Game,JB,RD,KT
 *     1,50,70,30
 *     2,45,60,20
 */
export function doubtRoundInitials({ sheet }: Reading): Question | undefined {
  const [round] = guessedAs(sheet, 'ROUND');
  const players = guessedAs(sheet, 'PLAYER_SCORE');
  // A sheet's own Round column is its first, or counts on one by one.
  if (!round || players.length === 0 || plainText(sheet.headings[round]).length > 3)
    return undefined;
  const numbers = numbersIn(bodyOf(sheet), round);
  const countsOn = numbers.every(
    (number, nth) => Math.abs(number - (numbers[nth - 1] ?? number)) <= 1,
  );
  const scores = players.flatMap((column) => numbersIn(bodyOf(sheet), column));
  if (countsOn || !isInScale(sizeOf(numbers), sizeOf(scores))) return undefined;
  return ask(`Is ${columnInWords(sheet.headings, round)} a player, or the round?`, {
    'A player': { columns: { PLAYER_SCORE: [round] } },
    'The round': { columns: { ROUND: [round] } },
  });
}
