// What an answer says of how a file was read.
import type { Attempt } from './doubts/question.js';
import { isEmpty, quoted } from './formats/cells.js';
import { FIT } from './layout/columns/guess-columns.js';
import { isNamedAsStandings } from './layout/guess-layout.js';
import { isNamedFinal } from './reading/final-tables.js';
import { roundInWords } from './reading/round-reader.js';
import { zeroRounds } from './reading/zero-tables.js';

const MOST_LISTED = 10;

/** "A, B and 3 more". */
export function listed(items: readonly (string | number)[]): string {
  const more = items.length - MOST_LISTED;
  return items.slice(0, MOST_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export function notesOn({ given, layout, parts, leftOut, readings }: Attempt): string[] {
  const tables = readings.flatMap((reading) => reading.tables);
  const seated = new Set(tables.flatMap(({ seats }) => seats.map(({ name }) => name)));
  const marks = readings.flatMap((reading) => reading.marks);
  const idle = readings
    .filter(({ part }) => typeof part.grid !== 'string' && part.grid.shape === 'WIDE')
    .flatMap((reading) => reading.marks)
    .filter(({ mark, name }) => mark === 'entered' && !seated.has(name));
  const ignored = parts.flatMap(({ headings, roles }) =>
    headings.filter((heading, column) => roles[column] === 'IGNORED' && !isEmpty(heading)),
  );
  const sheets = listed(parts.map(({ sheet }) => quoted(sheet.name)));
  const read = parts.length > 1 ? `sheets ${sheets} were` : `sheet ${sheets} was`;
  const unread = leftOut.filter((part) => part.fit > FIT.oneTable || !isNamedAsStandings(part));
  const isAssumed = given.encoding === undefined && layout.encoding === 'windows-1252';
  const accented = isAssumed
    ? [...seated, ...marks.map(({ name }) => name)].filter((name) =>
        /(?!\p{ASCII})\p{L}/u.test(name),
      )
    : [];
  const finals = given.finalTables === undefined ? tables.filter(isNamedFinal) : [];
  return [
    ...note(
      `Only the ${read} read, not`,
      unread.map(({ sheet }) => quoted(sheet.name)),
    ),
    ...note(
      'The text was taken to be Windows-1252. Set another encoding in the layout if these are misspelt:',
      accented.map(quoted),
    ),
    ...note('These columns were ignored:', ignored.map(quoted)),
    ...note(
      'These have no score, and only count as entrants:',
      idle.map(({ name }) => quoted(name)),
    ),
    ...note(
      'These rows were taken for totals and ignored:',
      readings.flatMap(({ totals }) => totals),
    ),
    ...note(
      'These rows were taken for titles and ignored:',
      readings.flatMap(({ blocks }) => [...(blocks?.titles ?? [])]),
    ),
    ...note(
      'These rows were taken for footnotes and ignored:',
      readings.flatMap(({ remarks }) => remarks?.footnotes ?? []),
    ),
    ...note('Everyone has 0, which counts as a draw, in', zeroRounds(tables).map(roundInWords)),
    ...note(
      'A table named Final counts like any other. For it to decide the ranks, write Final in place of',
      finals.map(({ round }) => roundInWords(round)),
    ),
  ];
}

/** A note that lists some things, or no note when there are none. */
export function note(lead: string, items: readonly (string | number)[]): string[] {
  return items.length > 0 ? [`${lead} ${listed([...new Set(items)])}.`] : [];
}
