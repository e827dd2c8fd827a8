import { recoded } from '../../formats/csv.js';
import { seatsAt } from '../../results-file.js';
import { quoted, shown } from '../../wording.js';
import type { Answer } from '../answers.js';
import { ask, type Attempt, type Question } from '../question.js';

const CODE_PAGES = {
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1257': 'Baltic',
  macintosh: 'Western European, from a Mac',
  cp850: 'Western European, from DOS',
  'windows-1252': 'Western European',
};

/** A sign in a word, a rare capital within one, or more accents in a row than a Western name has. */
const GARBLED =
  /[£¥³¹¾¼½¿¯¡±¶¦]\p{L}|\p{L}[£¥³¹¾¼½¿¯¡±¶¦]|\p{L}[‡‰‹›ˆ˜ƒ„‚]\p{L}|\p{Ll}[ŽŠŸŒ]|\p{Lu}[ŽŠŸŒ]\p{Ll}|[À-ÿ]{4}/u;

/**
 * A file that is not UTF-8 was taken for Windows-1252, and a name came out as £ukasz.
 */
export function doubtEncoding({
  given,
  layout,
  tables,
  entrantRows,
}: Attempt): Question | undefined {
  if (given.encoding !== undefined || layout.encoding !== 'windows-1252') return undefined;
  const seat = [...seatsAt(tables), ...entrantRows].find(({ name }) => GARBLED.test(name));
  if (!seat) return undefined;
  const answers = Object.entries(CODE_PAGES).flatMap(([encoding, script]): [string, Answer][] => {
    const spelling = recoded(seat.name, 'windows-1252', encoding);
    const isNoBetter = spelling === seat.name || /(?!\p{ASCII})[\p{S}\p{N}]/u.test(spelling);
    if (isNoBetter && encoding !== layout.encoding) return [];
    return [[`${shown(spelling)} (${script})`, { encoding }]];
  });
  const question = `The file does not say what alphabet it is in, and one name comes out as ${quoted(seat.name)}. How is it spelt?`;
  return ask(question, Object.fromEntries(answers), seat.row);
}
