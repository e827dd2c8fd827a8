import { groupBy, Tally } from '../../../core/tournaments/collections.js';
import { MAX_ADJUSTMENTS, MAX_ENTRANTS } from '../../../core/tournaments/limits.js';
import type { Adjustment } from '../../../core/tournaments/model.js';
import { nameKey, tidyName } from '../../../core/tournaments/names.js';
import { type EntrantState, newEntrant } from '../../../core/tournaments/state.js';
import { type Warning, warning } from '../../../core/tournaments/warnings.shapes.js';
import { type BadRow, badRows, type FileRefusal, tooLarge } from '../file-refusal.js';
import type { EntrantRow, FileContents, NamedRow } from '../results-file.js';
import { quoted, shown } from '../wording.js';
import { unmarkedName } from '../words/cell-words.js';

const NAMES_PER_STEP = 1_000;

export interface Roster {
  /** Those who were there before, then the new ones. */
  readonly entrants: readonly EntrantState[];
  readonly idOf: (named: NamedRow) => string;
}

/**
 * Matches the file's names to entrants, by their former names too, so that a misspelling that was
 * merged away does not come back. With `mayEnter`, an unknown name is entered, else refused.
 */
export function* importEntrants(
  known: readonly EntrantState[],
  { tables, entrantRows }: FileContents,
  newId: () => string,
  mayEnter: boolean,
): Generator<void, Roster | FileRefusal> {
  const entrants = new Map(known.map((entrant) => [entrant.id, entrant]));
  const idsByKey = new Map([
    ...known.flatMap(({ id, formerNames }) =>
      formerNames.map((name) => [nameKey(name), id] as const),
    ),
    ...known.map(({ id, name }) => [nameKey(name), id] as const),
  ]);
  const idsBySpelling = new Map<string, string>();
  const faults: BadRow[] = [];

  const rows: NamedRow[] = [];
  for (const { seats } of tables) for (const seat of seats) rows.push(seat);
  for (const entrantRow of entrantRows) rows.push(entrantRow);
  const bySheet = [...groupBy(rows, ({ sheet }) => sheet).values()];
  const inFileOrder = bySheet.flatMap((own) => own.sort((a, b) => a.row - b.row));
  for (const { row, sheet, name } of inFileOrder) {
    if (idsBySpelling.has(name)) continue;
    const key = nameKey(name);
    const id = idsByKey.get(key) ?? (mayEnter ? newId() : undefined);
    if (id === undefined) {
      const detail = `${quoted(name)} is not an entrant. Mend the spelling, or enter them first.`;
      faults.push({ row, sheet, detail });
      continue;
    }
    if (idsBySpelling.size % NAMES_PER_STEP === NAMES_PER_STEP - 1) yield;
    if (!entrants.has(id)) entrants.set(id, newEntrant({ id, name }));
    idsByKey.set(key, id);
    idsBySpelling.set(name, id);
  }
  if (faults.length > 0) return badRows(faults);
  if (entrants.size > MAX_ENTRANTS) {
    return tooLarge(`A tournament may have ${MAX_ENTRANTS.toLocaleString('en')} entrants at most.`);
  }

  const idOf = ({ name }: NamedRow): string => idsBySpelling.get(name) ?? '';
  for (const entrantRow of entrantRows) {
    const entrant = entrants.get(idOf(entrantRow));
    if (entrant) entrants.set(entrant.id, { ...entrant, ...changeBy(entrantRow) });
  }
  for (const [id, own] of groupBy(
    entrantRows.filter(({ bonus }) => bonus),
    idOf,
  )) {
    const entrant = entrants.get(id);
    const added = entrant ? newBonuses(entrant, own, newId) : [];
    if (!entrant || added.length === 0) continue;
    const adjustments = [...entrant.adjustments, ...added];
    if (adjustments.length > MAX_ADJUSTMENTS) {
      return tooLarge(`An entrant may have ${MAX_ADJUSTMENTS} bonuses and penalties at most.`);
    }
    entrants.set(id, { ...entrant, adjustments });
  }
  return { entrants: [...entrants.values()], idOf };
}

/** New entrants, such as "Ann*", whose name is another entrant's with a mark on it. */
export function markedNamesakes(known: readonly EntrantState[], { entrants }: Roster): string[] {
  const marked = entrants.slice(known.length).filter(({ name }) => unmarkedName(name) !== name);
  if (marked.length === 0) return [];
  const keys = new Set(entrants.map(({ name }) => nameKey(name)));
  return marked.map(({ name }) => name).filter((name) => keys.has(nameKey(unmarkedName(name))));
}

/** Those that the entrant does not have yet, so that a file can be imported again. */
function newBonuses(
  { adjustments }: EntrantState,
  entrantRows: readonly EntrantRow[],
  newId: () => string,
): Adjustment[] {
  const held = new Tally(adjustments.map(bonusKey));
  return entrantRows.flatMap(({ bonus }) => {
    if (!bonus) return [];
    held.add(bonusKey(bonus), -1);
    return held.of(bonusKey(bonus)) < 0 ? { id: newId(), ...bonus } : [];
  });
}

function changeBy({ kind, place = null }: EntrantRow): Partial<EntrantState> {
  if (kind === 'withdrawn') return { withdrawn: true };
  if (kind === 'seeding') return { seeding: place };
  return kind === 'roll-off' ? { rollOff: place } : {};
}

/** A bonus with other points than the entrant has for the same reason may be meant to replace that. */
export function bonusWarnings(
  known: readonly EntrantState[],
  { entrantRows }: FileContents,
  { entrants, idOf }: Roster,
): Warning[] {
  const inFile = groupBy(
    entrantRows.filter(({ bonus }) => bonus),
    idOf,
  );
  return known.flatMap(({ id, name, adjustments }, nth) => {
    const added = entrants[nth]?.adjustments.slice(adjustments.length) ?? [];
    const listed = new Set(inFile.get(id)?.flatMap(({ bonus }) => (bonus ? bonusKey(bonus) : [])));
    return added.flatMap(({ points, reason }) => {
      const older = adjustments.find(
        (each) => tidyName(each.reason) === reason && !listed.has(bonusKey(each)),
      );
      if (!older) return [];
      const what = reason ? ` for ${quoted(reason)}` : '';
      const detail = `${shown(name)} has a bonus of ${older.points}${what} already, and the file adds one of ${points}. Both would count.`;
      return warning('COUNTED_TWICE', detail);
    });
  });
}

function bonusKey({ points, reason }: Omit<Adjustment, 'id'>): string {
  return `${points} ${tidyName(reason)}`;
}
