// What each column means, going by its heading and the cells below it.
import { groupBy } from '../../../../core/tournaments/collections.js';
import type { Role } from '../../../../core/tournaments/layout.shapes.js';
import { type Cell, plainText, type Row } from '../../formats/cells.js';
import { isResult, isSummary, scorePairIn } from '../../words/cell-words.js';
import { isDate } from '../../words/dates.js';
import { headingOf, isAside, isFigureOf } from '../../words/headings.js';
import { isPlainlyRound, roundNameOf } from '../../words/rounds.js';
import { type Column, HeaderColumns } from './header-columns.js';
import { assignRoundColumns, roundColumnsOf } from './round-columns.js';
import { sideTables } from './side-table.js';

/** How surely a row is a header. A title such as "Name: Tuesday league" must not outdo a real one. */
export const FIT = { none: 0, names: 1, oneTable: 2, likely: 3, sure: 4 };

export interface ColumnGuess {
  readonly roles: readonly Role[];
  readonly fit: number;
  /** How many headings are known words. */
  readonly known: number;
  /** The columns of standings that are kept beside the results. */
  readonly beside: readonly number[];
}

export function guessColumns(headings: Row, sample: readonly Row[]): ColumnGuess {
  const only = (isKept: (column: number) => boolean): ColumnGuess =>
    guessRoles(
      new HeaderColumns(
        headings.map((cell, column) => (isKept(column) ? cell : '')),
        sample,
      ),
    );
  const columns = new HeaderColumns(headings, sample);
  for (const side of sideTables(columns)) {
    const beside = side.map(({ index }) => index);
    const [own, rest] = [only((at) => beside.includes(at)), only((at) => !beside.includes(at))];
    if (own.fit <= FIT.oneTable && rest.fit >= FIT.oneTable) return { ...rest, beside };
  }
  return guessRoles(columns);
}

function guessRoles(columns: HeaderColumns): ColumnGuess {
  const fit = asRowPerTable(columns) ?? asRowPerName(columns) ?? asColumnPerPlayer(columns);
  const known = columns.all.filter(({ topic, round }) => topic ?? isPlainlyRound(round)).length;
  return { roles: columns.roles, fit, known, beside: [] };
}

/** Player 1, Score, Player 2, Score. */
function asRowPerTable(columns: HeaderColumns): number | undefined {
  const figures = columns.all.filter(({ figure }) => figure);
  const isSide = (column: Column): boolean =>
    !columns.has('player') &&
    column.subject !== '' &&
    columns.holdsNames(column) &&
    figures.some((other) => isFigureOf(other, column));
  const seated = columns.all.filter(
    (column) => !column.figure && !/^\d+$/.test(column.text) && (column.seat ?? isSide(column)),
  );
  const named = seated.filter((column) => !columns.holdsResults(column));
  const sides = [...columns.about('player'), ...named.filter(({ seat }) => seat !== 'winner')];
  // Beside two players, a Winner column only repeats one of them.
  const players = sides.length > 1 ? sides : [...columns.about('player'), ...named];
  const onePerPlayer = (figure: string): Column[] => {
    const all = columns.all.filter(
      (column) => column.figure === figure && !isPlainlyRound(column.round),
    );
    const sets = [all, all.filter(({ seat }) => seat), all.filter(({ subject }) => !subject)];
    return sets.find((set) => set.length === players.length) ?? [];
  };
  const [scores, places] = [onePerPlayer('score'), onePerPlayer('place')];
  const pairs = players.length === 2 && scores.length === 0 ? scorePairsIn(columns) : [];
  if (players.length < 2 || scores.length + places.length + pairs.length === 0) return undefined;
  if (listsEachSeat(columns, named)) return undefined;
  columns.assign('PLAYER', players);
  columns.assign('SCORE', scores);
  columns.assign('BOTH_SCORES', pairs);
  columns.assign('PLACE', places);
  assignRoundAndTable(columns);
  return FIT.sure;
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
  return sides.filter((count) => count > 1).length * 2 > sides.length;
}

/** A row for each seat, a row for each player, or only names. */
function asRowPerName(columns: HeaderColumns): number | undefined {
  const rounds = roundColumnsOf(columns);
  if (!assignName(columns, rounds.length > 1)) return undefined;
  const [scores, places] = [columns.about('score'), columns.about('place')];
  const hasTable = columns.has('table') || columns.has('game');
  // Beside a column for each round, a lone Rank or Points column is the outcome and not a result.
  const isOneScore = hasTable && scores.length > 0 && !rounds.some(({ subject }) => !subject);
  if (rounds.length > 0 && !isOneScore) {
    assignRoundColumns(columns, rounds);
    columns.assign('PLAYER', furtherLists(columns, rounds));
    return FIT.sure;
  }
  assignRoundAndTable(columns);
  const isGrouped = columns.roles.some((role) => role === 'ROUND' || role === 'TABLE');
  const scored = isGrouped ? scoresFor(columns) : [];
  if (scores.length + places.length + scored.length === 0)
    return hasTable || columns.has('round') ? FIT.none : asRoster(columns);
  columns.assign('PLACE', places);
  columns.assign('REASON', columns.about('reason'));
  for (const score of scores) {
    columns.assign(places.length === 0 && columns.holdsPlaces(score) ? 'PLACE' : 'SCORE', [score]);
  }
  if (!columns.roles.includes('SCORE')) columns.assign('SCORE', scored);
  if (hasTable) return FIT.sure;
  if (!columns.roles.includes('TABLE')) columns.assign('OPPONENT', opponentsIn(columns));
  return isGrouped ? FIT.likely : FIT.oneTable;
}

