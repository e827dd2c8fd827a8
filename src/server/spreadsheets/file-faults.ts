// Why a file is refused, where there is nothing to ask.
import { MAX_ENTRANTS, MAX_SEATS_IN_ALL } from '../../core/tournaments/limits.js';
import { nameKey } from '../../core/tournaments/names.js';
import type { Attempt } from './doubts/question.js';
import { badRows, type FileRefusal, tooLarge, unreadable } from './file-refusal.js';
import { type FileContents, seatsAt } from './results-file.js';

export function faultsOf({
  sheets: [first, second],
  readings,
  tables,
  entrantRows,
}: Attempt): FileRefusal | undefined {
  const headerRow = Math.max(1, first?.headerRow ?? 1);
  if (!second && first?.headerFault) return unreadable(first.headerFault, headerRow);
  const faults = readings.flatMap((reading) => reading.faults);
  if (faults.length > 0) return badRows(faults);
  if (tables.length + entrantRows.length > 0) return undefined;
  return unreadable('The file has no results below its header.', headerRow);
}

export function excessOf({ tables, entrantRows }: FileContents): FileRefusal | undefined {
  const seats = seatsAt(tables);
  if (seats.length > MAX_SEATS_IN_ALL) {
    return tooLarge(`A file may hold ${MAX_SEATS_IN_ALL.toLocaleString('en')} scores at most.`);
  }
  const spellings = new Set([...seats, ...entrantRows].map(({ name }) => name));
  if (new Set([...spellings].map(nameKey)).size > MAX_ENTRANTS) {
    return tooLarge(`A file may name ${MAX_ENTRANTS.toLocaleString('en')} entrants at most.`);
  }
  return undefined;
}
