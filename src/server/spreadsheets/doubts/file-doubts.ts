// Doubts about the file as a whole.
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { filledCells } from '../formats/cells.js';
import { recoded } from '../formats/csv.js';
import { dateOrderings } from '../layout/date-order.js';
import { hasExportHeader } from '../layout/laid-out-sheet.js';
import { timesPartTables } from '../layout/times.js';
import { unplayedTables, zeroRounds } from '../reading/zero-tables.js';
import { seatsAt } from '../results-file.js';
import { listed, quoted, roundInWords, shown } from '../wording.js';
import { isResult } from '../words/cell-words.js';
import { withSheets } from './answers.js';
import { ask, type Attempt, type Question } from './question.js';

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

export function doubtEncoding({ given, layout, readings }: Attempt): Question | undefined {
  if (given.encoding !== undefined || layout.encoding !== 'windows-1252') return undefined;
  const seat = readings
    .flatMap(({ tables, entrantRows }) => [...seatsAt(tables), ...entrantRows])
    .find(({ name }) => GARBLED.test(name));
  if (!seat) return undefined;
  const answers = Object.entries(CODE_PAGES).flatMap(([encoding, script]): [string, Layout][] => {
    const spelling = recoded(seat.name, 'windows-1252', encoding);
    const isNoBetter = spelling === seat.name || /(?!\p{ASCII})[\p{S}\p{N}]/u.test(spelling);
    if (isNoBetter && encoding !== layout.encoding) return [];
    return [[`${shown(spelling)} (${script})`, { ...given, encoding }]];
  });
  const question = `The file does not say what alphabet it is in, and one name comes out as ${quoted(seat.name)}. How is it spelt?`;
  return ask(question, Object.fromEntries(answers), seat.row);
}

export function doubtBareList(attempt: Attempt): Question | undefined {
  const [sheet] = attempt.sheets;
  if (sheet?.shape !== 'UNKNOWN' || sheet.given.columns) return undefined;
  const { rows } = sheet;
  const isList = rows.every((cells) => filledCells(cells.slice(1)).length === 0);
  const names = rows.flatMap(filledCells);
  const isName = (name: string | number): boolean => /^\p{L}[^\d,;\t]*$/u.test(String(name).trim());
  if (!isList || names.length < 2 || !names.every(isName) || names.some(isResult)) return undefined;
  const top = rows.findIndex((cells) => filledCells(cells).length > 0) + 1;
  const below = (headerRow: number): Layout =>
    withSheets(attempt, () => ({ headerRow, columns: ['PLAYER'] }));
  const question = `This looks like a list of names. Is the first one, ${quoted(names[0])}, a player?`;
  return ask(question, { 'Yes, enter them all': below(0), 'No, it is a heading': below(top) }, top);
}

export function doubtDates({ given, layout, sheets }: Attempt): Question | undefined {
  if (layout.dateOrder !== undefined) return undefined;
  const orderings = dateOrderings(sheets);
  if (orderings.length < 2 || orderings[0]?.positions.join() === orderings[1]?.positions.join()) {
    return undefined;
  }
  const answers = orderings.map(({ order, days }): [string, Layout] => [
    `${order === 'DAY_FIRST' ? 'Day' : 'Month'} first: ${listed(days.slice(0, 3))}`,
    { ...given, dateOrder: order },
  ]);
  const question =
    'The rounds come in another order if the month is written first. Which comes first in these dates?';
  return ask(question, Object.fromEntries(answers));
}

export function doubtTimes({ given, layout, sheets }: Attempt): Question | undefined {
  if (layout.times !== undefined || !timesPartTables(sheets)) return undefined;
  return ask(
    'Players who would count as one table have different times. Did they play each other?',
    {
      'No, each time is a table': { ...given, times: 'TABLES' },
      'Yes, ignore the times': { ...given, times: 'IGNORE' },
    },
  );
}

export function doubtZeros({ given, readings, namedRounds }: Attempt): Question | undefined {
  if (given.zeroRounds !== undefined) return undefined;
  const tables = readings.flatMap((each) => (hasExportHeader(each.sheet) ? [] : each.tables));
  const rounds = new Set(zeroRounds(tables));
  const games = unplayedTables(tables, namedRounds)
    .filter(({ round }) => !rounds.has(round))
    .map(({ round, seats }) => `the game of ${quoted(seats[0]?.name)} in ${roundInWords(round)}`);
  const all = [...[...rounds].map(roundInWords), ...games];
  if (all.length === 0) return undefined;
  const which = all.length > 1 ? 'Were they' : 'Was it';
  return ask(`Everyone has 0 in ${listed(all)}. ${which} played?`, {
    'Not played yet': { ...given, zeroRounds: 'SKIP' },
    'Played, and everyone drew': { ...given, zeroRounds: 'COUNT' },
  });
}
