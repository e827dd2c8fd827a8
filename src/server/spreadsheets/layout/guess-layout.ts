// The one step that guesses. It fills in whatever a given layout leaves open.
import { Tally } from '../../../core/tournaments/collections.js';
import type { Layout, SheetLayout } from '../../../core/tournaments/layout.shapes.js';
import { nameKey } from '../../../core/tournaments/names.js';
import { type FileRefusal, isRefusal, unreadable } from '../file-refusal.js';
import { type Cell, isEmpty, plainText, quoted, type Sheet, shown } from '../formats/cells.js';
import type { OpenFile } from '../formats/open-file.js';
import { isSummary, mayBeStandings } from '../words/cell-words.js';
import { isPlainlyRound, roundNameOf } from '../words/rounds.js';
import { FIT } from './columns/guess-columns.js';
import { hasNumbersLikeScores, mayHoldResults } from './columns/loose-columns.js';
import { guessDateOrder } from './date-order.js';
import { guessPart } from './guess-sheet.js';
import {
  bodyOf,
  labelOf,
  layoutOf,
  listsOf,
  nameIn,
  type Part,
  roundsIn,
} from './laid-out-sheet.js';
import { timesPartTables } from './times.js';

export interface Guess {
  readonly layout: Layout;
  readonly parts: readonly Part[];
  /** The other sheets that have names and scores, or may have. */
  readonly leftOut: readonly Part[];
}

export function guessLayout(file: OpenFile, given: Layout): Guess | FileRefusal {
  const { sheets, ...text } = file;
  const forAll = given.sheets?.find(({ name }) => name === undefined) ?? {};
  const all = sheets
    .filter(({ rows }) => !rows.every((cells) => cells.every(isEmpty)))
    .map((sheet) => guessPart(sheet, given.sheets?.find(naming(sheet)) ?? forAll, given));
  if (all.length === 0) return unreadable('The file is empty.');

  const chosen = namedParts(all, given) ?? likeliestParts(all);
  if (isRefusal(chosen)) return chosen;
  const parts = withSheetRounds(chosen);
  const leftOut = all.filter(
    (part) => !chosen.includes(part) && (part.fit >= FIT.oneTable || isUnreadRival(part, chosen)),
  );
  const skipNames = given.skipNames ?? [];
  const dateOrder = given.dateOrder ?? guessDateOrder(parts);
  const times = given.times ?? (timesPartTables(parts) === 'surely' ? 'TABLES' : undefined);
  const layout = {
    ...given,
    ...text,
    sheets: parts.map(layoutOf),
    skipNames: [...skipNames, ...summaryLabels(parts, [...skipNames, ...(given.keepNames ?? [])])],
    ...(dateOrder && { dateOrder }),
    ...(times && { times }),
  };
  return { layout, parts, leftOut };
}

/** "Week 2", "6 Jan" or "Final". */
export function isNamedAsRound({ sheet }: Part): boolean {
  return isPlainlyRound(roundNameOf(sheet.name));
}

export function isNamedResults({ sheet }: Part): boolean {
  return plainText(sheet.name) === 'results';
}

function naming(sheet: Sheet): (layout: SheetLayout) => boolean {
  return ({ name }) => name === sheet.name;
}

function namedParts(
  all: readonly Part[],
  { sheets = [] }: Layout,
): Part[] | FileRefusal | undefined {
  const names = new Set(sheets.flatMap(({ name }) => name ?? []));
  const missing = [...names].find((name) => !all.some(({ sheet }) => sheet.name === name));
  if (missing !== undefined) {
    return unreadable(`The layout names the sheet ${quoted(missing)}, which is missing or empty.`);
  }
  return names.size > 0 ? all.filter(({ sheet }) => names.has(sheet.name)) : undefined;
}

/** Names and points alone are standings, unless the sheet is named after a round. */
function holdsResults(part: Part): boolean {
  if (!isNamedAsRound(part)) return part.fit >= FIT.likely;
  return part.fit >= FIT.oneTable || mayHoldResults(part);
}

