import { Tally } from '../../../../core/tournaments/collections.js';
import { nameKey } from '../../../../core/tournaments/names.js';
import { plainText } from '../../formats/cells.js';
import { namesSheets } from '../../layout/choose-sheets.js';
import { mayHoldResults } from '../../layout/columns/loose-columns.js';
import { HEADER_FIT } from '../../layout/fit.js';
import {
  hasExportHeader,
  isNamedAsRound,
  isNamedAsStandings,
  isNamedAsWeek,
  isNamedResults,
  type LaidOutSheet,
  roundsIn,
} from '../../layout/laid-out-sheet.js';
import { type Reading, readSheets } from '../../reading/read-sheets.js';
import { type FileSeat, seatsAt, tablesIn } from '../../results-file.js';
import { listed, quoted, roundInWords } from '../../wording.js';
import type { Answer } from '../answers.js';
import { ask, type Attempt, type Correction, type Question } from '../question.js';
import { standingsTest } from './standings-sheets.js';

const MOST_SHEETS_OFFERED = 8;

/**
 * A sheet that was left out has results of its own, as "Autumn" may have beside "Spring".
 */
export function doubtSheets(attempt: Attempt): Question | Correction | undefined {
  const { given, newSheets } = attempt;
  const areChosen = namesSheets(given);
  const rivals = rivalsIn(attempt).filter(({ name }) => !areChosen || newSheets.includes(name));
  const { others, totals } = sheetsThatMayCount(attempt, rivals);
  if (others.length === 0) return undefined;
  if (areNextWeeks(attempt, others))
    return { certain: readingAlike([...attempt.sheets, ...others], attempt) };
  return askWhichSheets(attempt, others, totals);
}

/** The sheets that would be asked about, had the caller not said which to read. */
export function unreadResults(attempt: Attempt): LaidOutSheet[] {
  return sheetsThatMayCount(attempt, rivalsIn(attempt)).others;
}

function sheetsThatMayCount(
  attempt: Attempt,
  rivals: readonly LaidOutSheet[],
): { others: LaidOutSheet[]; totals?: LaidOutSheet } {
  if (rivals.length === 0) return { others: [] };
  const withNews = readingsWithNews(attempt, rivals);
  const totals = totalsAmong([...attempt.readings, ...withNews]);
  // Any answer names the sheets that are read, so those that need one of their own are settled now.
  const mayCount = (sheet: LaidOutSheet): boolean =>
    withNews.some((reading) => reading.sheet === sheet) || mayHoldResults(sheet);
  return { others: rivals.filter((sheet) => sheet !== totals && mayCount(sheet)), totals };
}

/** An earlier file's layout read all of its weeks, and these have been added since. */
function areNextWeeks(
  { sheets, leftOut, newSheets }: Attempt,
  others: readonly LaidOutSheet[],
): boolean {
  const weeksLeftOut = leftOut.filter(isNamedAsRound);
  return (
    [...sheets, ...others].every(isNamedAsWeek) &&
    others.every((sheet) => !sheet.isHidden && headedAlike(sheet, sheets)) &&
    weeksLeftOut.every(({ name }) => newSheets.includes(name))
  );
}

/** The sheets that were left out, less an export's own standings, and less hidden ones beside results. */
function rivalsIn({ sheets, leftOut }: Attempt): LaidOutSheet[] {
  const isExport = sheets.every(hasExportHeader);
  const isAllStandings = sheets.every(
    (sheet) => isNamedAsStandings(sheet) && sheet.fit <= HEADER_FIT.oneTable,
  );
  // Weeks that are over are often hidden, and count all the same.
  const isPastWeek = (sheet: LaidOutSheet): boolean => [sheet, ...sheets].every(isNamedAsRound);
  return leftOut
    .filter((sheet) => !sheet.isHidden || isPastWeek(sheet) || isAllStandings)
    .filter((sheet) => !(isExport && isNamedAsStandings(sheet)));
}

/** Those of the rivals that do more than repeat or sum up what was read. */
function readingsWithNews(
  { layout, sheets, readings, tables }: Attempt,
  rivals: readonly LaidOutSheet[],
): Reading[] {
  const known = new Set(readings.flatMap(resultsOf));
  const differing = readSheets(rivals, layout).readings.filter((reading) =>
    resultsOf(reading).some((result) => !known.has(result)),
  );
  if (differing.length === 0) return [];
  const isStandings = standingsTest(tables);
  // Beside a sheet called Results, the same players in the same rounds are a draft of it.
  const settled = new Set(sheets.some(isNamedResults) ? readings.flatMap(seatingOf) : []);
  const isDraft = (reading: Reading): boolean =>
    roundsIn(reading.sheet).length > 0 && seatingOf(reading).every((seat) => settled.has(seat));
  return differing.filter(
    (reading) => isNamedAsRound(reading.sheet) || !(isDraft(reading) || isStandings(reading)),
  );
}

function askWhichSheets(
  attempt: Attempt,
  others: readonly LaidOutSheet[],
  totals: LaidOutSheet | undefined,
): Question {
  const read = attempt.sheets;
  const all = [...read, ...others].filter((sheet) => sheet !== totals);
  const weeks = others.filter(isNamedAsRound);
  const singles = others.filter((sheet) => !isNamedAsRound(sheet)).slice(0, MOST_SHEETS_OFFERED);
  const groups = [read, weeks, ...singles.map((sheet) => [sheet])].filter(
    ({ length }) => length > 0,
  );
  return ask(
    `There are results in ${namesOf(others)} as well as in ${namesOf(read)}. Which sheets count?`,
    {
      [totals ? `All but the totals in ${quoted(totals.name)}` : 'All of them']: readingAlike(
        all,
        attempt,
      ),
      ...Object.fromEntries(
        groups.map((sheets) => [`Only ${namesOf(sheets)}`, readingAlike(sheets, attempt)]),
      ),
    },
  );
}

/** What the caller has said of a sheet's columns goes for a new one with the same headings. */
function readingAlike(sheets: readonly LaidOutSheet[], attempt: Attempt): Answer {
  const ofSheet: Answer['ofSheet'] = (sheet) =>
    !attempt.sheets.includes(sheet) &&
    !sheet.given.columns && { columns: headedAlike(sheet, attempt.sheets)?.given.columns };
  return { sheets, ofSheet };
}

function headedAlike(
  { headings }: LaidOutSheet,
  sheets: readonly LaidOutSheet[],
): LaidOutSheet | undefined {
  const inWords = headings.map(plainText).join();
  return sheets.findLast((sheet) => sheet.headings.map(plainText).join() === inWords);
}

function namesOf(sheets: readonly LaidOutSheet[]): string {
  return listed(sheets.map(({ name }) => quoted(name)));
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
  for (const { name, score } of seatsAt(tablesIn(readings))) inAll.add(nameKey(name), score ?? 0);
  return readings.findLast((reading) => {
    const seats = seatsAt(reading.tables);
    const isHalf = ({ name, score }: FileSeat): boolean =>
      inAll.of(nameKey(name)) === 2 * (score ?? 0);
    return seats.some(({ score }) => score) && seats.every(isHalf);
  })?.sheet;
}
