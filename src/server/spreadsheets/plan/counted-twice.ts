// The ways in which an import may make one game count twice.
import { groupBy, Tally } from '../../../core/tournaments/collections.js';
import type { TableInRound, TableState } from '../../../core/tournaments/state.js';
import { isLargeScore } from '../numbers.js';
import { type Change, isMostOf, where } from './import-change.js';

/** A table that would count twice. */
type Repeat = [tableId: string, detail: string];

/** One sentence for each such table. */
export function countedTwice(change: Change): string[] {
  const repeats = [
    ...nearCopies(change),
    ...rematches(change),
    ...besideOlderTables(change),
    ...repeatedResults(change),
  ];
  return [...new Map(repeats).values()];
}

/** New tables for players whose older table in that round the file no longer has. */
function besideOlderTables({ played, earlier, mentioned, who }: Change): Repeat[] {
  const older = new Map(
    played
      .filter(({ table }) => !mentioned.has(table.id))
      .flatMap(({ round, table }) =>
        table.entrantIds.map((id) => [`${round} ${id}`, table] as const),
      ),
  );
  if (older.size === 0) return [];
  return played.flatMap((now): Repeat[] => {
    const { id, entrantIds } = now.table;
    if (!mentioned.has(id)) return [];
    const satBefore = new Set(earlier.get(id)?.table.result?.map(({ entrantId }) => entrantId));
    const again = entrantIds.filter(
      (each) => !satBefore.has(each) && older.has(`${now.round} ${each}`),
    );
    const other = older.get(`${now.round} ${again[0]}`);
    if (!other) return [];
    return [secondResult(now, who(again), other)];
  });
}

/** The same players again in a round where most have one table, as a corrected form gives. */
function rematches({ played, changed, who }: Change): Repeat[] {
  return [...groupBy(played, ({ round }) => round).values()].flatMap((tables) => {
    if (!tables.some((each) => changed.has(each))) return [];
    const seats = tables.flatMap(({ table }) => table.entrantIds);
    const players = new Set(seats).size;
    if (players === seats.length) return [];
    const sittings = new Tally(seats);
    if (seats.filter((id) => sittings.of(id) === 1).length * 2 < players) return [];
    const alike = groupBy(tables, ({ table }) => table.entrantIds.toSorted().join());
    return [...alike.values()].flatMap((same) =>
      copiesAmong(same, changed).map(([copy, first]) =>
        secondResult(copy, who(copy.table.entrantIds), first.table),
      ),
    );
  });
}

function secondResult(added: TableInRound, names: string, beside: TableState): Repeat {
  return [
    added.table.id,
    `${where(added)} gives ${names} a second result in that round, beside table ${beside.label}. Both would count.`,
  ];
}

/** Those that the file adds or changes, each with the table that it repeats. */
function copiesAmong(
  same: readonly TableInRound[],
  changed: ReadonlySet<TableInRound>,
): [copy: TableInRound, first: TableInRound][] {
  const first = same.find((each) => !changed.has(each)) ?? same[0];
  if (!first) return [];
  return same.filter((copy) => copy !== first && changed.has(copy)).map((copy) => [copy, first]);
}

/** Tables with the very players and scores of another. */
function repeatedResults({ played, changed }: Change): Repeat[] {
  const telling = played.filter(({ table }) =>
    table.result?.some(({ score }) => isLargeScore(score)),
  );
  // A number is cheap to work out, and leaves few tables to compare seat by seat.
  const weights = new Map<string, number>();
  const sumOf = ({ table }: TableInRound): number =>
    (table.result ?? []).reduce((sum, { entrantId, score }) => {
      if (!weights.has(entrantId)) weights.set(entrantId, weights.size + 1);
      return sum + (weights.get(entrantId) ?? 0) * (((score ?? 0) % 1e6) + 1e6);
    }, 0);
  const cardOf = ({ table }: TableInRound): string | undefined =>
    table.result
      ?.map(({ entrantId, score }) => `${entrantId} ${score}`)
      .sort()
      .join();
  return [...groupBy(telling, sumOf).values()]
    .filter(({ length }) => length > 1)
    .flatMap((alike) => [...groupBy(alike, cardOf).values()])
    .flatMap((same) => copiesAmong(same, changed))
    .map(([copy, first]) => [
      copy.table.id,
      `${where(copy)} has the same players and scores as ${where(first).toLowerCase()}. Both would count.`,
    ]);
}

/** Tables that have most of the scores of a stored one, as a week that is corrected and renumbered has. */
function nearCopies({ played, changed }: Change): Repeat[] {
  if (changed.size === 0 || changed.size === played.length) return [];
  const keysOf = ({ table }: TableInRound): string[] =>
    (table.result ?? []).flatMap(({ entrantId, score }) =>
      isLargeScore(score) ? `${entrantId} ${score}` : [],
    );
  const latestWith = new Map<string, TableInRound>();
  for (const stored of played)
    if (!changed.has(stored)) for (const key of keysOf(stored)) latestWith.set(key, stored);
  return [...changed].flatMap((copy): Repeat[] => {
    const matches = groupBy(keysOf(copy), (key) => latestWith.get(key));
    const seats = copy.table.entrantIds.length;
    const [first, same] =
      [...matches].find(([stored, { length }]) => stored && isMostOf(length, seats)) ?? [];
    if (!first || !same) return [];
    return [
      [
        copy.table.id,
        `${where(copy)} has ${same.length} of its ${seats} scores in common with ${where(first).toLowerCase()}. Both would count.`,
      ],
    ];
  });
}
