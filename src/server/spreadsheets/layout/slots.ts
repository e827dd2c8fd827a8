// Every shape of file comes down to slots: the places in a row where one seat's result may stand.
import type { Role } from '../../../core/tournaments/layout.shapes.js';
import { type Cell, cellIn, plainText, type Row } from '../formats/cells.js';
import { columnInWords, quoted } from '../wording.js';
import { type Figure, headingOf, isFigureOf, plainRoundOf } from '../words/headings.js';
import { roundKeyOf, type RoundName, roundNameOf } from '../words/rounds.js';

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

/** Scores come first, as the other two may take their round from them. */
const FIGURES_OF_A_ROUND: readonly [Figure, Role][] = [
  ['score', 'ROUND_SCORE'],
  ['place', 'ROUND_PLACE'],
  ['table', 'ROUND_TABLE'],
];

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
    const player = playerHeaded(headings[column]);
    const figure = roles[column] === 'PLAYER_SCORE' ? 'score' : 'place';
    // A second column of the same kind is a second seat, which the reader then finds fault with.
    const key = slots.get(player)?.[figure] === undefined ? player : `${player} ${column}`;
    slots.set(key, { ...slots.get(key), nameColumns: [], player, [figure]: column });
  }
  return [...slots.values()];
}

/** One for each game of each round. Lists side by side take the names of the seat on their left. */
export function roundSlots(
  columnsWith: ColumnsWith,
  headings: Row,
  seats: readonly Slot[],
): Slot[] | HeaderFault {
  const namesLeftOf = (column: number): readonly number[] => {
    const seat = seats.findLast(({ nameColumns: [name = 0] }) => name < column) ?? seats[0];
    return seat?.nameColumns ?? [];
  };
  const slots: Slot[] = [];
  const gamesOf = new Map<string | number, number[]>();
  for (const [figure, role] of FIGURES_OF_A_ROUND) {
    for (const [nth, column] of columnsWith(role).entries()) {
      const nameColumns = namesLeftOf(column);
      const round =
        roundHeaded(headings[column], figure, gamesOf) ??
        (seats.length > 1 ? plainRoundOf(cellIn(headings, nameColumns[0])) : undefined) ??
        (figure === 'score' ? undefined : slots[nth]?.round) ??
        roundNameOf(nth + 1);
      const games = gamesOf.get(roundKeyOf(round)) ?? [];
      const index = games.find((each) => slots[each]?.[figure] === undefined) ?? slots.length;
      if (index === slots.length) {
        const fault = faultOfNewSlot(headings, column, figure, slots[games[0] ?? -1]);
        if (fault) return fault;
        gamesOf.set(roundKeyOf(round), [...games, index]);
      }
      slots[index] = { nameColumns, ...slots[index], round, [figure]: column };
    }
  }
  const namesUsed = new Set(slots.map(({ nameColumns }) => nameColumns));
  if (namesUsed.size < seats.length) return standsTwice(headings, columnsWith('PLAYER')[0]);
  return slots.map((slot, index) => {
    const games = gamesOf.get(roundKeyOf(slot.round)) ?? [];
    return games.length > 1 ? { ...slot, game: String(games.indexOf(index) + 1) } : slot;
  });
}

/** `first` is the round's first game. Another must have the very same heading. */
function faultOfNewSlot(
  headings: Row,
  column: number,
  figure: Figure,
  first: Slot | undefined,
): HeaderFault | undefined {
  const earlier = first?.[figure];
  if (earlier !== undefined && plainText(headings[earlier]) !== plainText(headings[column])) {
    const both = [earlier, column].map((each) => columnInWords(headings, each)).join(' and ');
    return new HeaderFault(
      `The columns ${both} stand for the same round. Rename one, or ignore it in the layout.`,
    );
  }
  if (figure !== 'table') return undefined;
  return new HeaderFault(`The column ${quoted(headings[column])} has no scores to go with it.`);
}

/** A plain "Table", "T1" or "Score" names none. The first is then of the first round, and so on. */
function roundHeaded(
  heading: Cell | undefined,
  figure: Figure,
  known: ReadonlyMap<string | number, unknown>,
): RoundName | undefined {
  const { round } = headingOf(heading);
  const isVague = figure === 'table' && round?.kind === 'other' && !known.has(round.text);
  return isVague ? undefined : round;
}

export function standsTwice(headings: Row, column = 0): HeaderFault {
  return new HeaderFault(
    `Two columns stand for ${columnInWords(headings, column)}. Rename one, or ignore it in the layout.`,
  );
}
