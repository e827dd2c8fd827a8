import { type ReactNode, useState } from 'react';
import { Checkbox, Input } from '../ui/fields.js';

interface PickerProps {
  legend: string;
  entrants: readonly { id: string; name: string }[];
  /** In the order that they were ticked. */
  picked: readonly string[];
  onChange: (picked: string[]) => void;
}

/** Beyond this many, a search is quicker than scrolling. */
const FEW = 16;

export function EntrantPicker({ legend, entrants, picked, onChange }: PickerProps): ReactNode {
  const [sought, setSought] = useState('');
  const found = entrants.filter(({ name }) => name.toLowerCase().includes(sought.toLowerCase()));
  return (
    <fieldset className="picker">
      <legend>{legend}</legend>
      {entrants.length > FEW && (
        <Input
          label="Find a name"
          type="search"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <div className="picks">
        {found.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={name}
            checked={picked.includes(id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...picked, id] : picked.filter((other) => other !== id))
            }
          />
        ))}
        {found.length === 0 && <p className="muted">Nobody of that name.</p>}
      </div>
    </fieldset>
  );
}
