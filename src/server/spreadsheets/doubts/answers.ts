// The layouts that answers give: the caller's, with one thing more said.
import { groupBy } from '../../../core/tournaments/collections.js';
import type { Layout, Role, SheetLayout } from '../../../core/tournaments/layout.shapes.js';
import { plainText } from '../formats/cells.js';
import type { LaidOutSheet } from '../layout/laid-out-sheet.js';
import type { Attempt } from './question.js';

/** The given layout, with more said of each sheet that is read. */
export function withSheets(
  { given, sheets }: Attempt,
  change: (sheet: LaidOutSheet) => SheetLayout,
): Layout {
  const layouts = sheets.map((sheet) => ({
    ...(sheet.name !== '' && { name: sheet.name }),
    ...sheet.given,
    ...change(sheet),
  }));
  return { ...given, sheets: layouts };
}

/** Columns by their role. One that is listed under two takes the first. */
export type ColumnRoles = Partial<Record<Role, readonly number[]>>;

/** Gives columns their roles, in this sheet and in every other with the same headings there. */
export function withRoles(attempt: Attempt, sheet: LaidOutSheet, roles: ColumnRoles): Layout {
  return withSheets(attempt, ({ headings, given }) => {
    const isAlike = (column: number): boolean =>
      plainText(headings[column]) === plainText(sheet.headings[column]);
    const columns = [...(given.columns ?? [])];
    for (const [role, chosen = []] of Object.entries(roles) as [Role, ColumnRoles[Role]][]) {
      for (const column of chosen.filter(isAlike)) columns[column] ??= role;
    }
    return { columns: Array.from(columns, (role) => role ?? null) };
  });
}

/** The roles that these columns were guessed to have, for an answer that confirms them. */
export function asGuessed({ roles }: LaidOutSheet, columns: readonly number[]): ColumnRoles {
  return Object.fromEntries(groupBy(columns, (column) => roles[column] ?? 'IGNORED'));
}

export function withRowsSkipped(
  attempt: Attempt,
  rows: ReadonlyMap<LaidOutSheet, readonly number[]>,
): Layout {
  return withSheets(attempt, (sheet) => {
    const more = rows.get(sheet) ?? [];
    return more.length > 0 ? { skipRows: [...(sheet.given.skipRows ?? []), ...more] } : {};
  });
}
