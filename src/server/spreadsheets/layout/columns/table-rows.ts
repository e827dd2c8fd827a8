import { groupBy } from '../../../../core/tournaments/collections.js';
import { plainText, wholeNumberIn } from '../../formats/cells.js';
import { most } from '../../numbers.js';
import { isResult, placeIn, scorePairIn } from '../../words/cell-words.js';
import { type Figure, isFigureOf } from '../../words/headings.js';
import { HINTS } from '../../words/hints.js';
import { isPlainlyRound } from '../../words/rounds.js';
import { HEADER_FIT, type HeaderFit } from '../fit.js';
import { type Column, HeaderColumns } from './header-columns.js';
import { assignRoundAndTable } from './round-and-table.js';

/** Player 1, Score, Player 2, Score. Undefined unless several players in a row each have a result. */
export function asTableRows(columns: HeaderColumns): HeaderFit | undefined {
  const plainNames = columns.about('player');
  const seatNames = seatNamesIn(columns);
  // Beside two players, a Winner column only repeats one of them.
  const sides = seatNames.filter(({ seat }) => seat !== 'winner');
  const everyone = [...plainNames, ...(plainNames.length + sides.length > 1 ? sides : seatNames)];
  const ofEveryone = resultsOf(everyone, columns);
  if (ofEveryone && listsEachSeat(columns, seatNames)) return undefined;
  // A form's Name column says who sent it. Beside any other name, such as Team, they may be partners.
  const opponents = plainNames.length === 0 || isFormWithSender(columns) ? sides : [];
  const found = ofEveryone ?? resultsOf(opponents, columns);
  if (!found) return asWinnersOnly(opponents, columns);
  columns.assign('PLAYER', found.players);
  const surnames = columns.all.filter(({ text }) => /\b(?:sur|last )name$/.test(text));
  if (surnames.length === found.players.length) columns.assign('SURNAME', surnames);
  columns.assign('SCORE', found.scores);
  columns.assign('BOTH_SCORES', found.pairs);
  columns.assign('PLACE', found.places);
  assignRoundAndTable(columns);
  return HEADER_FIT.sure;
}

function isFormWithSender(columns: HeaderColumns): boolean {
  const isSender = columns.about('player').every(({ text }) => text === 'name');
  return isSender && columns.all.some(({ text }) => HINTS.form.test(text));
}

/** Player 1, Player 2, Who won? */
function asWinnersOnly(players: Column[], columns: HeaderColumns): HeaderFit | undefined {
  const winner = columns.all.find(
    (column) => HINTS.winner.test(column.text) && !columns.values(column).every(isResult),
  );
  if (players.length < 2 || !winner || columns.has('score')) return undefined;
  columns.assign('PLAYER', players);
  columns.assign('WINNER', [winner]);
  assignRoundAndTable(columns);
  return HEADER_FIT.sure;
}

/** The columns of names that are headed as one seat of several: Player 2, Home, or Red beside Red score. */
function seatNamesIn(columns: HeaderColumns): Column[] {
  // A last seat may have mostly dashes or zeros, which under another heading would be results.
  const isSeldomTaken = (column: Column): boolean =>
    /^(?:player|name|entrant)/.test(column.text) &&
    !columns.mostly(column, (cell) => Boolean(placeIn(cell)));
  const mayHoldNames = (column: Column): boolean =>
    !columns.holdsResults(column) || isSeldomTaken(column);
  const figures = columns.all.filter(({ figure }) => figure);
  const hasFigure = (column: Column): boolean => figures.some((other) => isFigureOf(other, column));
  const hasOwnFigure = (column: Column): boolean =>
    !columns.has('player') &&
    column.subject !== '' &&
    columns.holdsNames(column) &&
    hasFigure(column);
  return columns.all
    .filter((column) => !column.figure && !/^\d+$/.test(column.text))
    .filter((column) => !/^opponent \d/.test(column.text) || hasFigure(column))
    .filter((column) => (column.seat ?? hasOwnFigure(column)) && mayHoldNames(column));
}

/** The columns that give each of these players a result. Undefined if there are none. */
function resultsOf(
  players: Column[],
  columns: HeaderColumns,
): Record<'players' | 'scores' | 'places' | 'pairs', Column[]> | undefined {
  if (players.length < 2) return undefined;
  const onePerPlayer = (figure: Figure): Column[] => {
    const all = columns.all.filter(
      (column) => column.figure === figure && !isPlainlyRound(column.round),
    );
    const sets = [
      all,
      all.filter(({ seat }) => seat),
      all.filter(({ subject }) => !subject),
      // Points beside each score are what that score earned.
      all.filter(({ text }) => text.includes('score')),
    ];
    return sets.find((set) => set.length === players.length) ?? [];
  };
  const [headed, places] = [onePerPlayer('score'), onePerPlayer('place')];
  const pairs = players.length === 2 && headed.length === 0 ? scorePairsIn(columns) : [];
  const hasNone = headed.length + places.length + pairs.length === 0;
  const scores = hasNone ? scoresBetween(players, columns) : headed;
  return hasNone && scores.length === 0 ? undefined : { players, scores, places, pairs };
}

/** A fixture list has no headings over "52, v, 31", between Home and Away. */
function scoresBetween([left, right, third]: Column[], columns: HeaderColumns): Column[] {
  if (!left || !right || third) return [];
  const scores = columns.all
    .slice(left.index + 1, right.index)
    .filter(
      (column) =>
        column.text === '' &&
        columns.values(column).some((cell) => wholeNumberIn(cell) !== undefined),
    );
  return scores.length === 2 ? scores : [];
}

/** The one column of results such as "52-31". */
function scorePairsIn(columns: HeaderColumns): Column[] {
  const pairs = columns.all.filter(
    (column) =>
      (column.figure === 'score' || column.text === '' || column.topic === 'opponent') &&
      columns.values(column).some(scorePairIn),
  );
  return pairs.length === 1 ? pairs : [];
}

/** Table, Player, Score, Opponent, Opponent's score, where the opponent has a row of their own. */
function listsEachSeat(columns: HeaderColumns, opponents: readonly Column[]): boolean {
  const [player] = columns.about('player');
  const [table] = [...columns.about('table'), ...columns.about('game')];
  if (!player || opponents.length === 0) return false;
  if (!table) return isMirrored(columns, player);
  const names = new Set(columns.values(player));
  return opponents.every((column) => columns.mostly(column, (name) => names.has(name)));
}

/** Whether most rows have a twin, which says the same from the opponent's side. */
function isMirrored({ sample }: HeaderColumns, player: Column): boolean {
  const games = groupBy(sample, (cells) =>
    cells
      .flatMap((cell) => scorePairIn(cell) ?? plainText(cell))
      .sort()
      .join(),
  );
  const sides = [...games.values()].map(
    (rows) => new Set(rows.map((cells) => cells[player.index])).size,
  );
  return most(sides, (count) => count > 1);
}
