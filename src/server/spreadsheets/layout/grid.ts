// Every shape of file comes down to this: the places in a row where one seat's result may stand.
import type { Role } from '../../../core/tournaments/layout.shapes.js';
import { type Cell, columnInWords, quoted, type Row } from '../formats/cells.js';
import type { Shape } from '../results-file.js';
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
}

export interface Grid {
  readonly shape: Shape;
  readonly slots: readonly Slot[];
  /** The column that gives the round of the whole row, and those that give its table. */
  readonly round: number | undefined;
  readonly tables: readonly number[];
  /** Those that say whom a seat played, and so which rows are one table. */
  readonly opponents: readonly number[];
  /** The column that says who won a table. */
  readonly winner: number | undefined;
  /** The column that says why a bonus was given. */
  readonly reason: number | undefined;
}

const ADVICE =
  'Name the columns Round, Table, Player and Score, or Player, Round 1, Round 2 and so on, or ' +
  'say in the layout what each one is.';

/** Or why these roles cannot be read together. */
export function gridOf(roles: readonly Role[], headings: Row): Grid | string {
  const of = (...wanted: Role[]): number[] =>
    roles.flatMap((role, column) => (wanted.includes(role) ? column : []));
  const [players, rounds, tables] = [of('PLAYER'), of('ROUND'), of('TABLE')];
  const kinds = [
    of('SCORE', 'PLACE', 'BOTH_SCORES'),
    of('ROUND_SCORE', 'ROUND_PLACE', 'ROUND_TABLE'),
    of('PLAYER_SCORE', 'PLAYER_PLACE'),
  ];
  const [ofRows = [], ofRounds = [], ofPlayers = []] = kinds;
  const twice = (column = 0): string =>
    `Two columns stand for ${columnInWords(headings, column)}. Rename one, or ignore it in the layout.`;
  // Two players cannot share one column of places, so that names the winner.
  const isShared = players.length === 2 && of('PLACE').length === 1;
  const grid = (shape: Shape, slots: Slot[]): Grid => ({
    shape,
    slots,
    round: rounds[0],
    tables,
    opponents: shape === 'LONG' && tables.length === 0 ? of('OPPONENT') : [],
    winner: of(isShared ? 'PLACE' : 'WINNER')[0],
    reason: of('REASON')[0],
  });

  const [one, another] = kinds.flatMap((columns) => columns.slice(0, 1));
  if (one !== undefined && another !== undefined) {
    const both = [one, another].map((column) => columnInWords(headings, column)).join(' and ');
    return `The columns ${both} hold results in different ways. Ignore one kind in the layout.`;
  }
  const tableWords = new Set(tables.map((column) => headingOf(headings[column]).text || column));
  if (rounds.length > 1) return twice(rounds[0]);
  if (tableWords.size < tables.length) return twice(tables[0]);

  if (ofPlayers.length > 0) return grid('PLAYER_COLUMNS', playerSlots(roles, headings, ofPlayers));
  if (players.length === 0) {
    const isHeader = roles.some((role) => role !== 'IGNORED');
    return `${isHeader ? 'The header has no Player column' : 'The file has no row of column names'}. ${ADVICE}`;
  }
  const [scores, surnames] = [of('SCORE'), of('SURNAME')];
  const places = isShared ? [] : of('PLACE');
  const uneven = [scores, places, surnames].find(
    ({ length }) => length && length !== players.length,
  );
  if (uneven) return twice(uneven.length > players.length ? uneven[0] : players[0]);
  const [pair, ...morePairs] = of('BOTH_SCORES');
  if (pair !== undefined && (players.length !== 2 || scores.length + morePairs.length > 0)) {
    return `The column ${columnInWords(headings, pair)} holds two scores, so it needs two Player columns and no other scores.`;
  }
  const seats = players.map((player, nth): Slot => {
    const own = (columns: number[]): number | undefined =>
      pairedWith(player, nth, columns, headings);
    const surname = surnames[nth];
    return {
      name: surname === undefined ? [player] : [player, surname],
      score: own(scores),
      place: own(places),
      ...(pair !== undefined && { score: pair, pairIndex: nth }),
    };
  });
  const hasOnlyWinners = ofRounds.length === 0 && roles.includes('WINNER');
  if (ofRows.length > 0 || hasOnlyWinners)
    return grid(seats.length > 1 ? 'TABLE_ROWS' : 'LONG', seats);
  if (ofRounds.length === 0) {
    const isGrouped = rounds.length + tables.length > 0;
    return isGrouped ? `The header has no Score or Place column. ${ADVICE}` : grid('ROSTER', seats);
  }
  // Rounds that stand side by side may each have their own list of names.
  const nameOf = (column: number): Slot['name'] =>
    (seats.findLast((_, nth) => (players[nth] ?? 0) < column) ?? seats[0])?.name ?? [];
  const slots = roundSlots(of, headings, nameOf);
  if (!Array.isArray(slots)) return 'twice' in slots ? twice(slots.twice) : slots.fault;
  const lists = new Set(slots.map(({ name }) => name));
  return lists.size < seats.length ? twice(players[0]) : grid('WIDE', slots);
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

function playerSlots(roles: readonly Role[], headings: Row, columns: readonly number[]): Slot[] {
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

function roundSlots(
  of: (role: Role) => number[],
  headings: Row,
  nameOf: (column: number) => Slot['name'],
): Slot[] | { twice: number } | { fault: string } {
  const slots = new Map<string | number, Slot>();
  const figures = { score: 'ROUND_SCORE', place: 'ROUND_PLACE', table: 'ROUND_TABLE' } as const;
  for (const [figure, role] of Object.entries(figures) as [keyof typeof figures, Role][]) {
    for (const [nth, column] of of(role).entries()) {
      // Under a plain "Table", "T1" or "Score", the first is of the first round, and so on.
      const inTurn = figure === 'score' ? undefined : [...slots.values()][nth]?.round;
      const named = headingOf(headings[column]).round;
      const isVague = figure === 'table' && named?.kind === 'other' && !slots.has(named.text);
      const round = (isVague ? undefined : named) ?? inTurn ?? roundNameOf(nth + 1);
      const key = round?.kind === 'number' ? round.number : (round?.text ?? '');
      const earlier = slots.get(key);
      if (earlier?.[figure] !== undefined) return { twice: earlier[figure] };
      if (figure === 'table' && !earlier) {
        return { fault: `The column ${quoted(headings[column])} has no scores to go with it.` };
      }
      slots.set(key, { name: nameOf(column), ...earlier, round, [figure]: column });
    }
  }
  return [...slots.values()];
}
