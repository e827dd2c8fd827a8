// Next week's file has more rows and columns, so answers are kept by heading and name, not by position.
import type { Layout } from 'rollbook/client';
import { findAgain, lostRowsInWords, skippedIn, type SkippedRow } from './remembered-rows.js';
import {
  keyOf,
  type Role,
  sheetIn,
  type SheetPreview,
  sheetsRead,
  type Trial,
  withSheets,
} from './trial.js';

interface Memory {
  settings: Omit<Layout, 'sheets' | 'delimiter' | 'firstRound'>;
  roles: [heading: string, role: Role][];
  /** The first headings of a header that the organiser pointed out. None if there was no header. */
  header?: string[];
  sheets: { all: string[]; read: string[] };
  /** The rows that were left out by their number. */
  rows?: SkippedRow[];
}

export interface Recalled {
  given: Layout;
  cautions: string[];
}

const HEADINGS_KEPT = 2;
const OF_ONE_FILE = ['sheets', 'delimiter', 'firstRound', 'madeFor'];

const slot = (tournamentId: string): string => `rollbook.layout.${tournamentId}`;

export function remember(tournamentId: string, trial: Trial): void {
  const read = sheetsRead(trial);
  const pointedOut = read.find(({ name }) => sheetIn(trial.given, name)?.headerRow !== undefined);
  const memory: Memory = {
    settings: lastingSettings(trial.given),
    roles: read.flatMap(({ name, headings }) =>
      (sheetIn(trial.given, name)?.columns ?? []).flatMap((role, column): Memory['roles'] =>
        role ? [[keyOf(headings, column), role]] : [],
      ),
    ),
    header: pointedOut?.headings.slice(0, HEADINGS_KEPT).filter(Boolean),
    sheets: { all: trial.sheets.map(({ name }) => name), read: read.map(({ name }) => name) },
    rows: read.flatMap((sheet) => skippedIn(sheet, trial)),
  };
  localStorage.setItem(slot(tournamentId), JSON.stringify(memory));
}

/** That a round of zeros was played is true of that round only. */
function lastingSettings(given: Layout): Memory['settings'] {
  const settings = Object.entries(given).filter(([key]) => !OF_ONE_FILE.includes(key));
  return Object.fromEntries(
    settings.filter(([key, value]) => key !== 'zeroRounds' || value === 'SKIP'),
  );
}

/** What was said of the last file, as far as it fits this one. Undefined if there is nothing to say. */
export function recall(tournamentId: string, trial: Trial): Recalled | undefined {
  const memory = JSON.parse(localStorage.getItem(slot(tournamentId)) ?? 'null') as Memory | null;
  if (!memory) return undefined;
  const { encoding, ...settings } = memory.settings;
  // A file in Unicode says so itself.
  const given = trial.layout.encoding === 'windows-1252' ? { ...settings, encoding } : settings;
  const roles = new Map(memory.roles);
  const chosen = sameSheets(memory, trial);
  const cautions: string[] = [];
  const recalled = withSheets({ ...trial, given }, chosen ?? sheetsRead(trial), (sheet) => {
    const header = headerIn(sheet, memory, trial);
    const headings = header?.cells ?? sheet.headings;
    const columns = headings.map((_, column) => roles.get(keyOf(headings, column)) ?? null);
    const skipped = memory.rows?.filter((each) => each.sheet === sheet.name) ?? [];
    const skipRows = findAgain(skipped, sheet, headings);
    if (!skipRows) cautions.push(lostRowsInWords(skipped));
    cautions.push(...roundsLeftOut(sheet, columns, trial));
    return {
      ...(header && { headerRow: header.row }),
      ...(columns.some(Boolean) && { columns }),
      ...(skipRows?.length && { skipRows }),
    };
  });
  const isAsGuessed = recalled.sheets?.every(
    ({ columns, headerRow, skipRows }) => !columns && !skipRows && headerRow === undefined,
  );
  const needsSheets = !isAsGuessed || (chosen && trial.sheets.length > 1);
  if (needsSheets) return { given: recalled, cautions };
  return cautions.length > 0 || Object.values(given).some(Boolean)
    ? { given, cautions }
    : undefined;
}

/** A week that was half filled in last time may be whole by now. */
function roundsLeftOut(
  { name, headings }: SheetPreview,
  columns: (Role | null)[],
  { layout, report }: Trial,
): string[] {
  const guessed = report ? (sheetIn(layout, name)?.columns ?? []) : [];
  return headings
    .filter((_, column) => columns[column] === 'IGNORED' && guessed[column] === 'ROUND_SCORE')
    .map(
      (heading) => `The scores under “${heading}” are left out, as they were from the last file.`,
    );
}

/** A new sheet may hold results, so with one the sheets are guessed, or asked about, afresh. */
function sameSheets({ sheets }: Memory, trial: Trial): SheetPreview[] | undefined {
  const same = trial.sheets.filter(({ name }) => sheets.read.includes(name));
  return same.length > 0 && trial.sheets.every(({ name }) => sheets.all.includes(name))
    ? same
    : undefined;
}

function headerIn(
  sheet: SheetPreview,
  { header }: Memory,
  { report }: Trial,
): { row: number; cells: string[] } | undefined {
  if (!header) return undefined;
  if (header.length === 0)
    return report ? undefined : { row: 0, cells: sheet.rows[0]?.cells.map(() => '') ?? [] };
  return sheet.rows.find(({ cells }) => header.every((heading) => cells.includes(heading)));
}
