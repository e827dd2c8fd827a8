// Places that may be something else, and scores that may be places.
import { groupBy } from '../../../core/tournaments/collections.js';
import { columnInWords, plainText, valuesIn } from '../formats/cells.js';
import { bodyOf, guessedAs } from '../layout/part.js';
import { listed } from '../notes.js';
import type { Reading } from '../reading/read-parts.js';
import type { FileSeat, FileTable } from '../results-file.js';
import { isResult, placeIn } from '../words/cell-words.js';
import { headingOf, isAside } from '../words/headings.js';
import { allAs, ask, type Attempt, firstFound, type Question, withRoles } from './question.js';

/** A ruling may overturn a score now and then. Seats that are read as places do so far more often. */
const USUAL_SHARE_OVERTURNED = 0.2;
const VALUES_GLANCED_AT = 1_000;
const AS_PLACES = {
  SCORE: 'PLACE',
  ROUND_SCORE: 'ROUND_PLACE',
  PLAYER_SCORE: 'PLAYER_PLACE',
} as const;

/** "Position" may be the seat, and "Rank" that of the season. "Place" is taken at its word. */
export function doubtPlaces(attempt: Attempt, { part, tables }: Reading): Question | undefined {
  const columns = guessedAs(part, 'PLACE', 'ROUND_PLACE').filter(
    (column) => !/\bplac(?:e|ing)/i.test(String(part.headings[column])),
  );
  const [column] = columns;
  if (column === undefined) return undefined;
  const heading = columnInWords(part.headings, column);
  const ignoring = withRoles(attempt, part, allAs('IGNORED', columns));
  const values = valuesIn(bodyOf(part), column);
  if (part.roles.includes('SCORE') && values.filter(isResult).length * 2 < values.length) {
    const question = `The column ${heading} does not hold places such as 1, 2, 3. Go by the scores?`;
    return ask(question, { 'Yes, ignore that column': ignoring }, part.headerRow);
  }
  const compared = tables.filter(
    ({ seats }) => seats.filter(({ score, place }) => score !== null && place !== null).length > 1,
  );
  const odd = compared.filter(
    (table) =>
      runsAgainstScores(table) ||
      table.seats.some(({ place }) => (place ?? 0) > table.seats.length),
  );
  if (odd.length <= compared.length * USUAL_SHARE_OVERTURNED) return undefined;
  return ask(
    `The column ${heading} does not follow the scores at ${odd.length} of ${compared.length} tables. Does it say who won?`,
    {
      'No, go by the scores': ignoring,
      'Yes, 1 is the winner': withRoles(
        attempt,
        part,
        columns.map((each) => [each, part.roles[each] ?? 'PLACE']),
      ),
    },
    odd[0]?.seats[0]?.row,
  );
}

/** Rank and Name, with no score, round or table, may be a list of members. */
export function doubtRankedList(attempt: Attempt, { part }: Reading): Question | undefined {
  const [column] = guessedAs(part, 'PLACE');
  if (column === undefined || headingOf(part.headings[column]).text !== 'rank') return undefined;
  if (part.round || part.roles.some((role) => /SCORE|ROUND|TABLE|OPPONENT/.test(role)))
    return undefined;
  return ask(
    `There are no scores. Is the column ${columnInWords(part.headings, column)} the result of a game?`,
    {
      'No, only enter the names': withRoles(attempt, part, [[column, 'IGNORED']]),
      'Yes, 1 is the winner': withRoles(attempt, part, [[column, 'PLACE']]),
    },
    part.headerRow,
  );
}

