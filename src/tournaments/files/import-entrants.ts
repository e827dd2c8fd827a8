import { MAX_ENTRANTS } from '../limits.js';
import type { Entrant } from '../model.js';
import { nameKey } from '../names.js';
import { quoted } from './cells.js';
import { badRows, type FileRefusal, tooLarge } from './file-refusal.js';
import type { FileContents, FileMark, NamedRow } from './results-file.js';

export interface Roster {
  /** Those who were there before, then the new ones. */
  readonly entrants: readonly Entrant[];
  readonly idOf: (named: NamedRow) => string;
}

/** Matches the file's names to entrants. With `newId`, an unknown name is entered, else refused. */
export function importEntrants(
  known: readonly Entrant[],
  { tables, marks }: FileContents,
  newId: (() => string) | undefined,
): Roster | FileRefusal {
  const byKey = new Map(known.map((entrant) => [nameKey(entrant.name), entrant]));
  const rows = [...tables.flatMap(({ seats }) => seats), ...marks].sort((a, b) => a.row - b.row);
  const keys = new Map([...new Set(rows.map(({ name }) => name))].map((n) => [n, nameKey(n)]));
  const keyOf = ({ name }: NamedRow): string => keys.get(name) ?? '';

  const unknown = rows.filter((named) => !byKey.has(keyOf(named)));
  if (!newId && unknown.length > 0) {
    return badRows(
      unknown.map(({ row, name }) => ({
        row,
        detail: `${quoted(name)} is not an entrant. Mend the spelling, or enter them first.`,
      })),
    );
  }
  for (const named of unknown) {
    if (!newId || byKey.has(keyOf(named))) continue;
    const { name } = named;
    byKey.set(keyOf(named), { id: newId(), name, seeding: null, withdrawn: false, rollOff: null });
  }
  if (byKey.size > MAX_ENTRANTS) {
    return tooLarge(`A tournament may have ${MAX_ENTRANTS.toLocaleString('en')} entrants at most.`);
  }
  for (const mark of marks) {
    const entrant = byKey.get(keyOf(mark));
    if (entrant) byKey.set(keyOf(mark), { ...entrant, ...changeBy(mark) });
  }
  return { entrants: [...byKey.values()], idOf: (named) => byKey.get(keyOf(named))?.id ?? '' };
}

function changeBy({ mark, place }: FileMark): Partial<Entrant> {
  if (mark === 'withdrawn') return { withdrawn: true };
  if (mark === 'seeding') return { seeding: place };
  return mark === 'roll-off' ? { rollOff: place } : {};
}
