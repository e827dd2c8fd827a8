// Rows among the results that are something else.
import { groupBy } from '../../../core/tournaments/collections.js';
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import {
  type Cell,
  filledCells,
  plainText,
  quoted,
  type Row,
  wholeNumberIn,
} from '../formats/cells.js';
import { FIT } from '../layout/columns/guess-columns.js';
import { headerAt } from '../layout/guess-header.js';
import { type Part, repetitionOf, roundTitles, titleIn } from '../layout/laid-out-sheet.js';
import { isGap } from '../layout/rows/blocks.js';
import { listed } from '../notes.js';
import type { Reading } from '../reading/read-sheets.js';
import { isTelling } from '../results-file.js';
import { isResult } from '../words/cell-words.js';
import { isDate } from '../words/dates.js';
import { ask, type Attempt, type Question, withSheets } from './question.js';

const STANDINGS = /\b(?:standings|league table|leader ?board|rankings?|totals|tabelle)\b/;
const WHOLE_SEASON = /\b(?:season|overall|totals?|to date|so far|standings)\b/;
/** Each is tried as a header, which is slow. */
const MOST_BAD_ROWS = 500;

/** Standings below the results, which show as bad rows. One answer is for every sheet. */
export function doubtStandingsBelow(attempt: Attempt): Question | undefined {
  const found = new Map(attempt.readings.map((reading) => [reading.part, standingsIn(reading)]));
  const [first] = [...found.values()].flat();
  if (first === undefined) return undefined;
  const question = `From row ${first}, the sheet seems to hold standings and not results. Leave them out?`;
  return ask(question, { 'Yes, leave them out': skipping(attempt, found) }, first);
}

function standingsIn({ part, faults }: Reading): number[] {
  const { grid, sheet, headerRow } = part;
  if (typeof grid === 'string' || faults.length === 0) return [];
  const bad = new Set(faults.slice(0, MOST_BAD_ROWS).map(({ row }) => row));
  const [rounds, repeatsHeader] = [roundTitles(part, grid), repetitionOf(part)];
  const isHeader = (row: number): boolean => {
    const { fit, headings } = headerAt(sheet.rows, row, 1);
    const isWords = filledCells(headings).every((cell) => wholeNumberIn(cell) === undefined);
    return isWords && (fit === FIT.names || fit === FIT.oneTable);
  };
  const blocks: number[][] = [];
  const seasons: number[] = [];
  let block: number[] | undefined;
  for (const [index, cells] of sheet.rows.entries()) {
    const row = index + 1;
    if (row <= headerRow || part.given.skipRows?.includes(row)) continue;
    // A gap may follow their title, and else ends them.
    const isOver = rounds.has(row) || ((block?.length ?? 0) > 1 && isGap(cells));
    if (isOver || (repeatsHeader(cells) && block?.length !== 1)) block = undefined;
    else if (block && !isGap(cells)) block.push(row);
    else if (STANDINGS.test(plainText(titleIn(cells)))) blocks.push((block = [row]));
    else if (bad.has(row) && WHOLE_SEASON.test(plainText(cells[grid.round ?? -1])))
      seasons.push(row);
    else if (bad.has(row) && isHeader(row)) {
      const isTitled = index > headerRow && titleIn(sheet.rows[index - 1] ?? []) !== undefined;
      blocks.push((block = isTitled ? [row - 1, row] : [row]));
    }
  }
  const tables = blocks.filter((rows) => rows.slice(1).some((row) => bad.has(row)));
  return [...tables.flat(), ...(grid.shape === 'PLAYER_COLUMNS' ? [] : seasons)];
}

/** A row of dates or of winners' names, under the headings of scores. */
export function doubtWordRows(attempt: Attempt, { part, faults }: Reading): Question | undefined {
  const { grid, sheet } = part;
  if (typeof grid === 'string' || (grid.shape !== 'WIDE' && grid.shape !== 'PLAYER_COLUMNS'))
    return undefined;
  const isWords = (cell: Cell): boolean =>
    !isResult(cell) && (/^\p{L}{2}/u.test(plainText(cell)) || isDate(plainText(cell)));
  const rows = [...new Set(faults.slice(0, MOST_BAD_ROWS).map(({ row }) => row))].filter((row) => {
    const cells = filledCells(
      grid.slots.map(({ score = -1 }) => sheet.rows[row - 1]?.[score] ?? ''),
    );
    return row > part.headerRow && cells.length > 1 && cells.every(isWords);
  });
  if (rows.length === 0) return undefined;
  const [which, it] =
    rows.length > 1 ? [`Rows ${listed(rows)} have`, 'them'] : [`Row ${rows[0]} has`, 'it'];
  return ask(
    `${which} words or dates in place of scores. Leave ${it} out? If not, mend ${it} in the file.`,
    { [`Yes, leave ${it} out`]: skipping(attempt, new Map([[part, rows]])) },
    rows[0],
  );
}

