// What an import does that its sender may not have meant.
import { groupBy, Tally } from '../../../core/tournaments/collections.js';
import {
  namesById,
  type TableInRound,
  tablesById,
  type TableState,
  type TournamentState,
} from '../../../core/tournaments/state.js';
import { type Warning, warning } from '../../../core/tournaments/warnings.shapes.js';
import { isLargeScore } from '../numbers.js';
import { listed, shown } from '../wording.js';

const MOST_OF_A_KIND = 10;

type NamesInWords = (entrantIds: readonly string[]) => string;
/** A table that would count twice. Each gets one warning. */
type Repeat = [tableId: string, detail: string];

/** `mentioned` has the ids of the tables that the file gives, whether or not it changes them. */
export function importWarnings(
  before: TournamentState,
  after: TournamentState,
  mentioned: ReadonlySet<string>,
): Warning[] {
  const earlier = tablesById(before);
  const played: TableInRound[] = [];
  for (const { number: round, tables } of after.rounds) {
    for (const table of tables) if (table.result) played.push({ round, table });
  }
  const changed = played.filter(
    ({ table }) => table.result !== earlier.get(table.id)?.table.result,
  );
  const names = namesById(after);
  const who: NamesInWords = (ids) => listed(ids.map((id) => shown(names.get(id))));

  const replaced = changed.flatMap(
    (now) => replacementOf(earlier.get(now.table.id)?.table, now, who) ?? [],
  );

  const isChanged = new Set(changed);
  const twice = new Map([
    ...rematches(played, isChanged, who),
    ...besideOlderTables(played, earlier, mentioned, who),
    ...repeatedResults(played, isChanged),
  ]);
  return [...capped('TABLE_REPLACED', replaced), ...capped('COUNTED_TWICE', [...twice.values()])];
}

/** A correction keeps the players and some of the scores, and needs no warning. */
function replacementOf(
  was: TableState | undefined,
  now: TableInRound,
  who: NamesInWords,
): string | undefined {
  if (!was?.result) return undefined;
  const { entrantIds, result } = now.table;
  if (was.entrantIds !== entrantIds && !isJoinedByOthers(was, now.table)) {
    return `${where(now)} has a result for ${who(was.entrantIds)}. The file replaces it with one for ${who(entrantIds)}.`;
  }
  const isAllNew = was.result.every(
    ({ entrantId, score }, seat) =>
      result?.[seat]?.entrantId === entrantId && score !== null && result[seat].score !== score,
  );
  return isAllNew
    ? `${where(now)} has a result already, and the file replaces every score in it. Is it another week's?`
    : undefined;
}

/** A latecomer's score is added, and nothing is lost. */
function isJoinedByOthers(was: TableState, now: TableState): boolean {
  const seats = new Map(now.result?.map((seat) => [seat.entrantId, seat]));
  return (
    was.result?.every(({ entrantId, score }) => seats.get(entrantId)?.score === score) ?? false
  );
}

/** New tables for players whose older table in that round the file no longer has. */
function besideOlderTables(
  played: readonly TableInRound[],
  earlier: ReadonlyMap<string, TableInRound>,
  mentioned: ReadonlySet<string>,
  who: NamesInWords,
): Repeat[] {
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
function rematches(
  played: readonly TableInRound[],
  changed: ReadonlySet<TableInRound>,
  who: NamesInWords,
): Repeat[] {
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
function repeatedResults(
  played: readonly TableInRound[],
  changed: ReadonlySet<TableInRound>,
): Repeat[] {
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

function where({ round, table }: TableInRound): string {
  return `Round ${round}, table ${table.label}`;
}

function capped(code: Warning['code'], details: readonly string[]): Warning[] {
  const more = details.length - MOST_OF_A_KIND;
  const rest = more > 0 ? [`The same goes for ${more.toLocaleString('en')} more.`] : [];
  return [...details.slice(0, MOST_OF_A_KIND), ...rest].map((detail) => warning(code, detail));
}
