import type { Doubt, Layout, Role, SheetLayout } from '../../../core/tournaments/layout.shapes.js';
import { plainText } from '../formats/cells.js';
import type { Guess } from '../layout/guess-layout.js';
import type { LaidOutSheet } from '../layout/laid-out-sheet.js';
import type { Reading } from '../reading/read-sheets.js';
import { EXPORT_HEADER } from '../results-file.js';

/** A file as it was guessed and read, for the checks to look at. */
export interface Attempt extends Guess {
  readonly given: Layout;
  readonly readings: readonly Reading[];
  readonly namedRounds: readonly string[];
}

export interface Question extends Doubt {
  /** Where the doubt shows. */
  readonly row?: number;
  /** Only the first answer can be true, so it is taken without asking. */
  readonly takesFirstChoice?: boolean;
}

/** An answer says only what it settles, so that the file's other doubts are still asked. */
export function ask(question: string, answers: Record<string, Layout>, row?: number): Question {
  const choices = Object.entries(answers).map(([label, layout]) => ({ label, layout }));
  return { question, choices, row: row || undefined };
}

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

export function withRowsSkipped(
  attempt: Attempt,
  rows: ReadonlyMap<LaidOutSheet, readonly number[]>,
): Layout {
  return withSheets(attempt, (sheet) => {
    const more = rows.get(sheet) ?? [];
    return more.length > 0 ? { skipRows: [...(sheet.given.skipRows ?? []), ...more] } : {};
  });
}

export function allAs(role: Role, columns: readonly number[]): [number, Role][] {
  return columns.map((column) => [column, role]);
}

export function isLikeAnExport({ headerRow, headings }: LaidOutSheet): boolean {
  return headerRow === 1 && EXPORT_HEADER.every((heading, column) => headings[column] === heading);
}

export function firstFound<Item>(
  items: readonly Item[],
  find: (item: Item) => Question | undefined,
): Question | undefined {
  for (const item of items) {
    const question = find(item);
    if (question) return question;
  }
  return undefined;
}
