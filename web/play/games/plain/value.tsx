import { Fragment, type ReactNode } from 'react';
import { nameAt, type Seats } from '../../../log/entry-words.js';
import { Dice, Die } from '../../../ui/die.js';
import { inWords, spelled } from '../../../ui/words.js';
import { coreOf, fieldOf, isFaces, type Schema } from './schema.js';

interface ValueProps {
  value: unknown;
  schema: Schema;
  seats: Seats;
}

/** Any part of a state or of a move's input: faces as dice, seats by name, the rest in words. */
export function Value({ value, schema, seats }: ValueProps): ReactNode {
  if (typeof value === 'number' && schema.format === 'face') return <Die face={value} />;
  if (typeof value === 'number' && schema.format === 'seat')
    return <bdi>{nameAt(seats, value)}</bdi>;
  if (typeof value !== 'object' || value === null) return spelled(value);
  const isList = Array.isArray(value);
  const parts = Object.entries(value as Record<string, unknown>);
  if (parts.length === 0) return spelled(null);
  if (isFaces(schema)) return <Dice faces={value as number[]} />;
  return parts.map(([name, part], index) => {
    const shown = (
      <Value
        value={part}
        schema={isList ? coreOf(schema.items) : fieldOf(schema, name)}
        {...{ seats }}
      />
    );
    if (isList && typeof part === 'object' && part !== null)
      return (
        <span key={name} className="plain-line">
          {shown}
        </span>
      );
    return (
      <Fragment key={name}>
        {index > 0 && ', '}
        {!isList && <small>{inWords(name)} </small>}
        {shown}
      </Fragment>
    );
  });
}
