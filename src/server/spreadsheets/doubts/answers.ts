// The layouts that answers give: the caller's, with one thing more said.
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

/** Gives these columns their roles, in this sheet and in every other with the same headings there. */
export function withRoles(
  attempt: Attempt,
  own: LaidOutSheet,
  roles: readonly (readonly [number, Role])[],
): Layout {
  return withSheets(attempt, ({ headings, given }) => {
    const columns = [...(given.columns ?? [])];
    for (const [column, role] of roles) {
      if (plainText(headings[column]) === plainText(own.headings[column])) columns[column] ??= role;
    }
    return { columns: Array.from(columns, (role) => role ?? null) };
  });
}

export function allAs(role: Role, columns: readonly number[]): [number, Role][] {
  return columns.map((column) => [column, role]);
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
