// What a sheet's roles come to together: its shape, and where in a row each thing stands.
import type { Role } from '../../../core/tournaments/layout.shapes.js';
import type { Row } from '../formats/cells.js';
import type { Shape } from '../results-file.js';
import { columnInWords } from '../wording.js';
import { headingOf } from '../words/headings.js';
import { OF_PLAYERS, OF_ROUNDS, OF_ROWS } from './roles.js';
import { roundSlots } from './round-slots.js';
import {
  type ColumnsWith,
  HeaderFault,
  placeNamesWinner,
  playerSlots,
  seatSlots,
  type Slot,
  standsTwice,
} from './slots.js';

export interface Grid {
  /** `UNKNOWN` if the columns cannot be read together, and then `headerFault` says why. */
  readonly shape: Shape | 'UNKNOWN';
  readonly headerFault?: string;
  readonly slots: readonly Slot[];
  /** These give the round and the table of the whole row. */
  readonly roundColumn?: number;
  readonly tableColumns: readonly number[];
  /** Says who won a table. */
  readonly winnerColumn?: number;
  /** Says why a bonus was given. */
  readonly reasonColumn?: number;
}

const ADVICE =
  'Name the columns Round, Table, Player and Score, or Player, Round 1, Round 2 and so on, or ' +
  'say in the layout what each one is.';

export function gridOf(roles: readonly Role[], headings: Row): Grid {
  const columnsWith: ColumnsWith = (...wanted) =>
    roles.flatMap((role, column) => (wanted.includes(role) ? column : []));
  const laidOut = roleConflict(columnsWith, headings) ?? shapeOf(roles, columnsWith, headings);
  if (laidOut instanceof HeaderFault) {
    return { shape: 'UNKNOWN', headerFault: laidOut.detail, slots: [], tableColumns: [] };
  }
  const isSeated = columnsWith('TABLE', 'ROUND_TABLE').length > 0;
  return {
    shape: laidOut.shape,
    slots: withOpponents(laidOut, isSeated ? [] : columnsWith('OPPONENT')),
    roundColumn: columnsWith('ROUND')[0],
    tableColumns: columnsWith('TABLE'),
    winnerColumn: columnsWith(placeNamesWinner(columnsWith) ? 'PLACE' : 'WINNER')[0],
    reasonColumn: columnsWith('REASON')[0],
  };
}

/** A row's one seat has all of them. With a row for each player, each round has the next. */
function withOpponents(
  { shape, slots }: Pick<Grid, 'shape' | 'slots'>,
  columns: readonly number[],
): readonly Slot[] {
  if (columns.length === 0) return slots;
  if (shape === 'SEAT_ROWS') return slots.map((slot) => ({ ...slot, opponents: columns }));
  if (shape !== 'PLAYER_ROWS') return slots;
  return slots.map((slot, nth) => ({ ...slot, opponents: columns.slice(nth, nth + 1) }));
}

function roleConflict(columnsWith: ColumnsWith, headings: Row): HeaderFault | undefined {
  const [one, another] = [OF_ROWS, OF_ROUNDS, OF_PLAYERS].flatMap((kind) =>
    columnsWith(...kind).slice(0, 1),
  );
  if (one !== undefined && another !== undefined) {
    const both = [one, another].map((column) => columnInWords(headings, column)).join(' and ');
    return new HeaderFault(
      `The columns ${both} hold results in different ways. Ignore one kind in the layout.`,
    );
  }
  const [rounds, tables] = [columnsWith('ROUND'), columnsWith('TABLE')];
  if (rounds.length > 1) return standsTwice(headings, rounds[0]);
  const tableWords = new Set(tables.map((column) => headingOf(headings[column]).text || column));
  return tableWords.size < tables.length ? standsTwice(headings, tables[0]) : undefined;
}

/** The roles alone decide, and not the guess that gave them: the caller may have changed any. */
function shapeOf(
  roles: readonly Role[],
  columnsWith: ColumnsWith,
  headings: Row,
): Pick<Grid, 'shape' | 'slots'> | HeaderFault {
  const has = (...wanted: Role[]): boolean => columnsWith(...wanted).length > 0;
  if (has(...OF_PLAYERS)) {
    return {
      shape: 'PLAYER_COLUMNS',
      slots: playerSlots(roles, headings, columnsWith(...OF_PLAYERS)),
    };
  }
  if (!has('PLAYER')) {
    const isHeader = roles.some((role) => role !== 'IGNORED');
    const lack = isHeader
      ? 'The header has no Player column'
      : 'The file has no row of column names that Rollbook knows';
    return new HeaderFault(`${lack}. ${ADVICE}`);
  }
  const seats = seatSlots(columnsWith, headings);
  if (seats instanceof HeaderFault) return seats;
  if (has(...OF_ROUNDS)) {
    const slots = roundSlots(columnsWith, headings, seats);
    return slots instanceof HeaderFault ? slots : { shape: 'PLAYER_ROWS', slots };
  }
  if (has(...OF_ROWS, 'WINNER')) {
    return { shape: seats.length > 1 ? 'TABLE_ROWS' : 'SEAT_ROWS', slots: seats };
  }
  if (has('ROUND', 'TABLE'))
    return new HeaderFault(`The header has no Score or Place column. ${ADVICE}`);
  return { shape: 'ROSTER', slots: seats };
}