/** Beside plain results, names and unknown numbers are a rival only as a round, or if like scores. */
function isUnreadRival(part: Part, chosen: readonly Part[]): boolean {
  const mayRival =
    isNamedAsRound(part) ||
    chosen.every(({ fit }) => fit < FIT.oneTable) ||
    hasNumbersLikeScores(part, chosen);
  return mayRival && !isNamedAsStandings(part) && mayHoldResults(part);
}

/** Numbers that may be scores go before a roster, and if they come in rounds, before one table. */
function likelihood(part: Part): number {
  if (!mayHoldResults(part)) return part.fit;
  return (part.roles.includes('ROUND') ? FIT.oneTable : FIT.names) + 0.5;
}

export function isNamedAsStandings({ sheet }: Part): boolean {
  return mayBeStandings(sheet.name);
}

/** The sheet called Results, or else the first with results. If that is a round, all the rounds. */
function likeliestParts(all: readonly Part[]): Part[] {
  const visible = all.filter(({ sheet }) => !sheet.isHidden);
  const parts = visible.length > 0 ? visible : all;
  const likely = parts.filter(holdsResults);
  const sure = likely.filter(({ fit }) => fit === FIT.sure);
  const first = sure.find(isNamedResults) ?? sure[0] ?? likely.find(isNamedResults) ?? likely[0];
  const byLikelihood = (a: Part, b: Part): number =>
    likelihood(b) - likelihood(a) ||
    +isNamedAsStandings(a) - +isNamedAsStandings(b) ||
    b.known - a.known;
  if (!first) return parts.toSorted(byLikelihood).slice(0, 1);
  if (!isNamedAsRound(first)) return [first];
  return parts.filter(isNamedAsRound).filter(({ sheet, fit }) => {
    // Unlike the other sheets, a Final with only names and points may be the final standings.
    if (roundNameOf(sheet.name)?.kind === 'final') return fit >= first.fit;
    // A week whose header is mistyped is a fault to tell, and not a sheet to leave out.
    return (
      fit > FIT.none || sheet.rows.some((cells) => cells.some((cell) => typeof cell === 'number'))
    );
  });
}

/** A sheet is a round if it names none itself, or if the sheets all count their games from 1. */
function withSheetRounds(parts: readonly Part[]): Part[] {
  const isWeek = (part: Part): boolean =>
    isNamedAsRound(part) && ['number', 'date'].includes(roundNameOf(part.sheet.name)?.kind ?? '');
  if (parts.length === 1 && !parts.every(isWeek)) return [...parts];
  const own = parts.map(
    (part) =>
      new Set(roundsIn(part).map((round) => ('number' in round ? round.number : round.text))),
  );
  const mentions = new Tally(own.flatMap((rounds) => [...rounds]));
  const overlap = own.some((rounds) => [...rounds].some((round) => mentions.of(round) > 1));
  return parts.map((part, index) =>
    overlap || own[index]?.size === 0 ? { ...part, round: part.round ?? part.sheet.name } : part,
  );
}

/** "Total" and the like. One that is given a table of its own may be a player, and is left to doubt. */
function summaryLabels(parts: readonly Part[], settled: readonly string[]): string[] {
  const labels = new Set<Cell>();
  for (const part of parts) {
    const { grid } = part;
    if (typeof grid === 'string') continue;
    const [table] = grid.shape === 'LONG' ? grid.tables : [];
    const name = part.roles.indexOf('PLAYER');
    const lists = listsOf(grid);
    for (const cells of bodyOf(part)) {
      for (const list of lists) labels.add(nameIn(list.name, cells));
      const isSeated = table !== undefined && !isEmpty(cells[table]) && !isEmpty(cells[name]);
      if (!isSeated) labels.add(labelOf(grid, cells));
    }
  }
  const known = new Set(settled.map(nameKey));
  return [...new Set([...labels].filter(isSummary).map(shown))].filter(
    (label) => !known.has(nameKey(label)),
  );
}
