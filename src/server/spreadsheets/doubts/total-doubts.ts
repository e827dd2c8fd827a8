// Rows and columns that add the others up, under a name that does not say so.
import { groupBy } from '../../../core/tournaments/collections.js';
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { nameKey } from '../../../core/tournaments/names.js';
import { memoized, quoted } from '../formats/cells.js';
import type { Reading } from '../reading/read-parts.js';
import { type FileSeat, type FileTable, isTelling } from '../results-file.js';
import { isSummary, mayBeSummary } from '../words/cell-words.js';
import {
  ask,
  type Attempt,
  firstFound,
  isLikeAnExport,
  type Question,
  withSheets,
} from './question.js';

type Summary = (scores: readonly number[]) => number;

const sum: Summary = (scores) => scores.reduce((a, b) => a + b, 0);
export const SUMMARIES: Record<string, Summary> = {
  sum,
  highest: (scores) => scores.reduce((a, b) => Math.max(a, b)),
  lowest: (scores) => scores.reduce((a, b) => Math.min(a, b)),
  average: (scores) => Math.round(sum(scores) / scores.length),
  count: (scores) => scores.length,
};
/** How far a total may be out, if it was added up by hand or before a score was corrected. */
const SLIP = 0.05;

interface Sitting {
  readonly seat: FileSeat;
  readonly table: FileTable;
}

export function doubtTotalPlayer({ given, readings }: Attempt): Question | undefined {
  const kept = new Set(given.keepNames?.map(nameKey));
  const isHinted = memoized((name) => mayBeSummary(String(name)));
  const tables = readings.flatMap((reading) => reading.tables);
  // Totals stand above or below the players, unless their name gives them away.
  const inTheMiddle = namesInTheMiddle(tables);
  const sittings: Sitting[] = [];
  for (const table of tables) {
    for (const seat of table.seats) {
      if (!inTheMiddle.has(seat.name) || isHinted(seat.name)) sittings.push({ seat, table });
    }
  }
  const isTrusted = readings.every(({ part }) => isLikeAnExport(part));

  // From the foot up, since the row of best scores is as high as the best player's.
  const players = [...groupBy(sittings, ({ seat }) => seat.name)].reverse();
  players.sort(([a], [b]) => Number(isHinted(b)) - Number(isHinted(a)));
  return firstFound(players, ([name, own]) => {
    const isSeatedAsUsual = isTrusted && (own.length < tables.length || !sitsTwiceInARound(own));
    // Under an export's headings, only a "Sum" that really is one is doubted wherever it sits.
    if (isSeatedAsUsual && !(isSummary(name) && own.some(({ seat }) => isTelling(seat))))
      return undefined;
    const kind = summaryKind(own, isHinted);
    if (isSeatedAsUsual && !kind?.startsWith('the sum')) return undefined;
    if (!kind || kept.has(nameKey(name))) return undefined;
    return ask(
      `${quoted(name)} always has ${kind} of the others' scores. Is that a player?`,
      {
        'No, leave it out': { ...given, skipNames: [...(given.skipNames ?? []), name] },
        'Yes, a player': { ...given, keepNames: [...(given.keepNames ?? []), name] },
      },
      own[0]?.seat.row,
    );
  });
}

/** A sum of some rows just above it is not among the players, whatever follows it. */
function namesInTheMiddle(tables: readonly FileTable[]): Set<string> {
  const names = new Set<string>();
  for (const { seats } of tables) {
    const starts = new Set([0]);
    let above = seats[0]?.score ?? 0;
    for (const { name, score } of seats.slice(1, -1)) {
      if (!starts.has(above - (score ?? 0))) names.add(name);
      starts.add(above);
      above += score ?? 0;
    }
  }
  return names;
}

function sitsTwiceInARound(own: readonly Sitting[]): boolean {
  return new Set(own.map(({ table }) => table.round)).size < own.length;
}