/** An ignored column that agrees with the scores, and says who won where those are level. */
export function doubtTieBreak(attempt: Attempt, { part, tables }: Reading): Question | undefined {
  const { grid, roles, headings, sheet } = part;
  if (typeof grid === 'string' || roles.includes('PLACE')) return undefined;
  const isPairs = grid.shape === 'TABLE_ROWS' && grid.slots.length === 2;
  if (!isPairs && grid.shape !== 'LONG') return undefined;
  return firstFound(guessedAs(part, 'IGNORED'), (column) => {
    const heading = headingOf(headings[column]);
    if (heading.seat !== 'winner' && (isPairs || isAside(heading) || !heading.text))
      return undefined;
    const placeOf = ({ row, name }: FileSeat): number | null => {
      const cell = sheet.rows[row - 1]?.[column] ?? '';
      if (isPairs) return plainText(cell) === plainText(name) ? 1 : 2;
      return placeIn(cell) ?? null;
    };
    // Most columns hold no places at all, which a glance shows.
    const sample = valuesIn(bodyOf(part), column).slice(0, VALUES_GLANCED_AT);
    if (!isPairs && !sample.some((cell) => placeIn(cell) === 1)) return undefined;
    let tied: FileTable | undefined;
    for (const table of tables) {
      const seats = table.seats.map((seat) => ({ ...seat, place: placeOf(seat) }));
      const isPlaced = seats.every(({ place }) => (place ?? 0) <= seats.length);
      if (!isPlaced || (!isPairs && runsAgainstScores({ ...table, seats }))) return undefined;
      if (partsEquals(seats) || runsAgainstScores({ ...table, seats })) tied ??= table;
    }
    return (
      tied &&
      ask(
        `The column ${columnInWords(headings, column)} seems to give a winner that the scores do not. Does it say who won?`,
        {
          'Yes, go by that column': withRoles(attempt, part, [[column, 'PLACE']]),
          'No, go by the scores': withRoles(attempt, part, [[column, 'IGNORED']]),
        },
        tied.seats[0]?.row,
      )
    );
  });
}

/** Whether places from 1 tell apart some who have the same score. */
function partsEquals(seats: readonly FileSeat[]): boolean {
  const placed = seats.filter(({ score, place }) => score !== null && place);
  const levels = [...groupBy(placed, ({ score }) => score).values()];
  return (
    placed.some(({ place }) => place === 1) &&
    levels.some((level) => level.some(({ place }) => place !== level[0]?.place))
  );
}

function runsAgainstScores({ seats }: FileTable): boolean {
  const scores = seats
    .flatMap(({ score, place }) => (score === null || place === null ? [] : { score, place }))
    .sort((a, b) => a.place - b.place || b.score - a.score)
    .map(({ score }) => score);
  return scores.some((score, index) => score > (scores[index - 1] ?? Infinity));
}

/** Under "Week 1" or "Result", the numbers 1, 2, 3 at every table may mean either end won. */
export function doubtScores(attempt: Attempt, { part, tables }: Reading): Question | undefined {
  const columns = guessedAs(part, 'SCORE', 'ROUND_SCORE', 'PLAYER_SCORE').filter((column) => {
    const heading = part.headings[column];
    return headingOf(heading).figure !== 'score' || /result/i.test(String(heading));
  });
  const played = tables.filter(({ seats }) => seats.some(({ score }) => score));
  const isEnough = played.length > 1 || part.roles.includes('SCORE');
  if (columns.length === 0 || played.length === 0 || !isEnough || !played.every(isRanking))
    return undefined;
  const roles = columns.map(
    (column) => [column, part.roles[column] as keyof typeof AS_PLACES] as const,
  );
  const headings = listed(columns.map((column) => columnInWords(part.headings, column)));
  return ask(
    `The numbers under ${headings} always run 1, 2, 3 and so on. Are they places or scores?`,
    {
      'Places: 1 is the winner': withRoles(
        attempt,
        part,
        roles.map(([column, role]) => [column, AS_PLACES[role]]),
      ),
      'Scores: the highest wins': withRoles(attempt, part, roles),
    },
    part.headerRow,
  );
}

/** From 1, with no gap but after a tie. Places at several tables, such as 1, 1, 2, 2, count too. */
function isRanking({ seats }: FileTable): boolean {
  if (seats.some(({ place }) => place !== null)) return false;
  const scores = seats.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  return (
    scores[0] === 1 && scores.at(-1) !== 1 && scores.every((score, index) => score <= index + 1)
  );
}
