import { guessedAs } from '../../layout/laid-out-sheet.js';
import { OF_ROUNDS } from '../../layout/roles.js';
import { figureColumnsOf, resultColumnOf } from '../../layout/slots.js';
import type { Reading } from '../../reading/read-sheets.js';
import { columnInWords } from '../../wording.js';
import { asGuessed } from '../answers.js';
import { ask, type Question } from '../question.js';

/**
 * Two games on one night, or else a slip in a heading.
 *
 *     Player,6 Jan,6 Jan,13 Jan
 *     Ada,90,80,35
 *     Bo,70,20,95
 */

export function doubtRepeatedRound({ sheet }: Reading): Question | undefined {
  const guessed = new Set(guessedAs(sheet, ...OF_ROUNDS));
  const games = sheet.slots.filter((slot) => slot.game && guessed.has(resultColumnOf(slot) ?? -1));
  const later = games.filter(({ game }) => game !== '1');
  const [second] = later;
  if (!second) return undefined;
  const heading = columnInWords(sheet.headings, resultColumnOf(second) ?? 0);
  return ask(
    `Two columns stand for ${heading}. Is each a game of that round? If one is another round, rename it.`,
    {
      'Yes, each game counts': { columns: asGuessed(sheet, games.flatMap(figureColumnsOf)) },
      'No, only the first counts': { columns: { IGNORED: later.flatMap(figureColumnsOf) } },
    },
  );
}
