// Columns of numbers that were ignored, and may be scores.
import { groupBy } from '../../../../core/tournaments/collections.js';
import type { Role } from '../../../../core/tournaments/layout.shapes.js';
import { numbersIn, type Row, rowAt, valuesIn, wholeNumberIn } from '../../formats/cells.js';
import { looseNumbers, possibleScores } from '../../layout/columns/loose-columns.js';
import { bodyOf, guessedAs, type LaidOutSheet } from '../../layout/laid-out-sheet.js';
import { areRanks, isInScale, sizeOf } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';
import { seatsAt } from '../../results-file.js';
import { columnInWords, columnsInWords } from '../../wording.js';
import { headingOf, playerHeaded } from '../../words/headings.js';
import { HINTS } from '../../words/hints.js';
import { isNonPlayerName } from '../../words/non-players.js';
import { type Answer, settledNameTest } from '../answers.js';
import { SUMMARIES } from '../formulas.js';
import { ask, type Attempt, type Question } from '../question.js';

const MOST_SCORES_OFFERED = 4;

/**
 * Numbers under an unknown heading, beside the rounds.
 *
 *     Player,Week 1,Week 2,Xmas
 *     Ada,90,80,35
 *     Bo,70,20,95
 */
export function doubtIgnoredRounds({ sheet, tables, entrantRows }: Reading): Question | undefined {
  if (sheet.shape !== 'PLAYER_ROWS') return undefined;
  const rowsRead = new Set([...seatsAt(tables), ...entrantRows].map(({ row }) => row));
  const rows = [...rowsRead].map((row) => rowAt(sheet, row));
  const columns = looseNumbers(sheet, rows).filter((column) =>
    looksLike('ROUND_SCORE', sheet, rows, column),
  );
  if (columns.length === 0) return undefined;
  return askIfScores(sheet, columns, {
    ...asRounds(columns),
    'No, leave them out': { columns: { IGNORED: columns } },
  });
}

/**
 * A player's column was taken for a figure, such as a best score or wins.
 *
 *     Game,Ada,Bo,Win
 *     1,90,70,35
 *     2,80,20,95
 */
export function doubtIgnoredPlayers({ sheet }: Reading, { given }: Attempt): Question | undefined {
  if (sheet.shape !== 'PLAYER_COLUMNS') return undefined;
  const isSettled = settledNameTest({ skipNames: given.skipNames });
  const columns = guessedAs(sheet, 'IGNORED').filter((column) => {
    if (isSettled(playerHeaded(sheet.headings[column]))) return false;
    const { text, topic, figure } = headingOf(sheet.headings[column]);
    const isShortName = HINTS.shortName.test(text);
    const isFullName = /^\p{L}.* /u.test(text) && !isNonPlayerName(text);
    const mayBeName = (isShortName || isFullName || HINTS.length.test(text)) && !topic && !figure;
    return mayBeName && looksLike('PLAYER_SCORE', sheet, bodyOf(sheet), column);
  });
  if (columns.length === 0) return undefined;
  return askIfScores(sheet, columns, {
    "Yes, they are a player's": { columns: { PLAYER_SCORE: columns } },
    'No, leave them out': { columns: { IGNORED: columns } },
  });
}

/**
 * Names and no results, but numbers under an unknown heading or Total.
 *
 *     Player,Tonight
 *     Ada,90
 *     Bo,70
 */
