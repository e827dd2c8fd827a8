// Columns that were ignored, and may matter.
import { groupBy } from '../../../core/tournaments/collections.js';
import type { Role } from '../../../core/tournaments/layout.shapes.js';
import {
  columnInWords,
  isEmpty,
  plainText,
  type Row,
  valuesIn,
  wholeNumberIn,
} from '../formats/cells.js';
import { bodyOf, guessedAs, type Part } from '../layout/part.js';
import { listed } from '../notes.js';
import type { Reading } from '../reading/read-parts.js';
import type { FileTable } from '../results-file.js';
import { isInScale, sizeOf } from '../totals/formulas.js';
import { SUMMARIES } from '../totals/table-totals.js';
import { isResult } from '../words/cell-words.js';
import { isDate } from '../words/dates.js';
import { headingOf, isAside } from '../words/headings.js';
import { allAs, ask, type Attempt, firstFound, type Question, withRoles } from './question.js';

/** A column such as Date or Division, by which what was read as one table falls into several. */
export function doubtMergedTables(
  attempt: Attempt,
  { part, tables }: Reading,
): Question | undefined {
  if (typeof part.grid === 'string') return undefined;
  const { shape, round } = part.grid;
  const topics = { LONG: ['round', 'table', 'game', 'date', 'group'], WIDE: ['table', 'group'] }[
    shape as string
  ];
  return firstFound(guessedAs(part, 'IGNORED'), (column) => {
    const isDated = isDate(plainText(part.sheet.rows[part.headerRow]?.[column]));
    const { topic = isDated ? 'date' : '' } = headingOf(part.headings[column]);
    const split = topics?.includes(topic) ? splitBy(part, column, tables) : undefined;
    if (!split) return undefined;
    // A week or a date holds rounds, so those become part of its tables' names.
    const holdsRounds = topic === 'date' || topic === 'round';
    const apart: [number, Role][] = [[column, holdsRounds ? 'ROUND' : 'TABLE']];
    if (holdsRounds && round !== undefined) apart.push([round, 'TABLE']);
    return ask(
      `Players who would count as one table differ in the column ${columnInWords(part.headings, column)}. Did they play each other?`,
      {
        'No, they are separate tables': withRoles(attempt, part, apart),
        'Yes, ignore that column': withRoles(attempt, part, [[column, 'IGNORED']]),
      },
      split.seats[0]?.row,
    );
  });
}

/** The first table that the column splits, provided that it leaves nobody alone anywhere. */
function splitBy(
  { sheet }: Part,
  column: number,
  tables: readonly FileTable[],
): FileTable | undefined {
  const inEffect: string[] = [];
  for (const cells of sheet.rows)
    inEffect.push(plainText(cells[column]) || (inEffect.at(-1) ?? ''));
  const groups = tables.map(({ seats }) => [
    ...groupBy(seats, ({ row }) => inEffect[row - 1]).values(),
  ]);
  const split = groups.filter(({ length }) => length > 1);
  if (split.some((parts) => parts.some(({ length }) => length < 2))) return undefined;
  return tables[groups.findIndex(({ length }) => length > 1)];
}

/** A column under an unknown heading beside each round, by which its players fall into groups. */
export function doubtSeatings(attempt: Attempt, { part, tables }: Reading): Question | undefined {
  const rounds = guessedAs(part, 'ROUND_SCORE', 'ROUND_PLACE');
  if (rounds.length < 2 || part.roles.includes('ROUND_TABLE')) return undefined;
  const unknown = guessedAs(part, 'IGNORED').filter(
    (column) => !isAside(headingOf(part.headings[column])),
  );
  const columns = [-1, 1]
    .map((side) => rounds.map((round) => round + side))
    .find((beside) => beside.every((column) => unknown.includes(column)));
  if (!columns?.some((column) => splitBy(part, column, tables))) return undefined;
  const headings = listed(columns.map((column) => columnInWords(part.headings, column)));
  return ask(
    `Do the columns ${headings} say who sat together in each round?`,
    {
      'Yes, they are the tables': withRoles(attempt, part, allAs('ROUND_TABLE', columns)),
      'No, ignore them': withRoles(attempt, part, allAs('IGNORED', columns)),
    },
    part.headerRow,
  );
}

