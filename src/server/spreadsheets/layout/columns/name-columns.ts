import { type Cell, plainText } from '../../formats/cells.js';
import { most } from '../../numbers.js';
import { isAside } from '../../words/headings.js';
import { isPlainlyRound, roundNameOf } from '../../words/rounds.js';
import type { Column, HeaderColumns } from './header-columns.js';

/** Assigns the one list of names, and says whether there is one. Beside rounds, it needs no heading. */
export function assignName(columns: HeaderColumns, mayBeUnheaded: boolean): boolean {
  const [players, surnames] = [playerColumnsIn(columns), columns.about('surname')];
  const [player] = players;
  const [surname] = surnames;
  if (player) {
    columns.assign('PLAYER', players);
    if (surname && !holdsSurnames(columns, player, surname)) columns.assign('SURNAME', surnames);
    return true;
  }
  const unheaded = (column: Column): boolean =>
    (!isAside(column) || isCorner(columns, column)) && columns.holdsNames(column);
  const name = surname ?? (mayBeUnheaded ? columns.all.find(unheaded) : undefined);
  if (name) columns.assign('PLAYER', [name]);
  return name !== undefined;
}

/** "Date" in the corner says what the other headings are, and has the names below it. */
function isCorner(columns: HeaderColumns, column: Column): boolean {
  const isRound = (cell: Cell): boolean => isPlainlyRound(roundNameOf(cell));
  const isOfRounds = column.topic === 'date' || column.topic === 'round';
  const hasOtherNames = columns.all.some((other) => !isAside(other) && columns.holdsNames(other));
  return column.index === 0 && isOfRounds && !hasOtherNames && !columns.mostly(column, isRound);
}

/** A form may add a Name column of its own, before the one that it asks for. */
function playerColumnsIn(columns: HeaderColumns): Column[] {
  const best = columns.about('player');
  const [first] = best;
  const asked = columns.all.find(
    (column) => column.topic === 'player' && column !== first && columns.holdsNames(column),
  );
  if (first && isHeadCount(columns, first)) return [];
  if (!first || !asked) return best;
  const isSender = isAddedByForm(columns, first) && !asked.text.startsWith('team');
  return isSender || columns.values(first).length === 0 ? [asked] : best;
}

/** Microsoft's forms begin with Start time, Completion time, Email and Name. */
function isAddedByForm({ all }: HeaderColumns, { index }: Column): boolean {
  return all[index - 1]?.text === 'email' && all[index - 2]?.text === 'completion time';
}

/** Date, Ada, Bo, Players. */
function isHeadCount(columns: HeaderColumns, players: Column): boolean {
  const isPlayers = (column: Column): boolean =>
    !isAside(column) && !isPlainlyRound(column.round) && columns.holdsResults(column);
  const before = columns.all.slice(0, players.index).filter(isPlayers);
  return before.length > 1 && columns.holdsResults(players) && !columns.has('score');
}

/** Whether the Name column is the whole name already. */
function holdsSurnames({ sample }: HeaderColumns, name: Column, surname: Column): boolean {
  const words = (cell?: Cell): string => ` ${plainText(cell).replace(/[ ,]+/g, ' ')} `;
  const named = sample.filter((cells) => words(cells[surname.index]).trim() !== '');
  return most(named, (cells) => words(cells[name.index]).includes(words(cells[surname.index])));
}
