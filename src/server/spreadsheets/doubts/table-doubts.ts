// Who sat with whom, where the columns can be taken in more than one way.
import { groupBy } from '../../../core/tournaments/collections.js';
import type { Layout, Role } from '../../../core/tournaments/layout.shapes.js';
import { type Cell, cellAt, plainText, rowAt, valuesIn } from '../formats/cells.js';
import { bodyOf, guessedAs, type LaidOutSheet, roundsIn } from '../layout/laid-out-sheet.js';
import { hasRole } from '../layout/roles.js';
import type { Reading } from '../reading/read-sheets.js';
import { type FileTable, seatsAt } from '../results-file.js';
import { columnInWords, listed } from '../wording.js';
import { isDate } from '../words/dates.js';
import { headingOf, isAside } from '../words/headings.js';
import { allAs, withRoles } from './answers.js';
import { ask, type Attempt, firstFound, type Question } from './question.js';

/** A column such as Date or Division, by which what was read as one table falls into several. */
export function doubtMergedTables(
  attempt: Attempt,
  { sheet, tables }: Reading,
): Question | undefined {
  if (!sheet.grid) return undefined;
  const { shape, round } = sheet.grid;
  const topics = { LONG: ['round', 'table', 'game', 'date', 'group'], WIDE: ['table', 'group'] }[
    shape as string
  ];
  const isUnseated = shape === 'LONG' && !hasRole(sheet, 'TABLE', 'OPPONENT');
  return firstFound(guessedAs(sheet, 'IGNORED'), (column) => {
    const isDated = isDate(plainText(sheet.rows[sheet.headerRow]?.[column]));
    const { topic = isDated ? 'date' : '' } = headingOf(sheet.headings[column]);
    const mayPart = topics?.includes(topic) || (isUnseated && movesPlayers(sheet, column, tables));
    const split = mayPart ? splitBy(sheet, column, tables) : [];
    if (split.length === 0) return undefined;
    // A week or a date holds rounds, so those become part of its tables' names.
    const holdsRounds = topic === 'date' || topic === 'round';
    const apart: [number, Role][] = [[column, holdsRounds ? 'ROUND' : 'TABLE']];
    if (holdsRounds && round !== undefined) apart.push([round, 'TABLE']);
    const question = ask(
      `Players who would count as one table differ in the column ${columnInWords(sheet.headings, column)}. Did they play each other?`,
      {
        'No, they are separate tables': withRoles(attempt, sheet, apart),
        'Yes, ignore that column': withRoles(attempt, sheet, [[column, 'IGNORED']]),
      },
      split[0]?.seats[0]?.row,
    );
    return { ...question, takesFirstChoice: holdsRounds && areReused(tables, split) };
  });
}

