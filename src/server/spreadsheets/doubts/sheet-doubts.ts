// Which of a workbook's sheets count.
import { Tally } from '../../../core/tournaments/collections.js';
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { nameKey } from '../../../core/tournaments/names.js';
import { quoted } from '../formats/cells.js';
import { mayHoldResults } from '../layout/columns/loose-columns.js';
import { isNamedAsRound, isNamedAsStandings, isNamedResults } from '../layout/guess-layout.js';
import { type Part, roundsIn } from '../layout/laid-out-sheet.js';
import { listed } from '../notes.js';
import { type Reading, readParts } from '../reading/read-sheets.js';
import { roundInWords } from '../reading/round-reader.js';
import type { FileSeat } from '../results-file.js';
import { ask, type Attempt, isLikeAnExport, type Question, withSheets } from './question.js';
import { standingsTest } from './standings-sheets.js';

const MOST_SHEETS_OFFERED = 8;

/** A sheet that only repeats or sums up what was read raises no doubt. */
export function doubtSheets({
  given,
  layout,
  parts,
  leftOut,
  readings,
}: Attempt): Question | undefined {
  if (given.sheets?.some(({ name }) => name !== undefined)) return undefined;
  const isExport = parts.every(isLikeAnExport);
  const rivals = leftOut.filter(
    (part) => !part.sheet.isHidden && !(isExport && isNamedAsStandings(part)),
  );
  if (rivals.length === 0) return undefined;
  const known = new Set(readings.flatMap(resultsOf));
  const changed = readParts(rivals, layout).readings.filter((reading) =>
    resultsOf(reading).some((result) => !known.has(result)),
  );
  // Any answer names the sheets that are read, so those that need one of their own are settled now.
  const unread = rivals.filter(mayHoldResults);
  if (changed.length + unread.length === 0) return undefined;
  const isStandings = standingsTest(readings.flatMap(({ tables }) => tables));
  // Beside a sheet called Results, the same players in the same rounds are a draft of it.
  const settled = new Set(parts.some(isNamedResults) ? readings.flatMap(seatingOf) : []);
  const isDraft = (reading: Reading): boolean =>
    roundsIn(reading.part).length > 0 && seatingOf(reading).every((seat) => settled.has(seat));
  const news = changed.filter(
    (reading) => isNamedAsRound(reading.part) || !(isDraft(reading) || isStandings(reading)),
  );
  const totals = totalsAmong([...readings, ...news]);
  const others = rivals.filter(
    (part) => part !== totals && (unread.includes(part) || news.some((each) => each.part === part)),
  );
  if (others.length === 0) return undefined;

  const names = (some: readonly Part[]): string =>
    listed(some.map(({ sheet }) => quoted(sheet.name)));
  const only = (some: readonly Part[]): Layout => ({
    ...given,
    sheets: some.map((part) => ({ ...part.given, name: part.sheet.name })),
  });
  const weeks = others.filter(isNamedAsRound);
  const alone = others.filter((part) => !weeks.includes(part)).map((part) => [part]);
  const choices = [parts, weeks, ...alone.slice(0, MOST_SHEETS_OFFERED)].filter(
    ({ length }) => length > 0,
  );
  return ask(
    `There are results in ${names(others)} as well as in ${names(parts)}. Which sheets count?`,
    {
      [totals ? `All but the totals in ${names([totals])}` : 'All of them']: only(
        [...parts, ...others].filter((part) => part !== totals),
      ),
      ...Object.fromEntries(choices.map((some) => [`Only ${names(some)}`, only(some)])),
    },
  );
}

function resultsOf({ tables }: Reading): string[] {
  return tables
    .flatMap(({ seats }) => seats)
    .filter(({ score, place }) => score || place)
    .map(({ name, score, place }) => `${nameKey(name)} ${score ?? place}`);
}

function seatingOf({ tables }: Reading): string[] {
  return tables.flatMap(({ round, seats }) =>
    seats.map(({ name }) => `${roundInWords(round)} ${name}`),
  );
}

/** The sheet on which each player has the sum of their scores on all the others. */
function totalsAmong(readings: readonly Reading[]): Part | undefined {
  const seatsOf = ({ tables }: Reading): FileSeat[] => tables.flatMap(({ seats }) => seats);
  const inAll = new Tally<string>();
  for (const { name, score } of readings.flatMap(seatsOf)) inAll.add(nameKey(name), score ?? 0);
  return readings.findLast((reading) => {
    const seats = seatsOf(reading);
    const isHalf = ({ name, score }: FileSeat): boolean =>
      inAll.of(nameKey(name)) === 2 * (score ?? 0);
    return seats.some(({ score }) => score) && seats.every(isHalf);
  })?.part;
}

/** "Week 2 (2)" is what a spreadsheet calls a copy, which may since have become next week's. */
export function doubtCopiedSheet(attempt: Attempt): Question | undefined {
  const { parts, readings } = attempt;
  const weeks = readings.filter(({ part }) => part.round !== undefined);
  const owners = new Map<string, Part>();
  for (const { part, tables } of weeks) {
    for (const { round, label } of tables) {
      const key = JSON.stringify([round, label]);
      const owner = owners.get(key) ?? part;
      owners.set(key, owner);
      if (owner === part || part.given.round !== undefined) continue;
      const numbers = readings.flatMap((each) =>
        each.tables.map((table) => table.round.number ?? 0),
      );
      const next = numbers.reduce((a, b) => Math.max(a, b)) + 1;
      const without = (one: Part): Layout =>
        withSheets({ ...attempt, parts: parts.filter((each) => each !== one) }, () => ({}));
      const [first, copy] = [quoted(owner.sheet.name), quoted(part.sheet.name)];
      return ask(`The sheets ${first} and ${copy} are both ${roundInWords(round)}. Which counts?`, {
        [`Both: ${copy} is round ${next}`]: withSheets(attempt, (each) =>
          each === part ? { round: String(next) } : {},
        ),
        [first]: without(part),
        [copy]: without(owner),
      });
    }
  }
  return undefined;
}
