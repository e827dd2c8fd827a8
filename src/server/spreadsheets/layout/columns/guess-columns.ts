// What each column means, going by its heading and the cells below it.
import type { Role } from '../../../../core/tournaments/layout.shapes.js';
import type { Row } from '../../formats/cells.js';
import { isPlainlyRound } from '../../words/rounds.js';
import { FIT } from '../fit.js';
import { asColumnPerPlayer } from './column-per-player.js';
import { HeaderColumns } from './header-columns.js';
import { asRowPerName } from './row-per-name.js';
import { asRowPerTable } from './row-per-table.js';
import { sideTables } from './side-table.js';

export interface ColumnGuess {
  readonly roles: readonly Role[];
  readonly fit: number;
  /** How many headings are known words. */
  readonly known: number;
  /** The columns of standings that are kept beside the results. */
  readonly beside: readonly number[];
}

export function guessColumns(headings: Row, sample: readonly Row[]): ColumnGuess {
  const only = (isKept: (column: number) => boolean): ColumnGuess =>
    guessRoles(
      new HeaderColumns(
        headings.map((cell, column) => (isKept(column) ? cell : '')),
        sample,
      ),
    );
  const columns = new HeaderColumns(headings, sample);
  for (const side of sideTables(columns)) {
    const beside = side.map(({ index }) => index);
    const [own, rest] = [only((at) => beside.includes(at)), only((at) => !beside.includes(at))];
    if (own.fit <= FIT.oneTable && rest.fit >= FIT.oneTable) return { ...rest, beside };
  }
  return guessRoles(columns);
}

/** Tries each shape of file in turn. The first that suits assigns the roles, and gives its `FIT`. */
function guessRoles(columns: HeaderColumns): ColumnGuess {
  const fit = asRowPerTable(columns) ?? asRowPerName(columns) ?? asColumnPerPlayer(columns);
  const known = columns.all.filter(({ topic, round }) => topic ?? isPlainlyRound(round)).length;
  return { roles: columns.roles, fit, known, beside: [] };
}
