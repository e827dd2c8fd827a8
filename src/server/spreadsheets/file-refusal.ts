import { groupBy } from '../../core/tournaments/collections.js';
import type { Doubt, FileFindings } from '../../core/tournaments/layout.shapes.js';
import { quoted } from './wording.js';

export interface Whereabouts {
  /** Counted from 1, as a spreadsheet shows it. */
  readonly row: number;
  /** Only where several sheets are read. */
  readonly sheet?: string;
}

export interface BadRow extends Whereabouts {
  readonly detail: string;
}

/** Why a file cannot be imported. It is plain data, so that it can leave a worker thread. */
export interface FileRefusal extends FileFindings {
  readonly code: 'IMPORT_FAILED' | 'TOO_LARGE';
  readonly detail: string;
  readonly errors: readonly BadRow[];
}

export function isRefusal(value: object): value is FileRefusal {
  return 'code' in value;
}

export function tooLarge(detail: string): FileRefusal {
  return { code: 'TOO_LARGE', detail, errors: [] };
}

/** A fault of the file as a whole. It goes under row 1 unless it shows at a later one. */
export function unreadable(detail: string, row = 1): FileRefusal {
  return { code: 'IMPORT_FAILED', detail, errors: [{ row, detail }] };
}

/** A program that knows nothing of doubts still shows the question. */
export function inDoubt({ question, choices }: Doubt, row?: number): FileRefusal {
  return { ...unreadable(question, row), doubt: { question, choices } };
}

/** One error for each bad row, in the file's order, however many faults the row has. */
export function badRows(faults: readonly BadRow[]): FileRefusal {
  const errors = [...groupBy(faults, ({ sheet }) => sheet)].flatMap(([sheet, inSheet]) =>
    [...groupBy(inSheet, ({ row }) => row)]
      .sort(([a], [b]) => a - b)
      .map(([row, inRow]): BadRow => {
        const detail = [...new Set(inRow.map((fault) => fault.detail))].join(' ');
        return sheet
          ? { row, sheet, detail: `Sheet ${quoted(sheet)}: ${detail}` }
          : { row, detail };
      }),
  );
  const count = errors.length === 1 ? '1 bad row' : `${errors.length} bad rows`;
  return {
    code: 'IMPORT_FAILED',
    detail: `The file has ${count}, so nothing was imported.`,
    errors,
  };
}
