// Columns that were ignored, and may matter.
import { groupBy } from '../../../core/tournaments/collections.js';
import type { Layout, Role } from '../../../core/tournaments/layout.shapes.js';
import { columnInWords, plainText, type Row, valuesIn, wholeNumberIn } from '../formats/cells.js';
import { looseNumbers, possibleScores } from '../layout/columns/loose-columns.js';
import { bodyOf, guessedAs, type Part, roundsIn } from '../layout/laid-out-sheet.js';
import { listed } from '../notes.js';
import type { Reading } from '../reading/read-sheets.js';
import type { FileTable } from '../results-file.js';
import { isDate } from '../words/dates.js';
import { headingOf, isAside } from '../words/headings.js';
import { allAs, ask, type Attempt, firstFound, type Question, withRoles } from './question.js';
import { isInScale, sizeOf } from './totals/formulas.js';
import { SUMMARIES } from './totals/table-totals.js';

const MOST_SCORES_OFFERED = 4;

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
    const split = topics?.includes(topic) ? splitBy(part, column, tables) : [];
    if (split.length === 0) return undefined;
    // A week or a date holds rounds, so those become part of its tables' names.
    const holdsRounds = topic === 'date' || topic === 'round';
    const apart: [number, Role][] = [[column, holdsRounds ? 'ROUND' : 'TABLE']];
    if (holdsRounds && round !== undefined) apart.push([round, 'TABLE']);
    const question = ask(
      `Players who would count as one table differ in the column ${columnInWords(part.headings, column)}. Did they play each other?`,
      {
        'No, they are separate tables': withRoles(attempt, part, apart),
        'Yes, ignore that column': withRoles(attempt, part, [[column, 'IGNORED']]),
      },
      split[0]?.seats[0]?.row,
    );
    return { ...question, isForegone: holdsRounds && areReused(tables, split) };
  });
}

/** Most tables come again, and some would seat a player twice. A table or two may just be resent. */
function areReused(tables: readonly FileTable[], split: readonly FileTable[]): boolean {
  const twice = split.filter(
    ({ seats }) => new Set(seats.map(({ name }) => name)).size < seats.length,
  );
  return twice.length > 1 && split.length * 2 > tables.length;
}

/** The tables that the column splits, provided that it leaves nobody alone anywhere. */
function splitBy({ sheet }: Part, column: number, tables: readonly FileTable[]): FileTable[] {
  const inEffect: string[] = [];
  for (const cells of sheet.rows)
    inEffect.push(plainText(cells[column]) || (inEffect.at(-1) ?? ''));
  const groups = tables.map(({ seats }) => [
    ...groupBy(seats, ({ row }) => inEffect[row - 1]).values(),
  ]);
  const split = groups.filter(({ length }) => length > 1);
  if (split.some((parts) => parts.some(({ length }) => length < 2))) return [];
  return tables.filter((_, nth) => (groups[nth]?.length ?? 0) > 1);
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
  if (!columns?.some((column) => splitBy(part, column, tables).length > 0)) return undefined;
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

/** Numbers under an unknown heading, beside the rounds. */
export function doubtLeftOut(
  attempt: Attempt,
  { part, tables, marks }: Reading,
): Question | undefined {
  if (typeof part.grid === 'string' || part.grid.shape !== 'WIDE') return undefined;
  const rowsRead = new Set(
    [...tables.flatMap(({ seats }) => seats), ...marks].map(({ row }) => row),
  );
  const rows = [...rowsRead].map((row) => part.sheet.rows[row - 1] ?? []);
  const columns = looseNumbers(part, rows).filter((column) => looksLikeARound(part, rows, column));
  if (columns.length === 0) return undefined;
  return askIfScores(part, columns, {
    ...asRounds(attempt, part, columns),
    'No, leave them out': withRoles(attempt, part, allAs('IGNORED', columns)),
  });
}

/** Names and no results, but numbers under a heading such as Tonight or Total. */
export function doubtNoScores(attempt: Attempt, { part }: Reading): Question | undefined {
  const columns = possibleScores(part);
  if (columns.length === 0) return undefined;
  const isRoster = typeof part.grid !== 'string';
  const rounds = isRoster ? looseNumbers(part, bodyOf(part)) : [];
  // On a round's own sheet, one column is that round's score and no round of its own.
  const mayBeRounds = rounds.length > (part.round === undefined ? 0 : 1);
  // Among what may be the file's rounds, the one score would be a column that everyone has.
  const names = valuesIn(bodyOf(part), part.roles.indexOf('PLAYER'));
  const mayBeScore = (column: number): boolean =>
    !mayBeRounds ||
    part.round !== undefined ||
    (columns.length > 1 && valuesIn(bodyOf(part), column).length >= names.length);
  const scores = columns.slice(0, MOST_SCORES_OFFERED).filter(mayBeScore);
  // An answer settles all the columns, so that the rest are not asked about again.
  const only = (roles: [number, Role][]): Layout =>
    withRoles(attempt, part, [...roles, ...allAs('IGNORED', columns)]);
  const asScore = scores.map((column): [string, Layout] => [
    `Yes, the score is ${columnInWords(part.headings, column)}`,
    only([[column, 'SCORE']]),
  ]);
  return askIfScores(part, columns, {
    ...(mayBeRounds && asRounds(attempt, part, rounds)),
    ...Object.fromEntries(asScore),
    ...(isRoster && { 'No, leave them out': only([]) }),
  });
}

function askIfScores(
  { headings, headerRow }: Part,
  columns: readonly number[],
  answers: Record<string, Layout>,
): Question {
  const inWords = listed(columns.map((column) => columnInWords(headings, column)));
  const question = `The numbers under ${inWords} look like scores, and would be left out. Do they count?`;
  return ask(question, answers, headerRow);
}

function asRounds(
  attempt: Attempt,
  part: Part,
  columns: readonly number[],
): Record<string, Layout> {
  const label = columns.length > 1 ? 'Yes, each column is a round' : 'Yes, it is a round';
  return { [label]: withRoles(attempt, part, allAs('ROUND_SCORE', columns)) };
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
  const apart = [
    ...allAs('ROUND_SCORE', guessedAs(part, 'SCORE')),
    ...allAs('ROUND_PLACE', guessedAs(part, 'PLACE')),
  ];
  return ask(
    `The heading ${columnInWords(own, second)} stands more than once. Did those in one row play each other?`,
    {
      'Yes, each row is a table': withRoles(attempt, part, allAs('PLAYER', [second, ...rest])),
      'No, read only the first list': withRoles(attempt, part, allAs('IGNORED', later)),
      ...(isRounds
        ? { 'No, each list is a round': withRoles(attempt, part, apart) }
        : asTables(attempt, part, apart)),
    },
    part.headerRow,
  );
}

/** Within a sheet that is one round, what would be rounds are its tables. */
function asTables(attempt: Attempt, part: Part, roles: [number, Role][]): Record<string, Layout> {
  const roundOf = (each: Part): string | undefined => each.round ?? roundsIn(each)[0]?.text;
  const parts = attempt.parts.map((each) => {
    const round = roundOf(each) ?? (each === part ? '1' : undefined);
    const isAlike = each.headings.join() === part.headings.join();
    return isAlike ? { ...each, given: { ...each.given, round } } : each;
  });
  const label = `No, each list is a table${roundOf(part) ? '' : ' of round 1'}`;
  return { [label]: withRoles({ ...attempt, parts }, part, roles) };
}
