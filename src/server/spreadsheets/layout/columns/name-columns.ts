import { type Cell, plainText } from '../../formats/cells.js';
import { most } from '../../numbers.js';
import { isAside } from '../../words/headings.js';
import type { Column, HeaderColumns } from './header-columns.js';

/** Assigns the one list of names, and says whether there is one. Beside rounds, it needs no heading. */
export function assignName(columns: HeaderColumns, mayBeUnheaded: boolean): boolean {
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
  return most(named, (cells) => words(cells[name.index]).includes(words(cells[surname.index])));
}
