// Rows and columns that add the others up, under a name that does not say so.
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { nameKey } from '../../../core/tournaments/names.js';
import { keepsEveryRow } from '../layout/laid-out-sheet.js';
import type { Reading } from '../reading/read-sheets.js';
import { seatsAt, tablesIn } from '../results-file.js';
import { columnsInWords, listed, quoted } from '../wording.js';
import { withRoles, withRowsSkipped, withSheets } from './answers.js';
import { ask, type Attempt, type Question } from './question.js';
import { findSuspects } from './totals/find-suspects.js';
import { oddFootRowsIn, playerSumRowsIn } from './totals/player-sums.js';
import { roundSumColumnsIn } from './totals/round-sums.js';

const MOST_EXCEPTIONS = 4;

/** One question settles all the file's totals. */
export function doubtTotalPlayer({ given, readings }: Attempt): Question | undefined {
  const { skipNames = [], keepNames = [] } = given;
  const settled = new Set([...skipNames, ...keepNames].map(nameKey));
  const suspects = findSuspects(readings, (name) => settled.has(nameKey(name)));
  const [first, ...others] = suspects;
  if (!first) return undefined;
  const names = suspects.map(({ name }) => name);
  const keeping = (kept: readonly string[]): Layout => {
    const skipped = [...skipNames, ...names.filter((name) => !kept.includes(name))];
    return {
      ...given,
      ...(skipped.length > 0 && { skipNames: skipped }),
      ...(kept.length > 0 && { keepNames: [...keepNames, ...kept] }),
    };
  };
  const finding = `${first.name ? quoted(first.name) : 'A row with no name'} ${first.reason}`;
  const row = seatsAt(tablesIn(readings)).find(({ name }) => name === first.name)?.row;
  // A player needs a name, which no layout can give.
  const mayBePlayers = names.some(Boolean);
  if (others.length === 0) {
    return ask(
      `${finding}. Is that a player?`,
      { 'No, leave it out': keeping([]), ...(mayBePlayers && { 'Yes, a player': keeping(names) }) },
      row,
    );
  }

  const exceptions = suspects
    .filter(({ name, isUnproved }) => name && isUnproved)
    .slice(0, MOST_EXCEPTIONS)
    .map(({ name }): [string, Layout] => [`Only ${quoted(name)} is a player`, keeping([name])]);
  const more = listed(others.map(({ name }) => (name ? quoted(name) : 'a row with no name')));
  return ask(
    `${finding}. There is more of the kind: ${more}. Are these players?`,
    {
      'No, leave them out': keeping([]),
      ...(mayBePlayers && { 'Yes, they are players': keeping(names) }),
      ...Object.fromEntries(exceptions),
    },
    row,
  );
}

export function doubtTotalColumns(attempt: Attempt, reading: Reading): Question | undefined {
  const { sheet } = reading;
  const columns = roundSumColumnsIn(reading);
  if (columns.length === 0) return undefined;
  return ask(
    `The numbers under ${columnsInWords(sheet.headings, columns)} add up the rounds before them. Are they scores of their own?`,
    {
      'No, leave them out': withRoles(attempt, sheet, { IGNORED: columns }),
      'Yes, they count': withRoles(attempt, sheet, { ROUND_SCORE: columns }),
    },
    sheet.headerRow,
  );
}

/** With a column for each player, rows that have each one's sum, average or best. */
export function doubtTotalRows(attempt: Attempt, reading: Reading): Question | undefined {
  const { sheet, faults } = reading;
  if (keepsEveryRow(sheet.given)) return undefined;
  const { keepRows = [] } = sheet.given;
  const isOpen = (row: number): boolean => !keepRows.includes(row);
  const sums = playerSumRowsIn(reading).filter(isOpen);
  const rows = sums.length > 0 ? sums : oddFootRowsIn(reading).filter(isOpen);
  const [first, second] = rows;
  if (first === undefined) return undefined;
  const finding = sums.length > 0 ? sumsInWords(rows) : oddRowsInWords(rows);
  const [question, no, yes] = second
    ? ['Are those games?', 'them', 'games']
    : ['Is that a game?', 'it', 'a game'];
  const isReadable = !faults.some(({ row }) => rows.includes(row));
  return ask(
    `${finding} ${question}`,
    {
      [`No, leave ${no} out`]: withRowsSkipped(attempt, new Map([[sheet, rows]])),
      ...(isReadable && {
        [`Yes, ${yes}`]: withSheets(attempt, (each) =>
          each === sheet ? { keepRows: [...keepRows, ...rows] } : {},
        ),
      }),
    },
    first,
  );
}

function sumsInWords(rows: readonly number[]): string {
  return rows.length > 1
    ? `Rows ${listed(rows)} have sums of each player's scores.`
    : `Row ${listed(rows)} has the sum of each player's other scores.`;
}

function oddRowsInWords(rows: readonly number[]): string {
  const subject = rows.length > 1 ? `Rows ${listed(rows)} are` : `Row ${listed(rows)} is`;
  return `${subject} unlike the games above, and may hold averages or best scores.`;
}
