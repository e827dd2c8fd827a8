import { MAX_ENTRANTS } from '../../core/tournaments/limits.js';
import { nameKey } from '../../core/tournaments/names.js';
import { type EntrantState, newEntrant } from '../../core/tournaments/state.js';
import { quoted } from './cells.js';
import { type BadRow, badRows, type FileRefusal, tooLarge } from './file-refusal.js';
import type { FileContents, FileMark, NamedRow } from './results-file.js';

export interface Roster {
  /** Those who were there before, then the new ones. */
  readonly entrants: readonly EntrantState[];
  readonly idOf: (named: NamedRow) => string;
}

/**
 * Matches the file's names to entrants, by their former names too, so that a misspelling that was
 * merged away does not come back. With `newId`, an unknown name is entered, else refused.
 */
export function importEntrants(
  known: readonly EntrantState[],
  { tables, marks }: FileContents,
  newId: (() => string) | undefined,
): Roster | FileRefusal {
  const entrants = new Map(known.map((entrant) => [entrant.id, entrant]));
  const idsByKey = new Map([
    ...known.flatMap(({ id, formerNames }) =>
      formerNames.map((name) => [nameKey(name), id] as const),
    ),
    ...known.map(({ id, name }) => [nameKey(name), id] as const),
  ]);
  const idsBySpelling = new Map<string, string>();
  const faults: BadRow[] = [];

  const rows = [...tables.flatMap(({ seats }) => seats), ...marks].sort((a, b) => a.row - b.row);
  for (const { row, name } of rows) {
    if (idsBySpelling.has(name)) continue;
    const key = nameKey(name);
    const id = idsByKey.get(key) ?? newId?.();
    if (id === undefined) {
      const detail = `${quoted(name)} is not an entrant. Mend the spelling, or enter them first.`;
      if (faults.at(-1)?.row !== row) faults.push({ row, detail });
      continue;
    }
    if (!entrants.has(id)) entrants.set(id, newEntrant({ id, name }));
    idsByKey.set(key, id);
    idsBySpelling.set(name, id);
  }
  if (faults.length > 0) return badRows(faults);
  if (entrants.size > MAX_ENTRANTS) {
    return tooLarge(`A tournament may have ${MAX_ENTRANTS.toLocaleString('en')} entrants at most.`);
  }

  const idOf = ({ name }: NamedRow): string => idsBySpelling.get(name) ?? '';
  for (const mark of marks) {
    const entrant = entrants.get(idOf(mark));
    if (entrant) entrants.set(entrant.id, { ...entrant, ...changeBy(mark) });
  }
  return { entrants: [...entrants.values()], idOf };
}

function changeBy({ mark, place }: FileMark): Partial<EntrantState> {
  if (mark === 'withdrawn') return { withdrawn: true };
  if (mark === 'seeding') return { seeding: place };
  return mark === 'roll-off' ? { rollOff: place } : {};
}