/** Words below a gap, where a name would stand. One answer is for every sheet. */
export function doubtRemarks(attempt: Attempt): Question | undefined {
  const { given, readings } = attempt;
  const lines = readings.flatMap(({ part, remarks, skipped }) =>
    (remarks?.doubtful ?? [])
      .filter((row) => !skipped.has(row))
      .map((row) => ({ part, row, text: String(titleIn(part.sheet.rows[row - 1] ?? [])).trim() })),
  );
  const [first] = lines;
  if (!first) return undefined;
  // A heading may stand above a team with an odd name, so each text has its own question.
  const same = lines.filter(({ text }) => text === first.text);
  const own = new Map(
    [...groupBy(same, ({ part }) => part)].map(([part, some]) => [
      part,
      some.map(({ row }) => row),
    ]),
  );
  return ask(
    `${quoted(first.text)} stands below an empty row, and has no score. Is that a player?`,
    {
      'No, leave it out': skipping(attempt, own),
      'Yes, a player': { ...given, keepNames: [...(given.keepNames ?? []), first.text] },
    },
    first.row,
  );
}

/** With a column for each player, rows that have each one's sum. */
export function doubtTotalRows(attempt: Attempt, reading: Reading): Question | undefined {
  const { part, faults } = reading;
  const rows = part.given.skipRows ? [] : totalRowsIn(reading);
  const [first, second] = rows;
  if (first === undefined) return undefined;
  const [question, no, yes] = second
    ? [`Rows ${listed(rows)} have sums of each player's scores. Are those games?`, 'them', 'games']
    : [`Row ${first} has the sum of each player's other scores. Is that a game?`, 'it', 'a game'];
  const isReadable = !faults.some(({ row }) => rows.includes(row));
  return ask(
    question,
    {
      [`No, leave ${no} out`]: skipping(attempt, new Map([[part, rows]])),
      ...(isReadable && {
        [`Yes, ${yes}`]: withSheets(attempt, (each) => (each === part ? { skipRows: [] } : {})),
      }),
    },
    first,
  );
}

/** Of all the games, at the top or the foot, or of those since the last such row. */
function totalRowsIn({ part: { grid, sheet, headerRow }, skipped, faults }: Reading): number[] {
  if (typeof grid === 'string' || grid.shape !== 'PLAYER_COLUMNS') return [];
  const scoresIn = (cells: Row): number[] =>
    grid.slots.map(({ score = -1 }) => wholeNumberIn(cells[score] ?? '') ?? 0);
  const games = sheet.rows
    .map((cells, index) => ({ row: index + 1, scores: scoresIn(cells) }))
    .filter(({ row, scores }) => row > headerRow && !skipped.has(row) && scores.some(Boolean));
  const bad = new Set(faults.map(({ row }) => row));
  const all = new RunningSums();
  let since = new RunningSums();
  const rows: number[] = [];
  for (const { row, scores } of games) {
    // Small scores add up by chance.
    const isLarge = scores.filter((score) => isTelling({ score })).length > 1;
    const mayBeTotal = isLarge || bad.has(row) || row === games.at(-1)?.row;
    if (mayBeTotal && (all.equal(scores) || since.equal(scores))) {
      rows.push(row);
      since = new RunningSums();
    } else for (const sums of [all, since]) sums.add(scores);
  }
  const [top] = games;
  const isOnTop =
    games.length > 2 &&
    top &&
    top.scores.some((score) => isTelling({ score })) &&
    all.equal(top.scores.map((score) => score * 2));
  return isOnTop ? [top.row, ...rows] : rows;
}

class RunningSums {
  private sums: number[] = [];
  private rows = 0;

  add(scores: readonly number[]): void {
    this.sums = scores.map((score, nth) => score + (this.sums[nth] ?? 0));
    this.rows += 1;
  }

  equal(scores: readonly number[]): boolean {
    return this.rows > 1 && scores.every((score, nth) => score === this.sums[nth]);
  }
}

function skipping(attempt: Attempt, rows: ReadonlyMap<Part, readonly number[]>): Layout {
  return withSheets(attempt, (part) => {
    const more = rows.get(part) ?? [];
    return more.length > 0 ? { skipRows: [...(part.given.skipRows ?? []), ...more] } : {};
  });
}