function summaryKind(
  own: readonly Sitting[],
  isHinted: (name: string) => boolean,
): string | undefined {
  const telling = own.filter(({ seat }) => seat.score);
  const isNamedSo = telling.some(({ seat }) => isHinted(seat.name));
  const isLarge = telling.some(({ table }) => table.seats.some(isTelling));
  if (!telling.some(({ table }) => table.seats.length > 2)) return undefined;
  if (!isNamedSo && (telling.length < 2 || !isLarge)) return undefined;

  const always = (summary: Summary, fewest: number, slip = 0): boolean =>
    telling.every(({ seat, table: { seats } }) => {
      const others = seats.filter((other) => other !== seat);
      const above = seats.slice(0, seats.indexOf(seat));
      const score = seat.score ?? 0;
      return [others, above, others.filter(({ name }) => !isHinted(name))]
        .map((some) => some.flatMap((other) => other.score ?? []))
        .some(
          (scores) =>
            scores.length >= fewest && Math.abs(summary(scores) - score) <= Math.abs(score * slip),
        );
    });
  // Two of three players may well tie for last, and one may be half way between the others.
  const [kind] =
    Object.entries(SUMMARIES).find(([name, summary]) =>
      always(summary, isNamedSo || name === 'sum' || name === 'highest' ? 2 : 3),
    ) ?? [];
  if (kind) return `the ${kind}`;
  if (always(sum, 3, SLIP)) return 'about the sum';
  if (sumsARun(telling)) return 'the sum of some';
  const isOnTop = ({ seat, table }: Sitting): boolean =>
    table.seats.every((other) => other === seat || (other.score ?? 0) < (seat.score ?? 0));
  return telling.every((each) => isSummary(each.seat.name) && isOnTop(each))
    ? 'more than any'
    : undefined;
}

/** The same neighbours each time: a team's subtotal, or a formula that misses the newest rows. */
function sumsARun(own: readonly Sitting[]): boolean {
  const { seat, table } = own.reduce((a, b) =>
    b.table.seats.length > a.table.seats.length ? b : a,
  );
  const others = table.seats.filter((other) => other !== seat && other.score);
  const holdsFor = (names: ReadonlySet<string>): boolean =>
    own.every((each) => {
      const run = each.table.seats.filter(({ name }) => names.has(name));
      return each.seat.score === sum(run.map(({ score }) => score ?? 0));
    });
  const starts = new Map([[0, 0]]);
  let total = 0;
  return others.some(({ score }, end) => {
    total += score ?? 0;
    const start = starts.get(total - (seat.score ?? 0)) ?? end;
    starts.set(total, end + 1);
    return start < end && holdsFor(new Set(others.slice(start, end + 1).map(({ name }) => name)));
  });
}

/** With a column for each player, a last row that is each one's sum. */
export function doubtTotalRow(attempt: Attempt, { part, tables }: Reading): Question | undefined {
  const last = tables.at(-1);
  const isByPlayer = typeof part.grid !== 'string' && part.grid.shape === 'PLAYER_COLUMNS';
  if (!isByPlayer || !last || tables.length < 3 || part.given.skipRows) return undefined;
  const earlier = groupBy(
    tables.slice(0, -1).flatMap(({ seats }) => seats),
    ({ name }) => name,
  );
  const isSum = ({ name, score }: FileSeat): boolean =>
    score === sum(earlier.get(name)?.map((seat) => seat.score ?? 0) ?? []);
  const row = last.seats[0]?.row;
  if (row === undefined || !last.seats.every(isSum) || !last.seats.some(({ score }) => score))
    return undefined;
  const skipping = (skipRows: number[]): Layout =>
    withSheets(attempt, (each) => (each === part ? { skipRows } : {}));
  const question = `Row ${row} has the sum of each player's other scores. Is that a game?`;
  return ask(question, { 'No, leave it out': skipping([row]), 'Yes, a game': skipping([]) }, row);
}
