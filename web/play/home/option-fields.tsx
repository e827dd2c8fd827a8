// The server lists each option's JSON Schema, so this form knows no game.
import type { ReactNode } from 'react';
import { labelOf } from '../../log/labels.js';
import { Checkbox, Input, Select } from '../../ui/fields.js';
import { described, inWords } from '../../ui/words.js';
import type { Game } from '../matches.js';

interface Schema {
  type: string;
  description?: string;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  multipleOf?: number;
  default: unknown;
}

interface OptionFieldsProps {
  game: Game;
  preset?: string;
  overrides: object;
  onChange: (option: string, value: unknown) => void;
}

export function OptionFields({
  game,
  preset = '',
  overrides,
  onChange,
}: OptionFieldsProps): ReactNode {
  const values: Record<string, unknown> = {
    ...game.defaults,
    ...game.presets[preset],
    ...overrides,
  };
  const options = Object.entries(game.options) as [string, Schema][];
  const label = (option: string): string => labelOf(game.words.options, option);
  if (options.length === 0) return null;
  return (
    // The browser can point at a bad value only if it is on show.
    <details onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}>
      <summary>House rules</summary>
      <div className="columns options" key={`${game.id} ${preset}`}>
        {options.map(([option, schema]) => (
          <OptionField
            key={option}
            label={label(option)}
            hint={described(schema.description, label)}
            schema={schema}
            value={values[option]}
            onChange={(value) => onChange(option, value)}
          />
        ))}
      </div>
    </details>
  );
}

interface OptionFieldProps {
  label: string;
  hint?: string;
  schema: Schema;
  value: unknown;
  onChange: (value: unknown) => void;
}

function OptionField({ label, hint, schema, value, onChange }: OptionFieldProps): ReactNode {
  if (schema.type === 'boolean') {
    return (
      <Checkbox
        {...{ label, hint }}
        checked={value === true}
        onChange={({ target }) => onChange(target.checked)}
      />
    );
  }
  if (schema.enum) {
    return (
      <Select
        {...{ label, hint }}
        value={String(value)}
        onChange={({ target }) => onChange(schema.enum?.[target.selectedIndex])}
      >
        {schema.enum.map((choice) => (
          <option key={choice} value={choice}>
            {inWords(String(choice))}
          </option>
        ))}
      </Select>
    );
  }
  if (schema.type === 'string') {
    return (
      <Input
        {...{ label, hint }}
        defaultValue={String(value)}
        onChange={({ target }) => onChange(target.value)}
      />
    );
  }
  if (schema.type !== 'integer' && schema.type !== 'number') {
    const read = (field: HTMLInputElement): void => {
      try {
        onChange(JSON.parse(field.value));
        field.setCustomValidity('');
      } catch {
        field.setCustomValidity('Write this as JSON, such as [1, 2].');
      }
    };
    return (
      <Input
        {...{ label, hint }}
        defaultValue={JSON.stringify(value)}
        onChange={({ target }) => read(target)}
      />
    );
  }
  return (
    <Input
      {...{ label, hint }}
      type="number"
      required={schema.default !== null}
      min={schema.minimum}
      max={schema.maximum}
      step={schema.multipleOf}
      defaultValue={value === null ? '' : Number(value)}
      onChange={({ target }) => onChange(target.value === '' ? null : Number(target.value))}
    />
  );
}
