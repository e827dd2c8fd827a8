import type { ReactNode } from 'react';
import { inWords } from '../../../ui/words.js';
import type { BoardProps } from '../game-ui.js';
import { ScoreCard } from '../score-card.js';
import { coreOf, type Field, fieldOf, isBySeat, type Schema, shownFields } from './schema.js';
import { Value } from './value.js';

interface Row {
  label: string;
  schema: Schema;
  bySeat: unknown[];
}

/** All that the state holds for each seat, as a score card with a column for each. */
export function Sheet({ game, view }: BoardProps): ReactNode {
  const state: Record<string, unknown> = view.state;
  const rows = shownFields(game)
    .filter(({ schema }) => isBySeat(schema))
    .flatMap((field) => rowsOf(field, (state[field.name] ?? []) as unknown[]));
  return (
    <ScoreCard
      view={view}
      heading="Item"
      rows={rows}
      labelOf={({ label }) => label}
      cell={({ bySeat, schema }, seat) =>
        (bySeat[seat] ?? null) !== null && (
          <Value value={bySeat[seat]} schema={schema} seats={view.seats} />
        )
      }
    />
  );
}

/** Where each seat has an object, such as a card of boxes, each of its fields is a row. */
function rowsOf({ label, schema }: Field, bySeat: unknown[]): Row[] {
  const item = coreOf(schema.items);
  if (item.type !== 'object') return [{ label, schema: item, bySeat }];
  const objects = bySeat.map((each) => (each ?? {}) as Record<string, unknown>);
  const names = new Set([item.properties ?? {}, ...objects].flatMap(Object.keys));
  return [...names].map((name) => ({
    label: inWords(name),
    schema: fieldOf(item, name),
    bySeat: objects.map((each) => each[name]),
  }));
}