/** Words under an unknown heading that change for one player, as a room does and a club does not. */
function movesPlayers(sheet: LaidOutSheet, column: number, tables: readonly FileTable[]): boolean {
  if (isAside(headingOf(sheet.headings[column]))) return false;
  const first = new Map<string, Cell>();
  return seatsAt(tables).some(({ name, row }) => {
    const cell = cellAt(sheet, row, column);
    if (!/^\p{L}/u.test(String(cell))) return false;
    if (!first.has(name)) first.set(name, cell);
    return first.get(name) !== cell;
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
function splitBy(sheet: LaidOutSheet, column: number, tables: readonly FileTable[]): FileTable[] {
  const inEffect: string[] = [];
  for (const cells of sheet.rows)
    inEffect.push(plainText(cells[column]) || (inEffect.at(-1) ?? ''));
  const groups = tables.map(({ seats }) => [
    ...groupBy(seats, ({ row }) => inEffect[row - 1]).values(),
  ]);
  const split = groups.filter(({ length }) => length > 1);
  if (split.some((own) => own.some(({ length }) => length < 2))) return [];
  return tables.filter((_, nth) => (groups[nth]?.length ?? 0) > 1);
}

/** A column under an unknown heading beside each round, by which its players fall into groups. */
export function doubtSeatings(attempt: Attempt, { sheet, tables }: Reading): Question | undefined {
  const rounds = guessedAs(sheet, 'ROUND_SCORE', 'ROUND_PLACE');
  if (rounds.length < 2 || sheet.roles.includes('ROUND_TABLE')) return undefined;
  const unknown = guessedAs(sheet, 'IGNORED').filter(
    (column) => !isAside(headingOf(sheet.headings[column])),
  );
  const columns = [-1, 1]
    .map((side) => rounds.map((round) => round + side))
    .find((beside) => beside.every((column) => unknown.includes(column)));
  if (!columns?.some((column) => splitBy(sheet, column, tables).length > 0)) return undefined;
  const headings = listed(columns.map((column) => columnInWords(sheet.headings, column)));
  return ask(
    `Do the columns ${headings} say who sat together in each round?`,
    {
      'Yes, they are the tables': withRoles(attempt, sheet, allAs('ROUND_TABLE', columns)),
      'No, ignore them': withRoles(attempt, sheet, allAs('IGNORED', columns)),
    },
    sheet.headerRow,
  );
}

/** Player, Score, Player, Score with nothing else may be one long list, printed in two columns. */
export function doubtSideBySide(attempt: Attempt, { sheet }: Reading): Question | undefined {
  const { grid, headings } = sheet;
  if (grid?.shape !== 'TABLE_ROWS') return undefined;
  const [first, second, ...rest] = guessedAs(sheet, 'PLAYER');
  if (second === undefined || grid.round !== undefined || grid.tables.length > 0) return undefined;
  // Under titles such as Crown and Swan, the lower headings are the ones that repeat.
  const own = rowAt(sheet, sheet.headerRow);
  if (plainText(own[first ?? 0]) !== plainText(own[second])) return undefined;
  const [left = [], right = []] = [first ?? 0, second].map((column) =>
    valuesIn(bodyOf(sheet), column).map(plainText),
  );
  const firsts = new Set(left);
  const isRounds = firsts.size === left.length && right.some((name) => firsts.has(name));
  if (!isRounds && plainText(headings[first ?? 0]) !== plainText(headings[second]))
    return undefined;
  const later = guessedAs(sheet, 'PLAYER', 'SCORE', 'PLACE').filter((column) => column >= second);
  const apart = [
    ...allAs('ROUND_SCORE', guessedAs(sheet, 'SCORE')),
    ...allAs('ROUND_PLACE', guessedAs(sheet, 'PLACE')),
  ];
  return ask(
    `The heading ${columnInWords(own, second)} stands more than once. Did those in one row play each other?`,
    {
      'Yes, each row is a table': withRoles(attempt, sheet, allAs('PLAYER', [second, ...rest])),
      'No, read only the first list': withRoles(attempt, sheet, allAs('IGNORED', later)),
      ...(isRounds
        ? { 'No, each list is a round': withRoles(attempt, sheet, apart) }
        : asTables(attempt, sheet, apart)),
    },
    sheet.headerRow,
  );
}

/** Within a sheet that is one round, what would be rounds are its tables. */
function asTables(
  attempt: Attempt,
  sheet: LaidOutSheet,
  roles: [number, Role][],
): Record<string, Layout> {
  const roundOf = (each: LaidOutSheet): string | undefined => each.round ?? roundsIn(each)[0]?.text;
  const sheets = attempt.sheets.map((each) => {
    const round = roundOf(each) ?? (each === sheet ? '1' : undefined);
    const isAlike = each.headings.join() === sheet.headings.join();
    return isAlike ? { ...each, given: { ...each.given, round } } : each;
  });
  const label = `No, each list is a table${roundOf(sheet) ? '' : ' of round 1'}`;
  return { [label]: withRoles({ ...attempt, sheets }, sheet, roles) };
}