export function doubtNoScores({ sheet }: Reading): Question | undefined {
  const columns = possibleScores(sheet);
  if (columns.length === 0) return undefined;
  const isRoster = sheet.shape === 'ROSTER';
  const rounds = isRoster ? looseNumbers(sheet, bodyOf(sheet)) : [];
  // On a round's own sheet, one column is that round's score and no round of its own.
  const isRoundsSheet = sheet.round !== undefined;
  const mayBeRounds = rounds.length > (isRoundsSheet ? 1 : 0);
  // Among what may be the file's rounds, the one score would be a column that everyone has.
  const mayBeScore = (column: number): boolean =>
    !mayBeRounds || isRoundsSheet || (columns.length > 1 && isFilledForAll(sheet, column));
  const scores = columns.slice(0, MOST_SCORES_OFFERED).filter(mayBeScore);
  // An answer settles all the columns, so that the rest are not asked about again, unless as tables.
  const settled = columns.filter((column) => !areRanks(numbersIn(bodyOf(sheet), column)));
  const asScore = scores.map((column): [string, Answer] => [
    `Yes, the score is ${columnInWords(sheet.headings, column)}`,
    { columns: { SCORE: [column], IGNORED: settled } },
  ]);
  return askIfScores(sheet, columns, {
    ...(mayBeRounds && { ...asTablesAndScores(sheet, rounds), ...asRounds(rounds) }),
    ...Object.fromEntries(asScore),
    ...asPlaces(sheet, scores),
    ...(isRoster && { 'No, leave them out': { columns: { IGNORED: columns } } }),
  });
}

/** Where there are rounds or tables, 1, 2, 3 under a heading such as Finished. */
function asPlaces(sheet: LaidOutSheet, columns: readonly number[]): Question['answers'] {
  const column = columns.find((each) => areRanks(numbersIn(bodyOf(sheet), each)));
  if (column === undefined || (sheet.shape === 'ROSTER' && !sheet.round)) return {};
  const label = `Yes, ${columnInWords(sheet.headings, column)} is the place: 1 is the winner`;
  return { [label]: { columns: { PLACE: [column], IGNORED: possibleScores(sheet) } } };
}

function isFilledForAll(sheet: LaidOutSheet, column: number): boolean {
  const body = bodyOf(sheet);
  return valuesIn(body, column).length >= valuesIn(body, sheet.roles.indexOf('PLAYER')).length;
}

function askIfScores(
  { headings }: LaidOutSheet,
  columns: readonly number[],
  answers: Question['answers'],
): Question {
  const inWords = columnsInWords(headings, columns);
  return ask(
    `The numbers under ${inWords} look like scores, and would be left out. Do they count?`,
    answers,
  );
}

function asRounds(columns: readonly number[]): Question['answers'] {
  const label = columns.length > 1 ? 'Yes, each column is a round' : 'Yes, it is a round';
  return { [label]: { columns: { ROUND_SCORE: columns } } };
}

/** T1, S1, T2, S2: offered where every other column seats nobody alone. */
function asTablesAndScores(sheet: LaidOutSheet, columns: readonly number[]): Question['answers'] {
  const tables = columns.filter((_, nth) => nth % 2 === 0);
  const scores = columns.filter((_, nth) => nth % 2 === 1);
  const seatsInGroups = (column: number): boolean => {
    const groups = [...groupBy(valuesIn(bodyOf(sheet), column), (cell) => cell).values()];
    return groups.every(({ length }) => length > 1);
  };
  if (scores.length < tables.length || !tables.every(seatsInGroups)) return {};
  const label = `Yes, with the tables under ${columnsInWords(sheet.headings, tables)}`;
  return { [label]: { columns: { ROUND_TABLE: tables, ROUND_SCORE: scores } } };
}

/** Whether a column is of the size of those with this role, and not worked out from them. */
function looksLike(
  wanted: Role,
  { roles }: LaidOutSheet,
  rows: readonly Row[],
  column: number,
): boolean {
  const others = roles.flatMap((role, each) => (role === wanted ? each : []));
  const lines = rows.flatMap((cells) => {
    const value = wholeNumberIn(cells[column] ?? '');
    const scores = others.flatMap((other) => wholeNumberIn(cells[other] ?? '') ?? []);
    return value === undefined || scores.length === 0 ? [] : { value, scores };
  });
  const isWorkedOut = SUMMARIES.some(({ of }) =>
    lines.every(({ value, scores }) => Math.abs(Math.round(of(scores)) - value) <= 1),
  );
  const usual = sizeOf(lines.flatMap(({ scores }) => scores));
  return !isWorkedOut && isInScale(sizeOf(lines.map(({ value }) => value)), usual);
}
