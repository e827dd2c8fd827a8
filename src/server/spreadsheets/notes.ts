// What an answer says of how a file was read.
import type { Attempt } from './doubts/question.js';
import { isEmpty } from './formats/cells.js';
import { HEADER_FIT } from './layout/fit.js';
import { isNamedAsStandings } from './layout/laid-out-sheet.js';
import { hasFinalsLabel } from './reading/final-tables.js';
import { zeroRounds } from './reading/zero-tables.js';
import { seatsAt } from './results-file.js';
import { listed, note, quoted, roundInWords } from './wording.js';

export function notesOn(attempt: Attempt): string[] {
  const { given, layout, sheets, leftOut, readings, tables, entrantRows } = attempt;
  const seated = new Set(seatsAt(tables).map(({ name }) => name));

  const idle = readings
    .filter(({ sheet }) => sheet.shape === 'PLAYER_ROWS')
    .flatMap((reading) => reading.entrantRows)
    .filter(({ kind, name }) => kind === 'entered' && !seated.has(name));
  const ignored = sheets.flatMap(({ headings, roles }) =>
    headings.filter((heading, column) => roles[column] === 'IGNORED' && !isEmpty(heading)),
  );
  const names = listed(sheets.map(({ name }) => quoted(name)));
  const read = sheets.length > 1 ? `sheets ${names} were` : `sheet ${names} was`;
  const unread = leftOut.filter(
    (sheet) => sheet.fit > HEADER_FIT.oneTable || !isNamedAsStandings(sheet),
  );
  const isAssumed = given.encoding === undefined && layout.encoding === 'windows-1252';
  const accented = isAssumed
    ? [...seated, ...entrantRows.map(({ name }) => name)].filter((name) =>
        /(?!\p{ASCII})\p{L}/u.test(name),
      )
    : [];
  const finals = given.finalTables === undefined ? tables.filter(hasFinalsLabel) : [];
  return [
    ...note(
      `Only the ${read} read, not`,
      unread.map(({ name }) => quoted(name)),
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
      'These rows were left out, as the layout says:',
      sheets.flatMap((sheet) => sheet.given.skipRows ?? []),
    ),
    ...note(
      'These rows were taken for totals and ignored:',
      readings.flatMap(({ totals }) => totals),
    ),
    ...note(
      'These rows were taken for titles and ignored:',
      sheets.flatMap(({ blocks }) => [...blocks.titles]),
    ),
    ...note(
      'These rows were taken for footnotes and ignored:',
      sheets.flatMap(({ remarks }) => remarks.footnotes),
    ),
    ...note('Everyone has 0, which counts as a draw, in', zeroRounds(tables).map(roundInWords)),
    ...note(
      'A table named Final counts like any other. For it to decide the ranks, write Final in place of',
      finals.map(({ round }) => roundInWords(round)),
    ),
  ];
}
