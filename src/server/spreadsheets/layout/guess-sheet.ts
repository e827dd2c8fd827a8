import { groupBy } from '../../../core/tournaments/collections.js';
import type { Layout, Role, SheetLayout } from '../../../core/tournaments/layout.shapes.js';
import { nameKey } from '../../../core/tournaments/names.js';
import { type Cell, isEmpty, memoized, plainText, type Row, type Sheet } from '../formats/cells.js';
import { dayKeyIn } from '../words/dates.js';
import { headingOf } from '../words/headings.js';
import { gridOf } from './grid.js';
import { guessHeader, type Header, headerAt } from './guess-header.js';
import type { LaidOutSheet } from './laid-out-sheet.js';
import { OF_PLAYERS } from './roles.js';
import { guessRowKinds, NO_ROW_KINDS } from './rows/row-kinds.js';
import { playerHeaded } from './slots.js';

/** One sheet's layout: what the caller gave, and a guess at the rest. */
export function guessSheet(sheet: Sheet, given: SheetLayout, ofFile: Layout): LaidOutSheet {
  const { rows } = sheet;
  const header =
    given.headerRow === undefined
      ? guessHeader(rows)
      : headerAt(rows, given.headerRow, given.headerHeight ?? 1);
  const skipped = new Set(ofFile.skipNames?.map(nameKey));
  const isSkippedPlayer = (role: Role, heading: Cell = ''): boolean =>
    OF_PLAYERS.includes(role) &&
    [String(heading), playerHeaded(heading)].some((name) => skipped.has(nameKey(name)));
  const roles = ignoreDateUnlessRound(header, rows.slice(header.headerRow)).map(
    (role, column): Role =>
      given.columns?.[column] ??
      (isSkippedPlayer(role, header.headings[column]) ? 'IGNORED' : role),
  );
  const headed = { ...sheet, ...header, roles, given, round: given.round };
  const grid = gridOf(roles, header.headings);
  return typeof grid === 'string'
    ? { ...headed, ...NO_ROW_KINDS, headerFault: grid }
    : { ...headed, ...guessRowKinds(headed, grid, ofFile), grid };
}

/**
 * Where a row is a seat and tables are named, a date is the round only if it is needed to tell
 * tables apart, or is the only one. Games that are numbered straight through a season need none.
 */
function ignoreDateUnlessRound({ roles, headings }: Header, body: readonly Row[]): readonly Role[] {
  const [date, table] = [roles.indexOf('ROUND'), roles.indexOf('TABLE')];
  const isSeats = roles.filter((role) => role === 'PLAYER').length === 1;
  if (!isSeats || table < 0 || headingOf(headings[date]).topic !== 'date') return roles;

  const dayOf = memoized((cell) => dayKeyIn(plainText(cell)));
  let [day, label] = ['', ''];
  const seats = body.flatMap((cells) => {
    if (isEmpty(cells[roles.indexOf('PLAYER')]) || cells[table] === headings[table]) return [];
    day = dayOf(cells[date] ?? '') ?? day;
    label = plainText(cells[table]) || label;
    return { day, label };
  });
  const days = new Set(seats.map((seat) => seat.day));
  const tables = groupBy(seats, (seat) => `${seat.day} ${seat.label}`);
  const whole = [...tables.values()].filter(({ length }) => length > 1);
  const isNeeded = whole.length > new Set(seats.map((seat) => seat.label)).size;
  return isNeeded || (days.size === 1 && !days.has('')) ? roles : roles.with(date, 'IGNORED');
}
