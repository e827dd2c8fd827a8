// What an answer says of how a file was read.
import type { Attempt } from './doubts/question.js';
import { isEmpty } from './formats/cells.js';
import { HEADER_FIT } from './layout/fit.js';
import { isNamedAsStandings } from './layout/laid-out-sheet.js';
import { rowsSkippedAs, type SkipReason } from './reading/body-rows.js';
import { hasFinalsLabel } from './reading/final-tables.js';
import type { Reading } from './reading/read-sheets.js';
import { zeroRounds } from './reading/zero-tables.js';
import { seatsAt } from './results-file.js';
import { listed, note, quoted, roundInWords } from './wording.js';

const ACCENTED = /(?!\p{ASCII})\p{L}/u;

const SKIPPED_ROWS: readonly [SkipReason, string][] = [
  ['layout', 'These rows were left out, as the layout says:'],
  ['total', 'These rows were taken for totals and ignored:'],
  ['title', 'These rows were taken for titles and ignored:'],
  ['footnote', 'These rows were taken for footnotes and ignored:'],
];

const NOTES = [
  onUnreadSheets,
  onEncoding,
  onIgnoredColumns,
  onIdlePlayers,
  onSkippedRows,
  onZeroRounds,
  onFinalTables,
];

export function notesOn(attempt: Attempt): string[] {
  return NOTES.flatMap((notes) => notes(attempt));
}

/** Nobody expects a plain list of standings to be read. */
function onUnreadSheets({ sheets, leftOut }: Attempt): string[] {
  const names = listed(sheets.map(({ name }) => quoted(name)));
  const read = sheets.length > 1 ? `sheets ${names} were` : `sheet ${names} was`;
  const unread = leftOut
    .filter((sheet) => sheet.fit > HEADER_FIT.oneTable || !isNamedAsStandings(sheet))
    .map(({ name }) => quoted(name));
  return note(`Only the ${read} read, not`, unread);
}

function onEncoding({ given, layout, tables, entrantRows }: Attempt): string[] {
  if (given.encoding !== undefined || layout.encoding !== 'windows-1252') return [];
  const names = new Set([...seatsAt(tables), ...entrantRows].map(({ name }) => name));
  return note(
    'The text was taken to be Windows-1252. Set another encoding in the layout if these are misspelt:',
    [...names].filter((name) => ACCENTED.test(name)).map(quoted),
  );
}

function onIgnoredColumns({ sheets }: Attempt): string[] {
  const ignored = sheets.flatMap(({ headings, roles }) =>
    headings.filter((heading, column) => roles[column] === 'IGNORED' && !isEmpty(heading)),
  );
  return note('These columns were ignored:', ignored.map(quoted));
}

function onIdlePlayers({ readings, tables }: Attempt): string[] {
  const seated = new Set(seatsAt(tables).map(({ name }) => name));
  const idle = readings
    .filter(
      ({ sheet }) => sheet.shape === 'PLAYER_ROWS' || (sheet.round && sheet.shape === 'SEAT_ROWS'),
    )
    .flatMap(({ entrantRows }) => entrantRows)
    .filter(({ kind, name }) => kind === 'entered' && !seated.has(name))
    .map(({ name }) => quoted(name));
  return note('These have no score, and only count as entrants:', idle);
}

function onSkippedRows({ readings }: Attempt): string[] {
  const onRows = (lead: string, rowsOf: (reading: Reading) => readonly number[]): string[] => {
    const rows = readings.flatMap((reading) => {
      const onSheet = readings.length > 1 ? ` on ${quoted(reading.sheet.name)}` : '';
      return rowsOf(reading).map((row) => `${row}${onSheet}`);
    });
    return note(lead, rows);
  };
  return [
    ...SKIPPED_ROWS.flatMap(([reason, lead]) =>
      onRows(lead, (each) => rowsSkippedAs(each, reason)),
    ),
    ...onRows('A total was ignored in each of these rows:', ({ sideTotals }) => sideTotals),
  ];
}

function onZeroRounds({ tables }: Attempt): string[] {
  return note('Everyone has 0, which counts as a draw, in', zeroRounds(tables).map(roundInWords));
}

function onFinalTables({ given, tables }: Attempt): string[] {
  if (given.finalTables !== undefined) return [];
  return note(
    'A table named Final counts like any other. For it to decide the ranks, write Final in place of',
    tables.filter(hasFinalsLabel).map(({ round }) => roundInWords(round)),
  );
}
