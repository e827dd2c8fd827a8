import { type Cell, plainText } from '../../formats/cells.js';
import { headingOf, isAside } from '../../words/headings.js';
import { FIT } from '../fit.js';
import type { Column, HeaderColumns } from './header-columns.js';
import { assignRoundAndTable } from './round-and-table.js';
import { assignRoundColumns, roundColumnsOf } from './round-columns.js';

/** A row for each seat, a row for each player, or only names. */
export function asRowPerName(columns: HeaderColumns): number | undefined {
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
