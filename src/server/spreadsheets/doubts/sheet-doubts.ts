// Which of a workbook's sheets count.
import { Tally } from '../../../core/tournaments/collections.js';
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { nameKey } from '../../../core/tournaments/names.js';
import { mayHoldResults } from '../layout/columns/loose-columns.js';
import {
  hasExportHeader,
  isNamedAsRound,
  isNamedAsStandings,
  isNamedResults,
  type LaidOutSheet,
  roundsIn,
} from '../layout/laid-out-sheet.js';
import { type Reading, readSheets } from '../reading/read-sheets.js';
import { type FileSeat, seatsAt } from '../results-file.js';
import { listed, quoted, roundInWords } from '../wording.js';
import { roundNameOf } from '../words/rounds.js';
import { withSheets } from './answers.js';
import { ask, type Attempt, type Question } from './question.js';
import { standingsTest } from './standings-sheets.js';

const MOST_SHEETS_OFFERED = 8;

/** A sheet that only repeats or sums up what was read raises no doubt. */
export function doubtSheets({
  given,
  layout,
  sheets,
  leftOut,
  readings,
}: Attempt): Question | undefined {
  if (given.sheets?.some(({ name }) => name !== undefined)) return undefined;
  const isExport = sheets.every(hasExportHeader);
  // Weeks that are over are often hidden, and count all the same.
  const isPastWeek = (sheet: LaidOutSheet): boolean => [sheet, ...sheets].every(isNamedAsRound);
  const rivals = leftOut.filter(
    (sheet) => (!sheet.isHidden || isPastWeek(sheet)) && !(isExport && isNamedAsStandings(sheet)),
  );
  if (rivals.length === 0) return undefined;
  const known = new Set(readings.flatMap(resultsOf));
  const changed = readSheets(rivals, layout).readings.filter((reading) =>
    resultsOf(reading).some((result) => !known.has(result)),
  );
  // Any answer names the sheets that are read, so those that need one of their own are settled now.
  const unread = rivals.filter(mayHoldResults);
  if (changed.length + unread.length === 0) return undefined;
  const isStandings = standingsTest(readings.flatMap(({ tables }) => tables));
  // Beside a sheet called Results, the same players in the same rounds are a draft of it.
  const settled = new Set(sheets.some(isNamedResults) ? readings.flatMap(seatingOf) : []);
  const isDraft = (reading: Reading): boolean =>
    roundsIn(reading.sheet).length > 0 && seatingOf(reading).every((seat) => settled.has(seat));
  const news = changed.filter(
    (reading) => isNamedAsRound(reading.sheet) || !(isDraft(reading) || isStandings(reading)),
  );
  const totals = totalsAmong([...readings, ...news]);
  const others = rivals.filter(
    (sheet) =>
      sheet !== totals && (unread.includes(sheet) || news.some((each) => each.sheet === sheet)),
  );
  if (others.length === 0) return undefined;

  const names = (some: readonly LaidOutSheet[]): string =>
    listed(some.map(({ name }) => quoted(name)));
  const only = (some: readonly LaidOutSheet[]): Layout => ({
    ...given,
    sheets: some.map((sheet) => ({ ...sheet.given, name: sheet.name })),
  });
  const weeks = others.filter(isNamedAsRound);
  const alone = others.filter((sheet) => !weeks.includes(sheet)).map((sheet) => [sheet]);
  const choices = [sheets, weeks, ...alone.slice(0, MOST_SHEETS_OFFERED)].filter(
    ({ length }) => length > 0,
  );
  return ask(
    `There are results in ${names(others)} as well as in ${names(sheets)}. Which sheets count?`,
    {
      [totals ? `All but the totals in ${names([totals])}` : 'All of them']: only(
        [...sheets, ...others].filter((sheet) => sheet !== totals),
      ),
      ...Object.fromEntries(choices.map((some) => [`Only ${names(some)}`, only(some)])),
    },
  );
}

function resultsOf({ tables }: Reading): string[] {
  return seatsAt(tables)
    .filter(({ score, place }) => score || place)
    .map(({ name, score, place }) => `${nameKey(name)} ${score ?? place}`);
}

function seatingOf({ tables }: Reading): string[] {
  return tables.flatMap(({ round, seats }) =>
    seats.map(({ name }) => `${roundInWords(round)} ${name}`),
  );
}

/** The sheet on which each player has the sum of their scores on all the others. */
function totalsAmong(readings: readonly Reading[]): LaidOutSheet | undefined {
  const inAll = new Tally<string>();
  for (const { name, score } of readings.flatMap(({ tables }) => seatsAt(tables)))
    inAll.add(nameKey(name), score ?? 0);
  return readings.findLast((reading) => {
    const seats = seatsAt(reading.tables);
    const isHalf = ({ name, score }: FileSeat): boolean =>
      inAll.of(nameKey(name)) === 2 * (score ?? 0);
    return seats.some(({ score }) => score) && seats.every(isHalf);
  })?.sheet;
}

/** "Week 2 (2)" is what a spreadsheet calls a copy, which may since have become next week's. */
export function doubtCopiedSheet(attempt: Attempt): Question | undefined {
  const { sheets, readings } = attempt;
  const weeks = readings.filter(({ sheet }) => roundNameOf(sheet.round ?? '') !== undefined);
  const owners = new Map<string, LaidOutSheet>();
  for (const { sheet, tables } of weeks) {
    for (const { round, label } of tables) {
      const key = JSON.stringify([round, label]);
      const owner = owners.get(key) ?? sheet;
      owners.set(key, owner);
      if (owner === sheet || sheet.given.round !== undefined) continue;
      const numbers = readings.flatMap((each) =>
        each.tables.map((table) => table.round.number ?? 0),
      );
      const next = numbers.reduce((a, b) => Math.max(a, b)) + 1;
      const without = (one: LaidOutSheet): Layout =>
        withSheets({ ...attempt, sheets: sheets.filter((each) => each !== one) }, () => ({}));
      const [first, copy] = [quoted(owner.name), quoted(sheet.name)];
      return ask(`The sheets ${first} and ${copy} are both ${roundInWords(round)}. Which counts?`, {
        [`Both: ${copy} is round ${next}`]: withSheets(attempt, (each) =>
          each === sheet ? { round: String(next) } : {},
        ),
        [first]: without(sheet),
        [copy]: without(owner),
      });
    }
  }
  return undefined;
}
