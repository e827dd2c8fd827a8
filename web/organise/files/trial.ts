import { type Layout, type Output, type Rollbook, RollbookError } from 'rollbook/client';

export const IMPORT = 'POST /v1/tournaments/{tournamentId}/import';

export type Report = Output<typeof IMPORT>;
export type SheetPreview = NonNullable<Report['sheets']>[number];
export type SheetLayout = NonNullable<Layout['sheets']>[number];
export type Role = NonNullable<NonNullable<SheetLayout['columns']>[number]>;

/** What a file comes to when it is read in one way. */
export interface Trial {
  file: File;
  /** What the organiser has said of it. */
  given: Layout;
  /** That, with the guesses filled in. */
  layout: Layout;
  sheets: SheetPreview[];
  report?: Report;
  refusal?: RollbookError;
  /** What to check of the way in which the last file was read, if this one is read so too. */
  cautions?: string[];
}

export async function tryFile(
  api: Rollbook,
  tournamentId: string,
  file: File,
  said: Layout,
): Promise<Trial> {
  // What is said here is of this very file.
  const given = { ...said, madeFor: undefined };
  try {
    const input = { tournamentId, dryRun: true, preview: true, layout: given };
    const report = await api.request(IMPORT, input, { file });
    return { file, given, layout: report.layout, sheets: report.sheets ?? [], report };
  } catch (error) {
    if (!(error instanceof RollbookError) || error.code !== 'IMPORT_FAILED') throw error;
    return { file, given, layout: error.layout ?? {}, sheets: error.sheets ?? [], refusal: error };
  }
}

export function isAsGuessed({ given }: Trial): boolean {
  return Object.values(given).every((setting) => setting === undefined);
}

/** A CSV file's one sheet has no name. */
export function sheetIn(layout: Layout, name: string): SheetLayout | undefined {
  return layout.sheets?.find((sheet) => (sheet.name ?? '') === name);
}

export function sheetsRead({ sheets, layout }: Trial): SheetPreview[] {
  return sheets.filter(({ name }) => sheetIn(layout, name));
}

/** The rows that are read now, and that an answer to the question would leave out. */
export function rowsInDoubt({ refusal }: Trial, { name, rows }: SheetPreview): Set<number> {
  const layouts = refusal?.doubt?.choices.map(({ layout }) => layout) ?? [];
  const names = new Set(layouts.flatMap(({ skipNames = [] }) => skipNames).filter(Boolean));
  const skipped = new Set(layouts.flatMap((layout) => sheetIn(layout, name)?.skipRows ?? []));
  const doubted = rows.filter(
    ({ row, cells, isSkipped }) =>
      !isSkipped && (skipped.has(row) || cells.some((cell) => names.has(cell))),
  );
  return new Set(doubted.map(({ row }) => row));
}

/** The given layout, reading these sheets, with a change to each. */
export function withSheets(
  { given }: Trial,
  sheets: readonly SheetPreview[],
  change: (sheet: SheetPreview, own: SheetLayout) => SheetLayout = () => ({}),
): Layout {
  const changed = sheets.map((sheet) => {
    const own = sheetIn(given, sheet.name) ?? {};
    return { ...(sheet.name && { name: sheet.name }), ...own, ...change(sheet, own) };
  });
  return { ...given, sheets: changed };
}

/** Sheets with the same heading in that column change with it. */
export function withRole(
  trial: Trial,
  { headings }: SheetPreview,
  column: number,
  role: Role,
): Layout {
  return withSheets(trial, sheetsRead(trial), (sheet, { columns = [] }) =>
    sheet.headings[column] === headings[column]
      ? {
          columns: Array.from(
            Object.assign([...columns], { [column]: role }),
            (each) => each ?? null,
          ),
        }
      : {},
  );
}

/** Leaves a row out, or takes it in again. One that was left out by its name makes that a player's. */
export function withRowTurned(
  trial: Trial,
  sheet: SheetPreview,
  { row, cells, isSkipped }: SheetPreview['rows'][number],
): Layout {
  const { given, layout } = trial;
  const said = cells.map((cell) => cell.toLowerCase());
  const name = isSkipped && layout.skipNames?.find((each) => said.includes(each.toLowerCase()));
  if (name) {
    const skipNames = given.skipNames?.filter((each) => each !== name);
    return { ...given, skipNames, keepNames: [...(given.keepNames ?? []), name] };
  }
  return withSheets(trial, sheetsRead(trial), (each, { skipRows = [] }) =>
    each === sheet
      ? { skipRows: isSkipped ? skipRows.filter((other) => other !== row) : [...skipRows, row] }
      : {},
  );
}

/** What a column is known by in a later file. */
export function keyOf(headings: readonly string[], column: number): string {
  return headings[column] || `column ${column}`;
}
