import { type ReactNode, useState } from 'react';
import type { Layout } from 'rollbook/client';
import { Checkbox, Select } from '../../ui/fields.js';
import { useEvent } from '../event-context.js';
import { SheetGrid } from './sheet-grid.js';
import { sheetIn, type SheetPreview, sheetsRead, type Trial, withSheets } from './trial.js';

const ENCODINGS = {
  'utf-8': 'Unicode (UTF-8)',
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1257': 'Baltic',
};

interface Props {
  trial: Trial;
  onChange: (given: Layout) => void;
}

export function LayoutEditor({ trial, onChange }: Props): ReactNode {
  const [shownName, setShownName] = useState<string>();
  const { given, layout } = trial;
  const read = sheetsRead(trial);
  const sheet = read.find(({ name }) => name === shownName) ?? read[0];
  if (!sheet) return null;
  const setHeader = (headerRow: number): void =>
    onChange(withSheets(trial, read, (each) => (each === sheet ? { headerRow, columns: [] } : {})));
  return (
    <section className="stack" aria-label="How the file is read">
      <h3>How the file is read</h3>
      {trial.sheets.length > 1 && <SheetChoice trial={trial} onChange={onChange} />}
      <div className="layout-settings">
        {read.length > 1 && (
          <Select
            label="Show the sheet"
            value={sheet.name}
            onChange={({ target }) => setShownName(target.value)}
          >
            {read.map(({ name }) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </Select>
        )}
        <Select
          label="Headings"
          value={sheetIn(layout, sheet.name)?.headerRow}
          onChange={({ target }) => setHeader(Number(target.value))}
        >
          <option value={0}>There are none</option>
          {sheet.rows.map(({ row }) => (
            <option key={row} value={row}>
              In row {row}
            </option>
          ))}
        </Select>
        {read.length === 1 && <RoundChoice trial={trial} onChange={onChange} />}
        {layout.encoding && (
          <Select
            label="Alphabet"
            value={layout.encoding}
            onChange={({ target }) => onChange({ ...given, encoding: target.value })}
          >
            {Object.entries({ [layout.encoding]: layout.encoding.toUpperCase(), ...ENCODINGS }).map(
              ([encoding, label]) => (
                <option key={encoding} value={encoding}>
                  {label}
                </option>
              ),
            )}
          </Select>
        )}
        {layout.dateOrder && (
          <Select
            label="Dates"
            value={layout.dateOrder}
            onChange={({ target }) =>
              onChange({ ...given, dateOrder: target.value as Layout['dateOrder'] })
            }
          >
            <option value="DAY_FIRST">Day first</option>
            <option value="MONTH_FIRST">Month first</option>
          </Select>
        )}
        {layout.times && (
          <Select
            label="Times"
            value={layout.times}
            onChange={({ target }) =>
              onChange({ ...given, times: target.value as Layout['times'] })
            }
          >
            <option value="TABLES">Each is a table</option>
            <option value="IGNORE">Ignored</option>
          </Select>
        )}
      </div>
      <SheetGrid trial={trial} sheet={sheet} onChange={onChange} />
    </section>
  );
}

/** For a sheet that is one round, and may not say which. */
function RoundChoice({ trial, onChange }: Props): ReactNode {
  const { rounds } = useEvent();
  const read = sheetsRead(trial);
  const name = read[0]?.name ?? '';
  if (sheetIn(trial.layout, name)?.columns?.some((role) => role?.startsWith('ROUND'))) return null;
  const numbers = Array.from({ length: (rounds.at(-1)?.number ?? 0) + 1 }, (_, nth) => nth + 1);
  return (
    <Select
      label="Round"
      value={sheetIn(trial.given, name)?.round ?? ''}
      onChange={({ target }) =>
        onChange(withSheets(trial, read, () => ({ round: target.value || undefined })))
      }
    >
      <option value="">As the file says</option>
      {numbers.map((number) => (
        <option key={number} value={number}>
          Round {number}
        </option>
      ))}
    </Select>
  );
}

function SheetChoice({ trial, onChange }: Props): ReactNode {
  const read = sheetsRead(trial);
  const turn = (sheet: SheetPreview): void =>
    onChange(
      withSheets(
        trial,
        trial.sheets.filter((each) => read.includes(each) !== (each === sheet)),
      ),
    );
  return (
    <fieldset>
      <legend>Sheets to read</legend>
      <div className="row">
        {trial.sheets.map((sheet) => (
          <Checkbox
            key={sheet.name}
            label={sheet.name}
            checked={read.includes(sheet)}
            disabled={read.length === 1 && read.includes(sheet)}
            onChange={() => turn(sheet)}
          />
        ))}
      </div>
    </fieldset>
  );
}
