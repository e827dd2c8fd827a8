export interface BadRow {
  /** Counted from 1, as a spreadsheet shows it. */
  readonly row: number;
  readonly detail: string;
}

/** Why a file cannot be imported. It is plain data, so that it can leave a worker thread. */
export interface FileRefusal {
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

/** One error for each bad row, in the file's order, however many faults the row has. */
export function badRows(faults: readonly BadRow[]): FileRefusal {
  const details = new Map<number, string>();
  for (const { row, detail } of faults.toSorted((a, b) => a.row - b.row)) {
    const earlier = details.get(row);
    details.set(row, earlier ? `${earlier} ${detail}` : detail);
  }
  const errors = [...details].map(([row, detail]) => ({ row, detail }));
  const count = errors.length === 1 ? '1 bad row' : `${errors.length} bad rows`;
  return {
    code: 'IMPORT_FAILED',
    detail: `The file has ${count}, so nothing was imported.`,
    errors,
  };
}
