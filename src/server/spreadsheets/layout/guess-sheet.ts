import type { Layout, Role, SheetLayout } from '../../../core/tournaments/layout.shapes.js';
import { nameKey } from '../../../core/tournaments/names.js';
import type { Cell, Row, Sheet } from '../formats/cells.js';
import { playerHeaded } from '../words/headings.js';
import { withoutNeedlessDate } from './columns/round-and-table.js';
import { HEADER_FIT } from './fit.js';
import { gridOf } from './grid.js';
import { headerOf } from './guess-header.js';
import type { LaidOutSheet } from './laid-out-sheet.js';
import { OF_PLAYERS } from './roles.js';
import { guessRowKinds } from './rows/row-kinds.js';

/** One sheet's layout: what the caller gave, and a guess at the rest. */
export function guessSheet(sheet: Sheet, given: SheetLayout, ofFile: Layout): LaidOutSheet {
  const { rows } = sheet;
  const header = headerOf(rows, given);
  const guessed = withoutNeedlessDate(header.roles, header.headings, rows.slice(header.headerRow));
  const roles = withGivenRoles(withoutSkippedPlayers(guessed, header.headings, ofFile), given);
  const grid = gridOf(roles, header.headings);
  // Unknown headings may hold results by the caller's columns, and such a sheet must not be passed over.
  const hasResults = grid.shape !== 'UNKNOWN' && grid.shape !== 'ROSTER';
  const fit = hasResults && header.fit < HEADER_FIT.oneTable ? HEADER_FIT.oneTable : header.fit;
  const headed = { ...sheet, ...header, fit, roles, ...grid };
  return { ...headed, ...guessRowKinds(headed, ofFile), given, round: given.round };
}

/** A sheet has one Round column, so a guessed one gives way to the caller's. */
function withGivenRoles(guessed: readonly Role[], { columns = [] }: SheetLayout): Role[] {
  const givesWay = (role: Role): boolean => role === 'ROUND' && columns.includes('ROUND');
  return guessed.map((role, column) => columns[column] ?? (givesWay(role) ? 'IGNORED' : role));
}

/** With a column for each player, a name to skip is a heading. */
function withoutSkippedPlayers(
  roles: readonly Role[],
  headings: Row,
  { skipNames = [] }: Layout,
): Role[] {
  const skipped = new Set(skipNames.map(nameKey));
  const isSkipped = (heading: Cell = ''): boolean =>
    [String(heading), playerHeaded(heading)].some((name) => skipped.has(nameKey(name)));
  return roles.map((role, column) =>
    OF_PLAYERS.includes(role) && isSkipped(headings[column]) ? 'IGNORED' : role,
  );
}
