// The scores or the names may stand under another heading than the usual one.
import { Tally } from '../../../core/tournaments/collections.js';
import { columnInWords, plainText, valuesIn, wholeNumberIn } from '../formats/cells.js';
import { HeaderColumns } from '../layout/columns/header-columns.js';
import { possibleNames } from '../layout/columns/loose-columns.js';
import { bodyOf, guessedAs, type Part } from '../layout/laid-out-sheet.js';
import { listed } from '../notes.js';
import type { Reading } from '../reading/read-sheets.js';
import type { FileSeat } from '../results-file.js';
import { isAside } from '../words/headings.js';
import { allAs, ask, type Attempt, type Question, withRoles } from './question.js';

const OF_A_GAME = /\b(?:dice|pips|rolled|totals?|sum|scored?|points|pts)\b/;
const OF_MORE_OR_LESS =
  /\b(?:season|running|overall|cumulative|league|table|team|best|high\w*|average|opp\w*|against|bonus|target)\b/;
const MOST_COLUMNS_OFFERED = 4;

/** Beside much larger numbers under "Dice total", Points are likely those that the game earned. */
export function doubtScoreColumn(
  attempt: Attempt,
  { part, tables }: Reading,
): Question | undefined {
  const scores = guessedAs(part, 'SCORE');
  if (scores.some((column) => /score/.test(plainText(part.headings[column])))) return undefined;
  const rivals = guessedAs(part, 'IGNORED').filter((column) => {
    const heading = plainText(part.headings[column]);
    return OF_A_GAME.test(heading) && !OF_MORE_OR_LESS.test(heading);
  });
  if (scores.length === 0 || rivals.length === 0) return undefined;
  const seats = tables.flatMap((table) => table.seats).sort((a, b) => a.row - b.row);
  const size = (column: number): number =>
    valuesIn(bodyOf(part), column).reduce<number>(
      (sum, cell) => sum + Math.abs(wholeNumberIn(cell) ?? 0),
      0,
    );
  const least = 2 * Math.max(...scores.map(size));
  const columns = rivals
    .filter((column) => size(column) > least && !addsUp(part, seats, column))
    .slice(0, scores.length);
  if (columns.length < scores.length) return undefined;
  const inWords = (some: readonly number[]): string =>
    listed(some.map((column) => columnInWords(part.headings, column)));
  return ask(
    `Both ${inWords(columns)} and ${inWords(scores)} could be the score, which decides who won and breaks ties. Which is it?`,
    {
      [`The score is ${inWords(columns)}`]: withRoles(attempt, part, [
        ...allAs('SCORE', columns),
        ...allAs('IGNORED', scores),
      ]),
      [`The score is ${inWords(scores)}`]: withRoles(attempt, part, allAs('SCORE', scores)),
    },
    part.headerRow,
  );
}

/** Whether the column is each player's sum of the scores, so far or in all. */
export function addsUp({ sheet }: Part, seats: readonly FileSeat[], column: number): boolean {
  const [soFar, inAll] = [new Tally<string>(), new Tally<string>()];
  for (const { name, score } of seats) inAll.add(name, score ?? 0);
  return seats.every(({ name, score, row }) => {
    soFar.add(name, score ?? 0);
    const value = wholeNumberIn(sheet.rows[row - 1]?.[column] ?? '');
    return value === undefined || value === soFar.of(name) || value === inAll.of(name);
  });
}

/** Scores, and beside them names under a heading such as "Who". */
export function doubtNameColumn(attempt: Attempt, { part }: Reading): Question | undefined {
  const { roles, headings } = part;
  const hasResults = roles.includes('SCORE') || roles.includes('PLACE');
  // Among sheets that have one, a missing Player column is a slip, and is told as a bad row.
  if (!hasResults || attempt.parts.some((each) => each.roles.includes('PLAYER'))) return undefined;
  const columns = possibleNames(part).slice(0, MOST_COLUMNS_OFFERED);
  if (columns.length === 0) return undefined;
  const answers = columns.map(
    (column) =>
      [
        `Under ${columnInWords(headings, column)}`,
        withRoles(attempt, part, [[column, 'PLAYER']]),
      ] as const,
  );
  const [first = 0, second] = columns;
  const whole = second === first + 1 && {
    [`Under ${columnInWords(headings, first)} and ${columnInWords(headings, second)} together`]:
      withRoles(attempt, part, [
        [first, 'PLAYER'],
        [second, 'SURNAME'],
      ]),
  };
  const question = "The header has no Player column. Where are the players' names?";
  return ask(question, { ...Object.fromEntries(answers), ...whole }, part.headerRow);
}

/** More words beside names that have no usual heading, or that are headed as first names. */
export function doubtSurnames(attempt: Attempt, { part }: Reading): Question | undefined {
  const [player, another] = guessedAs(part, 'PLAYER');
  if (player === undefined || another !== undefined || part.roles.includes('SURNAME'))
    return undefined;
  const header = new HeaderColumns(part.headings, bodyOf(part));
  const [own, next] = header.all.slice(player);
  if (!own || !next || (own.topic && !/^(?:first|given|fore|vor)/.test(own.text))) return undefined;
  const isOpen = guessedAs(part, 'IGNORED').includes(next.index) && !isAside(next);
  if (!isOpen || !header.holdsNames(next)) return undefined;
  return ask(
    `Is the column ${columnInWords(part.headings, next.index)} part of the players' names?`,
    {
      'Yes, it holds surnames': withRoles(attempt, part, [[next.index, 'SURNAME']]),
      'No, ignore it': withRoles(attempt, part, [[next.index, 'IGNORED']]),
    },
    part.headerRow,
  );
}
