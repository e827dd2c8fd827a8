import { plainText } from '../../formats/cells.js';
import { type Column, HeaderColumns } from '../../layout/columns/header-columns.js';
import { SAMPLE_ROWS } from '../../layout/guess-header.js';
import { bodyOf, guessedAs, type LaidOutSheet } from '../../layout/laid-out-sheet.js';
import { hasRole, OF_PLAYERS, RESULT_ROLES } from '../../layout/roles.js';
import { sideListsOf } from '../../layout/row-names.js';
import type { Reading } from '../../reading/read-sheets.js';
import { columnsInWords } from '../../wording.js';
import { isAside } from '../../words/headings.js';
import { isPlainlyRound } from '../../words/rounds.js';
import { asGuessed, type ColumnRoles } from '../answers.js';
import { ask, type Question } from '../question.js';
import { asSeparateLists } from '../seating/side-by-side.js';

/**
 * Several columns of names under unknown headings, with numbers for each. Where the numbers'
 * headings look like names, those were taken for the players.
 *
 *     Week,Home,H,A,Away
 *     1,Crown,7,3,Swan
 *     2,Swan,5,8,Crown
 */

export function doubtNameLists({ sheet }: Reading): Question | undefined {
  if (!['UNKNOWN', 'PLAYER_COLUMNS', 'PLAYER_ROWS'].includes(sheet.shape)) return undefined;
  const header = new HeaderColumns(sheet.headings, bodyOf(sheet).slice(0, SAMPLE_ROWS));
  const open = new Set(guessedAs(sheet, 'IGNORED', 'PLAYER', ...RESULT_ROLES));
  const columns = header.all.filter(
    (column) =>
      open.has(column.index) && (!isAside(column) || column.seat || column.figure === 'score'),
  );
  const numbers = columns.filter((column) => header.holdsResults(column));
  const lists = listsAmong(columns, header, numbers.length);
  if (lists.length < 2 || numbers.length < lists.length) return undefined;
  if (!mayBeMisread(sheet, lists, header)) return undefined;

  const names = lists.map(({ index }) => index);
  const scores = nearestTo(
    names,
    numbers.map(({ index }) => index),
  );
  const [under, beside] = [names, scores].map((each) => columnsInWords(sheet.headings, each));
  return ask(
    `There are names under ${under}, and numbers under ${beside}. Did those in one row play each other?`,
    {
      'Yes, each row is a table': {
        columns: { PLAYER: names, SCORE: scores, IGNORED: guessedAs(sheet, ...RESULT_ROLES) },
      },
      ...(sheet.shape === 'UNKNOWN'
        ? asLists(sheet, lists, { PLAYER: names, ROUND_SCORE: scores })
        : asItStands(sheet, names)),
    },
  );
}

/** Not under headings such as Home and Away, nor beside a Table column. */
function asLists(
  sheet: LaidOutSheet,
  lists: readonly Column[],
  columns: ColumnRoles,
): Question['answers'] {
  if (lists.some(({ seat, figure }) => seat && !figure) || hasRole(sheet, 'TABLE')) return {};
  return asSeparateLists(
    sheet,
    columns,
    lists.every(({ round }) => isPlainlyRound(round)),
  );
}

function asItStands(sheet: LaidOutSheet, names: readonly number[]): Question['answers'] {
  const players = columnsInWords(sheet.headings, guessedAs(sheet, 'PLAYER', ...OF_PLAYERS));
  const label = `No, the players are ${sheet.shape === 'PLAYER_ROWS' ? 'all under ' : ''}${players}`;
  return { [label]: { columns: asGuessed(sheet, names) } };
}

/** Beside as many names as there are scores, a Winner column only repeats one of them. */
function listsAmong(columns: readonly Column[], header: HeaderColumns, scores: number): Column[] {
  const lists = columns.filter((column) => header.holdsNames(column));
  return lists.length > scores ? lists.filter(({ seat }) => seat !== 'winner') : lists;
}

/** A sheet that can be read is doubted only where the lists are plainly players. */
function mayBeMisread(
  sheet: LaidOutSheet,
  lists: readonly Column[],
  header: HeaderColumns,
): boolean {
  if (sheet.shape === 'UNKNOWN') return !hasRole(sheet, 'PLAYER');
  const areSeats = lists.every(({ seat }) => seat);
  if (sheet.shape === 'PLAYER_ROWS')
    return (
      areSeats &&
      sideListsOf(sheet).length === 0 &&
      lists.some(({ index }) => sheet.roles[index] === 'PLAYER')
    );
  const names = lists.flatMap((column) => [...new Set(header.values(column).map(plainText))]);
  const distinct = new Set(names);
  const headColumns = header.all.some(({ subject }) => distinct.has(subject));
  return !headColumns && (areSeats || distinct.size < names.length);
}

/** One for each list, from the left. */
function nearestTo(lists: readonly number[], columns: readonly number[]): number[] {
  const isBeside = (column: number): boolean =>
    lists.includes(column - 1) || lists.includes(column + 1);
  const beside = columns.filter(isBeside);
  return (beside.length >= lists.length ? beside : columns).slice(-lists.length);
}
