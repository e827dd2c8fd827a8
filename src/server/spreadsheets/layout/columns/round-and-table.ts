// Which columns give a row's round and its table.
import { groupBy } from '../../../../core/tournaments/collections.js';
import type { Role } from '../../../../core/tournaments/layout.shapes.js';
import { type Cell, cellIn, isEmpty, memoized, plainText, type Row } from '../../formats/cells.js';
import { dayKeyIn, isDate } from '../../words/dates.js';
import { headingOf } from '../../words/headings.js';
import { HINTS } from '../../words/hints.js';
import { isPlainlyRound, roundNameOf } from '../../words/rounds.js';
import { hasRole } from '../roles.js';
import { type Column, HeaderColumns } from './header-columns.js';

/**
 * The round is the first there is of: Round, Game beside a Table column, a date, Session or Month. The table
 * is the first of: Table, Game, Heat.
 */
export function assignRoundAndTable(columns: HeaderColumns): void {
  const dates = columns.about('date').filter((column) => holdsDates(columns, column));
  const isStamp = ({ text }: Column): boolean => HINTS.form.test(text);
  const asked = columns.all.some(isStamp) && dates.every(isStamp) ? askedRound(columns) : [];
  const sessions = columns.all.filter(({ text }) => ['session', 'night', 'month'].includes(text));
  const heats = columns.all.filter(({ text }) => text === 'heat' || text === 'board');
  const games = columns.about('game');
  const gamesBesideTable = columns.has('table') ? games : [];
  columns.assign('TABLE', firstFilled(columns.about('table'), games, heats));
  columns.assign(
    'ROUND',
    firstFilled(columns.about('round'), gamesBesideTable, asked, dates, sessions),
  );
}

/** A form's own "Which week is this for?" or "Date of game" goes before its Timestamp. */
function askedRound(columns: HeaderColumns): Column[] {
  const isRound = (cell: Cell): boolean => (roundNameOf(cell)?.kind ?? 'other') !== 'other';
  const asked = columns.all.filter(
    (column) =>
      !column.topic && HINTS.whichRound.test(column.text) && columns.mostly(column, isRound),
  );
  return asked.slice(0, 1);
}

function holdsDates(columns: HeaderColumns, column: Column): boolean {
  return columns.mostly(column, (cell) => isDate(plainText(cell)));
}

/** With a row for each player in each week, the week is the round, and the columns are its games. */
export function assignRoundOfGames(columns: HeaderColumns): void {
  const [player] = columns.about('player');
  const names = player ? columns.values(player) : [];
  const isListedAgain = new Set(names).size * 2 <= names.length;
  const dates = columns.about('date').filter((column) => holdsDates(columns, column));
  const weeks = columns.about('round').filter((column) => columns.isFree(column));
  // One date alone may be that of a whole event, whose rounds the games are.
  columns.assign('ROUND', firstFilled(weeks, isListedAgain ? dates : []));
}

function firstFilled(...choices: Column[][]): Column[] {
  return choices.find(({ length }) => length > 0) ?? [];
}

/** With a column for each player, whatever labels the rows is the round. Says whether any does. */
export function assignRowLabel(columns: HeaderColumns): boolean {
  const isRound = (cell: Cell): boolean => isPlainlyRound(roundNameOf(cell));
  const label =
    columns.all.find((column) => !columns.isFree(column)) ??
    columns.all.find((column) => columns.mostly(column, isRound)) ??
    columns.about('date')[0];
  if (label && !hasRole(columns, 'ROUND')) columns.assign('ROUND', [label]);
  return label !== undefined;
}

/**
 * Where a row is a seat and tables are named, a date is the round only if it is needed to tell
 * tables apart, or is the only one. Games that are numbered straight through a season need none.
 */
export function withoutNeedlessDate(
  roles: readonly Role[],
  headings: Row,
  body: readonly Row[],
): readonly Role[] {
  const date = roles.indexOf('ROUND');
  const table = roles.indexOf('TABLE');
  const player = roles.indexOf('PLAYER');
  const isSeatRows = player >= 0 && player === roles.lastIndexOf('PLAYER');
  if (!isSeatRows || table < 0 || headingOf(headings[date]).topic !== 'date') return roles;

  const dayOf = memoized((cell) => dayKeyIn(plainText(cell)));
  let [day, label] = ['', ''];
  const seats = body.flatMap((cells) => {
    if (isEmpty(cells[player]) || cells[table] === headings[table]) return [];
    day = dayOf(cellIn(cells, date)) ?? day;
    label = plainText(cells[table]) || label;
    return { day, label };
  });
  const days = new Set(seats.map((seat) => seat.day));
  const labels = new Set(seats.map((seat) => seat.label));
  const tablesByDay = [...groupBy(seats, (seat) => `${seat.day} ${seat.label}`).values()];
  const tellsTablesApart = tablesByDay.filter(({ length }) => length > 1).length > labels.size;
  const isOneDay = days.size === 1 && !days.has('');
  return tellsTablesApart || isOneDay ? roles : roles.with(date, 'IGNORED');
}