/** "For" beside "Against" is the player's own score. */
function scoresFor(columns: HeaderColumns): Column[] {
  const headed = (words: RegExp): Column[] =>
    columns.all.filter((column) => words.test(column.text) && columns.holdsResults(column));
  const own = headed(/^(?:(?:\w+ )?for|p?f|scored)$/);
  return own.length === 1 && headed(/^(?:(?:\w+ )?against|p?a|agst|conceded)$/).length > 0
    ? own
    : [];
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

function opponentsIn(columns: HeaderColumns): Column[] {
  return columns.all.filter(
    (column) =>
      (column.topic === 'opponent' || /^opponent \d$/.test(column.text)) &&
      columns.holdsNames(column),
  );
}

function asRoster(columns: HeaderColumns): number {
  columns.assign('IGNORED', columns.about('date'));
  return FIT.names;
}

/** Game, Ada, Bo, Cy. */
function asColumnPerPlayer(columns: HeaderColumns): number {
  assignRoundAndTable(columns);
  columns.assign('SCORE', columns.about('score'));
  columns.assign('PLACE', columns.about('place'));
  const isRound = (cell: Cell): boolean => isPlainlyRound(roundNameOf(cell));
  if (columns.has('score')) return FIT.none;
  const players = columns.all.filter((column) => {
    const isName = /\p{L}/u.test(column.text) && !isAside(column) && !isSummary(column.text);
    if (!isName || !columns.isFree(column)) return false;
    const values = columns.values(column);
    return values.length === 0 || values.some(isResult);
  });
  if (players.filter((each) => columns.holdsResults(each)).length < 2) return FIT.none;
  const label =
    columns.all.find((column) => !columns.isFree(column)) ??
    columns.all.find((column) => columns.mostly(column, isRound));
  if (!label) return FIT.none;
  if (!columns.roles.includes('ROUND')) columns.assign('ROUND', [label]);
  for (const player of players) {
    const isPlace = player.figure === 'place' || columns.holdsPlaces(player);
    columns.assign(isPlace ? 'PLAYER_PLACE' : 'PLAYER_SCORE', [player]);
  }
  return FIT.likely;
}

/** Beside a column for each round, the names need no heading. */
function assignName(columns: HeaderColumns, mayBeUnheaded: boolean): boolean {
  const [players, surnames] = [columns.about('player'), columns.about('surname')];
  const [player] = players;
  const [surname] = surnames;
  if (player) {
    columns.assign('PLAYER', players);
    if (surname && !holdsSurnames(columns, player, surname)) columns.assign('SURNAME', surnames);
    return true;
  }
  const unheaded = (column: Column): boolean => !isAside(column) && columns.holdsNames(column);
  const name = surname ?? (mayBeUnheaded ? columns.all.find(unheaded) : undefined);
  if (name) columns.assign('PLAYER', [name]);
  return name !== undefined;
}

/** Whether the Name column is the whole name already. */
function holdsSurnames({ sample }: HeaderColumns, name: Column, surname: Column): boolean {
  const words = (cell?: Cell): string => ` ${plainText(cell).replace(/[ ,]+/g, ' ')} `;
  const named = sample.filter((cells) => words(cells[surname.index]).trim() !== '');
  const whole = named.filter((cells) =>
    words(cells[name.index]).includes(words(cells[surname.index])),
  );
  return whole.length * 2 > named.length;
}

/** "Game" is the round beside a Table column, and the table without one. */
function assignRoundAndTable(columns: HeaderColumns): void {
  const dates = columns
    .about('date')
    .filter((column) => columns.mostly(column, (cell) => isDate(plainText(cell))));
  const sessions = columns.all.filter(({ text }) => text === 'session' || text === 'night');
  const heats = columns.all.filter(({ text }) => text === 'heat' || text === 'board');
  const games = columns.about('game');
  const choices = [columns.about('round'), columns.has('table') ? games : [], dates, sessions];
  const firstOf = (lists: Column[][]): Column[] => lists.find((list) => list.length > 0) ?? [];
  columns.assign('TABLE', firstOf([columns.about('table'), games, heats]));
  columns.assign('ROUND', firstOf(choices));
}
