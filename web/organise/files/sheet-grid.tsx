import type { ReactNode } from 'react';
import type { Layout } from 'rollbook/client';
import { counted } from '../../ui/words.js';
import {
  type Role,
  rowsInDoubt,
  sheetIn,
  type SheetPreview,
  type Trial,
  withRole,
  withRowTurned,
} from './trial.js';

const ROLES: Record<Role, string> = {
  IGNORED: 'Ignored',
  ROUND: 'Round',
  TABLE: 'Table',
  PLAYER: 'Player',
  SURNAME: 'Surname',
  OPPONENT: 'Opponent',
  SCORE: 'Score',
  PLACE: 'Place',
  REASON: 'Reason for a bonus',
  ROUND_SCORE: 'A round’s scores',
  ROUND_PLACE: 'A round’s places',
  ROUND_TABLE: 'A round’s tables',
  PLAYER_SCORE: 'A player’s scores',
  PLAYER_PLACE: 'A player’s places',
  BOTH_SCORES: 'Both scores (52-31)',
  WINNER: 'Winner',
};

interface Props {
  trial: Trial;
  sheet: SheetPreview;
  onChange: (given: Layout) => void;
}

/** The sheet itself, with what each column was taken for in a menu above it. */
export function SheetGrid({ trial, sheet, onChange }: Props): ReactNode {
  const { headerRow = 0, columns = [] } = sheetIn(trial.layout, sheet.name) ?? {};
  const { refusal } = trial;
  const faults = refusal?.errors?.filter((error) => (error.sheet ?? sheet.name) === sheet.name);
  const badRows = new Set(refusal?.doubt ? [] : faults?.map(({ row }) => row));
  const last = sheet.rows.at(-1)?.row ?? 0;
  const inDoubt = rowsInDoubt(trial, sheet);
  const classOf = ({ row, isSkipped }: SheetPreview['rows'][number]): string | undefined => {
    if (isSkipped) return 'skipped';
    if (row === headerRow && !badRows.has(row)) return 'header';
    return badRows.has(row) ? 'faulty' : inDoubt.has(row) ? 'doubted' : undefined;
  };
  return (
    <>
      <div className="table-frame sheet" role="group" aria-label="The sheet" tabIndex={0}>
        <table>
          <caption className="visually-hidden">The sheet, as it is read</caption>
          <thead>
            <tr>
              <th scope="col">Row</th>
              {sheet.headings.map((heading, column) => (
                <th key={column} scope="col">
                  <select
                    aria-label={`Column ${column + 1}${heading && `, ${heading},`} holds`}
                    value={columns[column] ?? 'IGNORED'}
                    onChange={({ target }) =>
                      onChange(withRole(trial, sheet, column, target.value as Role))
                    }
                  >
                    {Object.entries(ROLES).map(([role, label]) => (
                      <option key={role} value={role}>
                        {label}
                      </option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sheet.rows.map((line) => (
              <tr key={line.row} className={classOf(line)}>
                <th scope="row">
                  <label>
                    {line.row}
                    {line.row > headerRow && (
                      <input
                        type="checkbox"
                        aria-label={`Read row ${line.row}`}
                        checked={!line.isSkipped}
                        onChange={() => onChange(withRowTurned(trial, sheet, line))}
                      />
                    )}
                  </label>
                </th>
                {sheet.headings.map((_, column) => (
                  <td
                    key={column}
                    className={columns[column] === 'IGNORED' ? 'ignored' : undefined}
                  >
                    <bdi>{line.cells[column]}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small>
        Grey rows and columns are left out.
        {inDoubt.size > 0 && ' The question is about the yellow rows.'}
        {` Scroll to see all ${counted(sheet.headings.length, 'column')}, down to row ${last}.`}
        {sheet.rowCount > last + 1 &&
          ` The sheet goes on to row ${sheet.rowCount.toLocaleString('en')}.`}
      </small>
    </>
  );
}
