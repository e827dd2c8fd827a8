// The columns of a file that has one or more for each round.
import { groupBy } from '../../../../core/tournaments/collections.js';
import { type Cell, wholeNumberIn } from '../../formats/cells.js';
import { isNotApplicable, isResult } from '../../words/cell-words.js';
import { monthIn } from '../../words/dates.js';
import { headingOf, isGameHeading } from '../../words/headings.js';
import { isPlainlyRound } from '../../words/rounds.js';
import { HEADER_FIT, type HeaderFit } from '../fit.js';
import { type Column, HeaderColumns } from './header-columns.js';
import { assignRoundOfGames } from './round-and-table.js';
import { stageLabelsIn } from './stage-labels.js';

/** Player, Week 1, Week 2. Undefined if there are no `rounds`, or one Score goes before them. */
export function asPlayerRows(
  columns: HeaderColumns,
  rounds: readonly Column[],
): HeaderFit | undefined {
  // Without a Table column, a lone Rank or Points beside the rounds is the outcome and not a result.
  const isOneScore =
    columns.hasTable && columns.has('score') && rounds.every(({ subject }) => subject);
  if (rounds.length === 0 || isOneScore) return undefined;
  assignRoundColumns(columns, rounds);
  if (rounds.every(({ subject }) => isGameHeading(subject))) assignRoundOfGames(columns);
  columns.assign('PLAYER', furtherLists(columns, rounds));
  return HEADER_FIT.sure;
}

/** The columns of scores or places whose headings name a round. */
export function roundColumnsOf(columns: HeaderColumns): Column[] {
  const labels = new Set(stageLabelsIn(columns));
  const candidates = columns.all.filter(
    (column) => column.figure !== 'table' && !labels.has(column),
  );
  const numbered = numberedRounds(columns, candidates);
  // With no numbered rounds, an empty column under a date is a week to come.
  const isUsed = (column: Column): boolean =>
    columns.mostly(column, (cell) => isResult(cell) || isNotApplicable(cell)) ||
    (numbered.length === 0 && columns.values(column).length === 0);
  const hasFinalTable = columns.all.some(
    ({ round, figure }) => round?.kind === 'final' && figure === 'table',
  );
  const seated = hasFinalTable ? candidates.filter(({ round }) => round?.kind === 'final') : [];
  const all = [...numbered, ...candidates.filter(hasRoundName).filter(isUsed)];
  const played = all.filter(
    (column) => column.round?.kind !== 'final' || isPlayed(columns, column, all),
  );
  const rounds = [...new Set([...played, ...seated])];
  if (numbered.length > 0 || rounds.some((column) => columns.holdsResults(column))) return rounds;
  // Table, Score, Table, Score.
  const scores = columns.about('score');
  return scores.length > 1 && scores.length === columns.about('table').length ? scores : [];
}

/** "Week 1" or "Score 1". Bare numbers count only as a run from 1, unlike "Players: 10". */
function numberedRounds(columns: HeaderColumns, candidates: readonly Column[]): Column[] {
  const worded = candidates.filter(
    ({ round, figure }) => round?.kind === 'number' && (figure ?? isPlainlyRound(round)),
  );
  if (worded.length > 0) return withoutRemarks(columns, worded);
  const bare = candidates.filter(({ text }) => /^\d+$/.test(text));
  const isRun = bare.length > 1 && bare.every(({ text }, index) => Number(text) === index + 1);
  // The names stand to their left. A row of results may well begin with 1 and 2.
  return isRun && bare[0]?.index !== 0 ? bare : [];
}

/** A date, a month or a stage. "Final score" is a game's score, and not the score of a final. */
function hasRoundName({ round, figure, subject }: Column): boolean {
  if (round?.kind === 'number') return false;
  if (round?.kind === 'final') return !figure;
  return isPlainlyRound(round) || monthIn(subject) > 0;
}

function assignRoundColumns(columns: HeaderColumns, rounds: readonly Column[]): void {
  const isPlace = (column: Column): boolean =>
    column.figure === 'place' || columns.holdsPlaces(column);
  const scores = withoutPoints(rounds.filter((column) => !isPlace(column)));
  const tables = tablesOfRounds(columns, rounds);
  // Beside a round's scores and no tables, a rank is likelier that of the season so far.
  const scored = new Set(scores.map(({ subject }) => subject));
  const places = rounds.filter(
    (column) => isPlace(column) && (tables.length > 0 || !scored.has(column.subject)),
  );
  columns.assign('ROUND_SCORE', scores);
  columns.assign('ROUND_PLACE', places);
  columns.assign('ROUND_TABLE', tables);
}

/** "Week 1 points" beside "Week 1 score" are what that score earned. */
function withoutPoints(scores: readonly Column[]): Column[] {
  const isScore = ({ text }: Column): boolean => /\bscore\b/.test(text);
  const isPoints = (column: Column): boolean =>
    /\b(?:points|pts)\b/.test(column.text) && !isScore(column);
  const scored = new Set(scores.filter(isScore).map(roundKey));
  return scores.filter((column) => !(isPoints(column) && scored.has(roundKey(column))));
}

/** "Week 1 table", or else a plain "Table" for each round. */
function tablesOfRounds(columns: HeaderColumns, rounds: readonly Column[]): Column[] {
  const named = columns.all.filter(
    ({ figure, round }) => figure === 'table' && round && round.kind !== 'other',
  );
  if (named.length > 0) return named;
  const plain = columns.about('table');
  return plain.length > 1 && plain.length === new Set(rounds.map(roundKey)).size ? plain : [];
}

function roundKey({ round, index }: Column): string | number {
  return round?.kind === 'number' ? `round ${round.number}` : (round?.text ?? index);
}

/** Leaves out "Week 1 - notes" beside "Week 1". */
function withoutRemarks(columns: HeaderColumns, numbered: readonly Column[]): Column[] {
  const hasRemark = ({ subject }: Column): boolean => /\d.*[ (].*\p{L}{3}/u.test(subject);
  return [...groupBy(numbered, roundKey).values()].flatMap((same) => {
    const plain = same.filter((column) => !hasRemark(column));
    const kept = plain.length > 0 ? plain : same.filter((column) => !columns.holdsNames(column));
    return same.length === 1 ? same : kept;
  });
}

/** A Final that only some have a score in was played. One for everyone may be a total or a rank. */
function isPlayed(columns: HeaderColumns, final: Column, rounds: readonly Column[]): boolean {
  if (rounds.some(({ round }) => round?.kind === 'stage')) return true;
  const isScore = (cell: Cell = ''): boolean => wholeNumberIn(cell) !== undefined;
  const players = columns.sample.filter((cells) =>
    rounds.some(({ index }) => isScore(cells[index])),
  );
  const finalists = players.filter((cells) => isScore(cells[final.index]));
  return finalists.length > 1 && finalists.length < players.length;
}

/** Names again before a later round, headed as the first are: "Week 1 Player", "Week 2 Player". */
function furtherLists(columns: HeaderColumns, rounds: readonly Column[]): Column[] {
  const first = columns.all[columns.roles.indexOf('PLAYER')];
  const kindOf = ({ text }: Column): string => {
    const word = text.replace(/^.* |\d+/g, '');
    return headingOf(word).topic ?? word;
  };
  const [start, end] = [rounds[0]?.index ?? 0, rounds.at(-1)?.index ?? 0];
  return columns.all
    .slice(start, end)
    .filter((column) => first && columns.isFree(column) && kindOf(column) === kindOf(first))
    .filter((column) => columns.holdsNames(column));
}
