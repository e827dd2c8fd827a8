// Which of a workbook's sheets are read, and which of them are rounds. Those that the layout names go
// before a guess. The checks in doubts/sheets then look at the sheets that were left out.
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { type FileRefusal, unreadable } from '../file-refusal.js';
import { cellIn, plainText } from '../formats/cells.js';
import { quoted } from '../wording.js';
import { headingOf, isGameHeading } from '../words/headings.js';
import { roundKeyOf, roundNameOf, roundOfSheet } from '../words/rounds.js';
import { hasNumbersLikeScores, mayHoldResults } from './columns/loose-columns.js';
import { HEADER_FIT } from './fit.js';
import {
  isNamedAsRound,
  isNamedAsStandings,
  isNamedAsWeek,
  isNamedResults,
  type LaidOutSheet,
  roundsIn,
} from './laid-out-sheet.js';

/** Between two steps of `HEADER_FIT`. */
const JUST_ABOVE = 0.5;

export function namesSheets({ sheets = [] }: Layout): boolean {
  return sheets.some(({ name }) => name !== undefined);
}

export function namedSheets(
  all: readonly LaidOutSheet[],
  { sheets = [] }: Layout,
): LaidOutSheet[] | FileRefusal | undefined {
  const names = new Set(sheets.flatMap(({ name }) => name ?? []));
  const missing = [...names].find((name) => !all.some((sheet) => sheet.name === name));
  if (missing !== undefined) {
    return unreadable(`The layout names the sheet ${quoted(missing)}, which is missing or empty.`);
  }
  return names.size > 0 ? all.filter((sheet) => names.has(sheet.name)) : undefined;
}

/** The sheet called Results, or else the first with results. If that is a round, all the rounds. */
export function likeliestSheets(all: readonly LaidOutSheet[]): LaidOutSheet[] {
  const visible = all.filter((sheet) => !sheet.isHidden);
  const sheets = visible.length > 0 ? visible : all;
  const likely = sheets.filter(holdsResults);
  const sure = likely.filter(({ fit }) => fit === HEADER_FIT.sure);
  const first = sure.find(isNamedResults) ?? sure[0] ?? likely.find(isNamedResults) ?? likely[0];
  if (!first) return sheets.toSorted(byLikelihood).slice(0, 1);
  if (!isNamedAsRound(first)) return [first];
  return sheets.filter((sheet) => isNamedAsRound(sheet) && isRoundBeside(first, sheet));
}

function isRoundBeside(first: LaidOutSheet, { name, rows, fit }: LaidOutSheet): boolean {
  // Unlike the other sheets, a Final with only names and points may be the final standings.
  if (roundNameOf(name)?.kind === 'final') return fit >= first.fit;
  // A week whose header is mistyped is a fault to tell, and not a sheet to leave out.
  return (
    fit > HEADER_FIT.none || rows.some((cells) => cells.some((cell) => typeof cell === 'number'))
  );
}

function byLikelihood(a: LaidOutSheet, b: LaidOutSheet): number {
  return (
    likelihood(b) - likelihood(a) ||
    Number(isNamedAsStandings(a)) - Number(isNamedAsStandings(b)) ||
    b.knownHeadings - a.knownHeadings
  );
}

/** Names and points alone are standings, unless the sheet is named after a round. */
function holdsResults(sheet: LaidOutSheet): boolean {
  if (!isNamedAsRound(sheet)) return sheet.fit >= HEADER_FIT.likely;
  return sheet.fit >= HEADER_FIT.oneTable || mayHoldResults(sheet);
}

/** Numbers that may be scores go before a roster, and if they come in rounds, before one table. */
function likelihood(sheet: LaidOutSheet): number {
  if (!mayHoldResults(sheet)) return sheet.fit;
  return (sheet.roles.includes('ROUND') ? HEADER_FIT.oneTable : HEADER_FIT.names) + JUST_ABOVE;
}

/** Beside plain results, names and unknown numbers are a rival only as a round, or if like scores. */
export function isUnreadRival(sheet: LaidOutSheet, chosen: readonly LaidOutSheet[]): boolean {
  const mayRival =
    isNamedAsRound(sheet) ||
    chosen.every(({ fit }) => fit < HEADER_FIT.oneTable) ||
    hasNumbersLikeScores(sheet, chosen);
  return mayRival && !isNamedAsStandings(sheet) && mayHoldResults(sheet);
}

/** A sheet is a round if it names none itself, or if the sheets all count their games from 1. */
export function withSheetRounds(sheets: readonly LaidOutSheet[]): LaidOutSheet[] {
  if (sheets.length === 1 && !sheets.every(isNamedAsWeek)) return [...sheets];
  const roundsOfEach = sheets.map((sheet) => [...new Set(roundsIn(sheet).map(roundKeyOf))]);
  const allRounds = roundsOfEach.flat();
  const shareARound = new Set(allRounds).size < allRounds.length;
  const areRounds = shareARound || (sheets.length === 1 && sheets.every(countsGamesOfAWeek));
  return sheets.map((sheet, nth) =>
    areRounds || roundsOfEach[nth]?.length === 0
      ? { ...sheet, round: sheet.round ?? roundOfSheet(sheet.name) }
      : sheet,
  );
}

/** A lone "Week 1" with Game 1 and Game 2 is read as it will be once "Week 2" has its own. */
function countsGamesOfAWeek(sheet: LaidOutSheet): boolean {
  const hasGameColumn = headingOf(cellIn(sheet.headings, sheet.roundColumn)).topic === 'game';
  const hasGames = hasGameColumn || roundsIn(sheet).every(({ text }) => isGameHeading(text));
  return (
    hasGames && roundNameOf(sheet.name)?.kind === 'number' && !isGameHeading(plainText(sheet.name))
  );
}
