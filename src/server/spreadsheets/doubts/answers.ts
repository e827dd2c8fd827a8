// An answer says only what it settles, so that the file's other doubts are still asked.
import { groupBy } from '../../../core/tournaments/collections.js';
import type { Layout, Role, SheetLayout } from '../../../core/tournaments/layout.shapes.js';
import { nameKey } from '../../../core/tournaments/names.js';
import { plainText } from '../formats/cells.js';
import type { LaidOutSheet } from '../layout/laid-out-sheet.js';
import type { Attempt } from './question.js';

/** Columns by their role. One that is listed under two takes the first. */
export type ColumnRoles = Partial<Record<Role, readonly number[]>>;

/** What to add to the caller's layout. A list of names or rows is added to the caller's list. */
export interface Answer extends Omit<Layout, 'sheets'> {
  /** Of the sheet in question, and of every other that has the same headings there. */
  readonly columns?: ColumnRoles;
  /** Anything else that is said of each sheet. */
  readonly ofSheet?: (sheet: LaidOutSheet) => SheetLayout | false;
  /** The sheets to read, if they are others than now. */
  readonly sheets?: readonly LaidOutSheet[];
}

export function layoutAfter(
  { columns, ofSheet, sheets, ...ofFile }: Answer,
  attempt: Attempt,
  inQuestion?: LaidOutSheet,
): Layout {
  const layout = extended<Layout>(attempt.given, ofFile);
  if (!columns && !ofSheet && !sheets) return layout;
  const sheetLayouts = (sheets ?? attempt.sheets).map((sheet) => ({
    ...(sheet.name !== '' && { name: sheet.name }),
    ...extended(sheet.given, ofSheet?.(sheet) || {}),
    ...(columns && { columns: columnsAfter(columns, sheet, inQuestion ?? sheet) }),
  }));
  return { ...layout, sheets: sheetLayouts };
}

function extended<Part extends Layout | SheetLayout>(given: Part, more: Part): Part {
  const added = Object.entries(more).flatMap(([key, value]): [string, unknown][] => {
    if (!Array.isArray(value)) return value === undefined ? [] : [[key, value]];
    const earlier = (given[key as keyof Part] ?? []) as unknown[];
    return value.length === 0 ? [] : [[key, earlier.concat(value)]];
  });
  return { ...given, ...Object.fromEntries(added) };
}

function columnsAfter(
  roles: ColumnRoles,
  { headings, given }: LaidOutSheet,
  inQuestion: LaidOutSheet,
): (Role | null)[] {
  const isAlike = (column: number): boolean =>
    plainText(headings[column]) === plainText(inQuestion.headings[column]);
  const columns = [...(given.columns ?? [])];
  for (const [role, chosen = []] of Object.entries(roles) as [Role, ColumnRoles[Role]][]) {
    for (const column of chosen.filter(isAlike)) columns[column] ??= role;
  }
  return Array.from(columns, (role) => role ?? null);
}

/** The roles that these columns were guessed to have, for an answer that confirms them. */
export function asGuessed({ roles }: LaidOutSheet, columns: readonly number[]): ColumnRoles {
  return Object.fromEntries(groupBy(columns, (column) => roles[column] ?? 'IGNORED'));
}

/** Whether the caller has said of a name that it is a player, or that it is none. */
export function settledNameTest({
  skipNames = [],
  keepNames = [],
}: Layout): (name: string) => boolean {
  const settled = new Set([...skipNames, ...keepNames].map(nameKey));
  return (name) => settled.has(nameKey(name));
}
