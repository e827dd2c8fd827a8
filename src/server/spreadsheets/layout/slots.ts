// Every shape of file comes down to slots: the places in a row where one seat's result may stand.
import type { Role } from '../../../core/tournaments/layout.shapes.js';
import type { Row } from '../formats/cells.js';
import { columnInWords } from '../wording.js';
import { headingOf, isFigureOf, playerHeaded } from '../words/headings.js';
import type { RoundName } from '../words/rounds.js';

/** Its numbers are columns, counted from 0. */
export interface Slot {
  /** That of the name, or a first name's and a surname's. None if the player is a heading. */
  readonly nameColumns: readonly number[];
  /** The player, or the round, where a heading names it. */
  readonly player?: string;
  readonly round?: RoundName;
  /** From "1", where several slots have the same round. */
  readonly game?: string;
  readonly table?: number;
  /** Those that say whom the seat played, where nothing says at which table. */
  readonly opponents?: readonly number[];
  readonly score?: number;
  /** Which of the two scores in that cell is this seat's, from 0. */
  readonly pairIndex?: number;
  readonly place?: number;
  /** Its name stands under Winner. */
  readonly isWinner?: boolean;
}

/** Why a header's columns cannot be read together. */
export class HeaderFault {
  constructor(readonly detail: string) {}
}

/** The columns that have any of these roles. */
export type ColumnsWith = (...roles: Role[]) => number[];

/** The column of its score, or else of its place. */
export function resultColumnOf({ score, place }: Slot): number | undefined {
  return score ?? place;
}

export function figureColumnsOf({ score, place, table }: Slot): number[] {
  return [score, place, table].filter((column) => column !== undefined);
}

/** One for each Player column. */
export function seatSlots(columnsWith: ColumnsWith, headings: Row): Slot[] | HeaderFault {
  const players = columnsWith('PLAYER');
  const surnames = columnsWith('SURNAME');
  const scores = columnsWith('SCORE');
  const places = placeNamesWinner(columnsWith) ? [] : columnsWith('PLACE');
  const uneven = [scores, places, surnames].find(
    ({ length }) => length > 0 && length !== players.length,
  );
  if (uneven) return standsTwice(headings, uneven.length > players.length ? uneven[0] : players[0]);
  const [pair, ...morePairs] = columnsWith('BOTH_SCORES');
  if (pair !== undefined && (players.length !== 2 || scores.length + morePairs.length > 0)) {
    return new HeaderFault(
      `The column ${columnInWords(headings, pair)} holds two scores, so it needs two Player columns and no other scores.`,
    );
  }
  const winner = players.findIndex((player) => headingOf(headings[player]).seat === 'winner');
  return players.map((player, nth): Slot => {
    const surname = surnames[nth];
    return {
      nameColumns: surname === undefined ? [player] : [player, surname],
      score: namedAfter(player, scores, headings) ?? scores[nth],
      place: namedAfter(player, places, headings) ?? places[nth],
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

/** "Away score" goes with "Away" wherever it stands. */
function namedAfter(player: number, columns: number[], headings: Row): number | undefined {
  const name = headingOf(headings[player]);
  return columns.find((column) => {
    const figure = headingOf(headings[column]);
    return name.seat ? figure.seat === name.seat : name.subject !== '' && isFigureOf(figure, name);
  });
}

/** One for each player who heads a column. */
export function playerSlots(
  roles: readonly Role[],
  headings: Row,
  columns: readonly number[],
): Slot[] {
  const slots = new Map<string, Slot>();
  for (const column of columns) {
    const player = playerHeaded(headings[column]);
    const figure = roles[column] === 'PLAYER_SCORE' ? 'score' : 'place';
    // A second column of the same kind is a second seat, which the reader then finds fault with.
    const key = slots.get(player)?.[figure] === undefined ? player : `${player} ${column}`;
    slots.set(key, { ...slots.get(key), nameColumns: [], player, [figure]: column });
  }
  return [...slots.values()];
}

export function standsTwice(headings: Row, column = 0): HeaderFault {
  return new HeaderFault(
    `Two columns stand for ${columnInWords(headings, column)}. Rename one, or ignore it in the layout.`,
  );
}
