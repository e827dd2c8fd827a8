import { plainText } from '../../formats/cells.js';
import { isDate } from '../../words/dates.js';
import type { Column, HeaderColumns } from './header-columns.js';

/**
 * The round is the first there is of: Round, Game beside a Table column, a date, Session. The table
 * is the first of: Table, Game, Heat. Three things may change the round later:
 * - `asPlayerColumns` needs one, and takes any column that labels its rows;
 * - `guessSheet` ignores a date that tells no tables apart;
 * - `doubtMergedTables` asks about a date that was passed over, or takes it if games repeat on each.
 */
export function assignRoundAndTable(columns: HeaderColumns): void {
  const dates = columns
    .about('date')
    .filter((column) => columns.mostly(column, (cell) => isDate(plainText(cell))));
  const sessions = columns.all.filter(({ text }) => text === 'session' || text === 'night');
  const heats = columns.all.filter(({ text }) => text === 'heat' || text === 'board');
  const games = columns.about('game');
  const choices = [columns.about('round'), columns.has('table') ? games : [], dates, sessions];
  const firstOf = (lists: Column[][]): Column[] => lists.find((list) => list.length > 0) ?? [];
  columns.assign('TABLE', firstOf([columns.about('table'), games, heats]));
  columns.assign('ROUND', firstOf(choices));
}
