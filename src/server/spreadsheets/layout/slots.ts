// Every shape of file comes down to slots: the places in a row where one seat's result may stand.
// A function that cannot make them gives a sentence that says why.
import type { Role } from '../../../core/tournaments/layout.shapes.js';
import type { Cell, Row } from '../formats/cells.js';
import { columnInWords, quoted } from '../wording.js';
import { headingOf, isFigureOf } from '../words/headings.js';
import { type RoundName, roundNameOf } from '../words/rounds.js';

export interface Slot {
  /** One column, a first name's and a surname's, or the name itself if it is a heading. */
  readonly name: readonly number[] | string;
  /** The round, if it is a heading. */
  readonly round?: RoundName;
  readonly table?: number;
  readonly score?: number;
  /** Which of the two scores in that cell is this seat's, from 0. */
  readonly pairIndex?: number;
  readonly place?: number;
  /** Its name stands under Winner. */
  readonly isWinner?: boolean;
}

/** The columns that have any of these roles. */
export type ColumnsWith = (...roles: Role[]) => number[];

/** One for each Player column. */
export function seatSlots(columnsWith: ColumnsWith, headings: Row): Slot[] | string {
  const [players, scores, surnames] = [
    columnsWith('PLAYER'),
    columnsWith('SCORE'),
    columnsWith('SURNAME'),
  ];
  const places = placeNamesWinner(columnsWith) ? [] : columnsWith('PLACE');
  const uneven = [scores, places, surnames].find(
    ({ length }) => length && length !== players.length,
  );
  if (uneven) return standsTwice(headings, uneven.length > players.length ? uneven[0] : players[0]);
  const [pair, ...morePairs] = columnsWith('BOTH_SCORES');
  if (pair !== undefined && (players.length !== 2 || scores.length + morePairs.length > 0)) {
    return `The column ${columnInWords(headings, pair)} holds two scores, so it needs two Player columns and no other scores.`;
  }
  const winner = players.findIndex((player) => headingOf(headings[player]).seat === 'winner');
  return players.map((player, nth): Slot => {
    const surname = surnames[nth];
    return {
      name: surname === undefined ? [player] : [player, surname],
      score: pairedWith(player, nth, scores, headings),
      place: pairedWith(player, nth, places, headings),
      isWinner: nth === winner,
      // The winner's score comes first in "52-31", wherever their name stands.
      ...(pair !== undefined && { score: pair, pairIndex: winner === 1 ? 1 - nth : nth }),
    };
  });
}

/** Two players cannot share one column of places. */
export function placeNamesWinner(columnsWith: ColumnsWith): boolean {
  return columnsWith('PLAYER').length === 2 && columnsWith('PLACE').length === 1;
}

/** "Away score" goes with "Away" wherever it stands. Plain headings go by their order. */
function pairedWith(
  player: number,
  nth: number,
  columns: number[],
  headings: Row,
): number | undefined {
  const own = headingOf(headings[player]);
  const namesake = columns.find((column) => {
    const figure = headingOf(headings[column]);
    return own.seat ? figure.seat === own.seat : own.subject !== '' && isFigureOf(figure, own);
  });
  return namesake ?? columns[nth];
}

/** "Ada's score" is Ada's column. */
export function playerHeaded(heading: Cell = ''): string {
  return String(heading).replace(/(?:['’]s)? \(?(?:score|points|place)\)?\s*$/i, '');
}

/** One for each player who heads a column. */
export function playerSlots(
  roles: readonly Role[],
  headings: Row,
  columns: readonly number[],
): Slot[] {
  const slots = new Map<string, Slot>();
  for (const column of columns) {
    const name = playerHeaded(headings[column]);
    const figure = roles[column] === 'PLAYER_SCORE' ? 'score' : 'place';
    // A second column of the same kind is a second seat, which the reader then finds fault with.
    const key = slots.get(name)?.[figure] === undefined ? name : `${name} ${column}`;
    slots.set(key, { ...slots.get(key), name, [figure]: column });
  }
  return [...slots.values()];
}

/** One for each round. Rounds that stand side by side take the names of the seat on their left. */
export function roundSlots(
  columnsWith: ColumnsWith,
  headings: Row,
  seats: readonly Slot[],
): Slot[] | string {
  const players = columnsWith('PLAYER');
  const nameFor = (column: number): Slot['name'] =>
    (seats.findLast((_, nth) => (players[nth] ?? 0) < column) ?? seats[0])?.name ?? [];
  const slots = new Map<string | number, Slot>();
  const figures = { score: 'ROUND_SCORE', place: 'ROUND_PLACE', table: 'ROUND_TABLE' } as const;
  for (const [figure, role] of Object.entries(figures) as [keyof typeof figures, Role][]) {
    for (const [nth, column] of columnsWith(role).entries()) {
      // Under a plain "Table", "T1" or "Score", the first is of the first round, and so on.
      const inTurn = figure === 'score' ? undefined : [...slots.values()][nth]?.round;
      const named = headingOf(headings[column]).round;
      const isVague = figure === 'table' && named?.kind === 'other' && !slots.has(named.text);
      const round = (isVague ? undefined : named) ?? inTurn ?? roundNameOf(nth + 1);
      const key = round?.kind === 'number' ? round.number : (round?.text ?? '');
      const earlier = slots.get(key);
      if (earlier?.[figure] !== undefined) return standsTwice(headings, earlier[figure]);
      if (figure === 'table' && !earlier) {
        return `The column ${quoted(headings[column])} has no scores to go with it.`;
      }
      slots.set(key, { name: nameFor(column), ...earlier, round, [figure]: column });
    }
  }
  const lists = new Set([...slots.values()].map(({ name }) => name));
  return lists.size < seats.length ? standsTwice(headings, players[0]) : [...slots.values()];
}

export function standsTwice(headings: Row, column = 0): string {
  return `Two columns stand for ${columnInWords(headings, column)}. Rename one, or ignore it in the layout.`;
}