/** Numbers under an unknown heading, beside the rounds or beside a list of names. */
export function doubtLeftOut(
  attempt: Attempt,
  { part, tables, marks }: Reading,
): Question | undefined {
  const shape = typeof part.grid === 'string' ? undefined : part.grid.shape;
  if (shape !== 'WIDE' && shape !== 'ROSTER') return undefined;
  const rowsRead = new Set(
    [...tables.flatMap(({ seats }) => seats), ...marks].map(({ row }) => row),
  );
  const rows = [...rowsRead].map((row) => part.sheet.rows[row - 1] ?? []);
  const columns = guessedAs(part, 'IGNORED').filter((column) => {
    const heading = headingOf(part.headings[column]);
    const values = valuesIn(rows, column);
    if (isAside(heading) || heading.figure === 'place' || heading.figure === 'table') return false;
    if (values.length < 2 || values.filter(isResult).length * 2 <= values.length) return false;
    if (column < part.roles.indexOf('PLAYER') && isEmpty(part.headings[column])) return false;
    return shape === 'ROSTER' || looksLikeARound(part, rows, column);
  });
  if (columns.length === 0) return undefined;
  const headings = listed(columns.map((column) => columnInWords(part.headings, column)));
  return ask(
    `The numbers under ${headings} look like scores, and would be left out. Do they count?`,
    {
      [columns.length > 1 ? 'Yes, each column is a round' : 'Yes, it is a round']: withRoles(
        attempt,
        part,
        allAs('ROUND_SCORE', columns),
      ),
      'No, leave them out': withRoles(attempt, part, allAs('IGNORED', columns)),
    },
    part.headerRow,
  );
}

/** Of the size of the other rounds' scores, and not worked out from them. */
function looksLikeARound({ roles }: Part, rows: readonly Row[], column: number): boolean {
  const rounds = roles.flatMap((role, each) => (role === 'ROUND_SCORE' ? each : []));
  const lines = rows.flatMap((cells) => {
    const value = wholeNumberIn(cells[column] ?? '');
    const scores = rounds.flatMap((round) => wholeNumberIn(cells[round] ?? '') ?? []);
    return value === undefined || scores.length === 0 ? [] : { value, scores };
  });
  const isWorkedOut = Object.values(SUMMARIES).some((summary) =>
    lines.every(({ value, scores }) => Math.abs(summary(scores) - value) <= 1),
  );
  const usual = sizeOf(lines.flatMap(({ scores }) => scores));
  return !isWorkedOut && isInScale(sizeOf(lines.map(({ value }) => value)), usual);
}

/** Player, Score, Player, Score with nothing else may be one long list, printed in two columns. */
export function doubtSideBySide(attempt: Attempt, { part }: Reading): Question | undefined {
  const { grid, headings } = part;
  if (typeof grid === 'string' || grid.shape !== 'TABLE_ROWS') return undefined;
  const [first, second, ...rest] = guessedAs(part, 'PLAYER');
  if (second === undefined || grid.round !== undefined || grid.tables.length > 0) return undefined;
  // Under titles such as Crown and Swan, the lower headings are the ones that repeat.
  const own = part.sheet.rows[part.headerRow - 1] ?? [];
  if (plainText(own[first ?? 0]) !== plainText(own[second])) return undefined;
  const [left = [], right = []] = [first ?? 0, second].map((column) =>
    valuesIn(bodyOf(part), column).map(plainText),
  );
  const firsts = new Set(left);
  const isRounds = firsts.size === left.length && right.some((name) => firsts.has(name));
  if (!isRounds && plainText(headings[first ?? 0]) !== plainText(headings[second]))
    return undefined;
  const later = guessedAs(part, 'PLAYER', 'SCORE', 'PLACE').filter((column) => column >= second);
  const asRounds = [
    ...allAs('ROUND_SCORE', guessedAs(part, 'SCORE')),
    ...allAs('ROUND_PLACE', guessedAs(part, 'PLACE')),
  ];
  return ask(
    `The heading ${columnInWords(own, second)} stands more than once. Did those in one row play each other?`,
    {
      'Yes, each row is a table': withRoles(attempt, part, allAs('PLAYER', [second, ...rest])),
      'No, read only the first list': withRoles(attempt, part, allAs('IGNORED', later)),
      ...(isRounds && { 'No, each list is a round': withRoles(attempt, part, asRounds) }),
    },
    part.headerRow,
  );
}
