import { groupBy } from '../../../../core/tournaments/collections.js';
import { plainText } from '../../formats/cells.js';
import { scorePairIn } from '../../words/cell-words.js';
import { isFigureOf } from '../../words/headings.js';
import { isPlainlyRound } from '../../words/rounds.js';
import { FIT } from '../fit.js';
import type { Column, HeaderColumns } from './header-columns.js';
import { assignRoundAndTable } from './round-and-table.js';

/** Player 1, Score, Player 2, Score. */
export function asRowPerTable(columns: HeaderColumns): number | undefined {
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
