import type { ReactNode } from 'react';
import { Select } from '../../ui/fields.js';
import type { DraftProps } from './draft.js';
import { WitnessChoice } from './witness-choice.js';

const CLOCKS = [
  {
    key: 'moveSeconds',
    label: 'Time for each move',
    hint: 'When it runs out, the computer plays that turn.',
    times: { 30: '30 seconds', 60: '1 minute', 300: '5 minutes', 86400: '1 day', '': 'No limit' },
  },
  {
    key: 'joinSeconds',
    label: 'Time to come to the table',
    hint: 'Then it starts, whoever has come.',
    times: { 120: '2 minutes', 600: '10 minutes', 3600: '1 hour', '': 'Wait for everyone' },
  },
] as const;

export function OnlineFields({ draft, edit }: DraftProps): ReactNode {
  return (
    <>
      <div className="settings">
        {CLOCKS.map(({ key, times, ...words }) => (
          <Select
            key={key}
            {...words}
            value={draft[key]}
            onChange={({ target }) => edit({ [key]: target.value })}
          >
            {Object.entries(times).map(([seconds, label]) => (
              <option key={seconds} value={seconds}>
                {label}
              </option>
            ))}
          </Select>
        ))}
      </div>
      <WitnessChoice draft={draft} edit={edit} />
    </>
  );
}
