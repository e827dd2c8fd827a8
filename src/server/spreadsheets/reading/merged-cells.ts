// A workbook stores a merged cell's value in its top row only.
import type { Role } from '../../../core/tournaments/layout.shapes.js';
import { isEmpty, type Row } from '../formats/cells.js';
import type { LaidOutSheet } from '../layout/laid-out-sheet.js';
import { RESULT_ROLES } from '../layout/roles.js';

/** Copies a merged result into each of its rows, so that a merged Place is a tie. */
export function withMergesFilled(sheet: LaidOutSheet): readonly Row[] {
  const rows = [...sheet.rows];
  const filledTo = new Map<number, number>();
  for (const { column, top, bottom } of sheet.merges?.toSorted((a, b) => a.top - b.top) ?? []) {
    const overlaps = top <= (filledTo.get(column) ?? -1);
    if (top < sheet.headerRow || overlaps || !isShared(sheet, sheet.roles[column])) continue;
    filledTo.set(column, bottom);
    for (let index = top + 1; index <= bottom && index < rows.length; index++) {
      const cells = rows[index] ?? [];
      if (!cells.every(isEmpty)) rows[index] = cells.with(column, rows[top]?.[column] ?? '');
    }
  }
  return rows;
}

/** Round and Table need no copy: an empty cell there repeats the one above. */
function isShared({ shape }: LaidOutSheet, role: Role = 'IGNORED'): boolean {
  if (role === 'PLAYER') return shape === 'SEAT_ROWS';
  return role === 'ROUND_TABLE' || RESULT_ROLES.includes(role);
}
