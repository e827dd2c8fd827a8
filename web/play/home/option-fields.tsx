// The server lists each option's JSON Schema, so this form knows no game.
import type { ReactNode } from 'react';
import { Checkbox, Input, Select } from '../../ui/fields.js';
import { inWords } from '../../ui/words.js';
import type { Game } from '../matches.js';

interface Schema {
  type: string;
  description: string;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  multipleOf?: number;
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
  return (
    // The browser can point at a bad value only if it is on show.
    <details onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}>
      <summary>House rules</summary>
      <div className="columns options" key={`${game.id} ${preset}`}>
        {Object.entries(game.options).map(([option, schema]) => (
          <OptionField
            key={option}
            label={inWords(option)}
            schema={schema as Schema}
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
  schema: Schema;
  value: unknown;
  onChange: (value: unknown) => void;
}

function OptionField({ label, schema, value, onChange }: OptionFieldProps): ReactNode {
  const hint = schema.description.replace(/`(\w+)`/g, (_, name: string) => `“${inWords(name)}”`);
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
  return (
    <Input
      {...{ label, hint }}
      type="number"
      required
      min={schema.minimum}
      max={schema.maximum}
      step={schema.multipleOf}
      defaultValue={Number(value)}
      onChange={({ target }) => onChange(Number(target.value))}
    />
  );
}
