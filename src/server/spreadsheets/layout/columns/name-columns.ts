import { type Cell, plainText } from '../../formats/cells.js';
import { most } from '../../numbers.js';
import { isAside } from '../../words/headings.js';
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
  const unheaded = (column: Column): boolean => !isAside(column) && columns.holdsNames(column);
  const name = surname ?? (mayBeUnheaded ? columns.all.find(unheaded) : undefined);
  if (name) columns.assign('PLAYER', [name]);
  return name !== undefined;
}

/** A form may add a Name column of its own, before the one that it asks for. */
function playerColumnsIn(columns: HeaderColumns): Column[] {
  const best = columns.about('player');
  const [first] = best;
  const asked = columns.all.find(
    (column) => column.topic === 'player' && column !== first && columns.holdsNames(column),
  );
  if (!first || !asked) return best;
  const isAdded =
    columns.all[first.index - 1]?.text === 'email' &&
    columns.all.some(({ text }) => text === 'completion time');
  const isSender = isAdded && !asked.text.startsWith('team');
  return isSender || columns.values(first).length === 0 ? [asked] : best;
}

/** Whether the Name column is the whole name already. */
function holdsSurnames({ sample }: HeaderColumns, name: Column, surname: Column): boolean {
  const words = (cell?: Cell): string => ` ${plainText(cell).replace(/[ ,]+/g, ' ')} `;
  const named = sample.filter((cells) => words(cells[surname.index]).trim() !== '');
  return most(named, (cells) => words(cells[name.index]).includes(words(cells[surname.index])));
}
