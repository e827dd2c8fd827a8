// What each column means, going by its heading and the cells below it.
import type { Role } from '../../../../core/tournaments/layout.shapes.js';
import type { Row } from '../../formats/cells.js';
import { isPlainlyRound } from '../../words/rounds.js';
import { HEADER_FIT, type HeaderFit } from '../fit.js';
import { HeaderColumns } from './header-columns.js';
import { assignName } from './name-columns.js';
import { asPlayerColumns } from './player-columns.js';
import { asPlayerRows, roundColumnsOf } from './player-rows.js';
import { assignRoundAndTable } from './round-and-table.js';
import { asSeatRows } from './seat-rows.js';
import { sideTables } from './side-table.js';
import { asTableRows } from './table-rows.js';

export interface ColumnGuess {
  readonly roles: readonly Role[];
  readonly fit: HeaderFit;
  readonly knownHeadings: number;
  /** The columns of standings that are kept beside the results. */
  readonly standingsColumns: readonly number[];
}

export function guessColumns(headings: Row, sample: readonly Row[]): ColumnGuess {
  const guessAmong = (isKept: (column: number) => boolean): ColumnGuess => {
    const kept = headings.map((cell, column) => (isKept(column) ? cell : ''));
    return guessRoles(new HeaderColumns(kept, sample));
  };
  const columns = new HeaderColumns(headings, sample);
  for (const side of sideTables(columns)) {
    const standingsColumns = side.map(({ index }) => index);
    const ofSide = guessAmong((column) => standingsColumns.includes(column));
    const ofRest = guessAmong((column) => !standingsColumns.includes(column));
    if (ofSide.fit <= HEADER_FIT.oneTable && ofRest.fit >= HEADER_FIT.oneTable) {
      return { ...ofRest, standingsColumns };
    }
  }
  return guessRoles(columns);
}

function guessRoles(columns: HeaderColumns): ColumnGuess {
  const fit = assignRoles(columns);
  const known = columns.all.filter(({ topic, round }) => topic ?? isPlainlyRound(round));
  return { roles: columns.roles, fit, knownHeadings: known.length, standingsColumns: [] };
}

/** Tries each shape in turn. One that does not apply assigns nothing, and gives undefined. */
function assignRoles(columns: HeaderColumns): HeaderFit {
  const ofTables = asTableRows(columns);
  if (ofTables !== undefined) return ofTables;

  const rounds = roundColumnsOf(columns);
  const hasNames = assignName(columns, rounds.length > 1);
  if (!hasNames) return asPlayerColumns(columns);
  const ofPlayers = asPlayerRows(columns, rounds);
  if (ofPlayers !== undefined) return ofPlayers;

  assignRoundAndTable(columns);
  return asSeatRows(columns) ?? asRoster(columns);
}

/** Names with a round or a table, and no results, lack a column and are no roster. */
function asRoster(columns: HeaderColumns): HeaderFit {
  if (columns.hasTable || columns.has('round')) return HEADER_FIT.none;
  columns.assign('IGNORED', columns.about('date'));
  return HEADER_FIT.names;
}
