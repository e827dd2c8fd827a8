// The board of any game at all, drawn from its shapes, its words and its legal moves.
import './plain.css';
import type { ReactNode } from 'react';
import { Facts } from '../../../ui/table.js';
import type { Game } from '../../matches.js';
import type { BoardProps, GameUi } from '../game-ui.js';
import { Moves, SetAside, Tray } from '../pieces.js';
import { type Choice, choicesOf } from './choices.js';
import { isSmall, MoveChoice } from './move-choice.js';
import { isBySeat, isFaces, shownFields } from './schema.js';
import { Sheet } from './sheet.js';
import { Value } from './value.js';

function Board({ game, view, turn }: BoardProps): ReactNode {
  const state: Record<string, unknown> = view.state;
  const { seats } = view;
  const fields = shownFields(game).filter(({ schema }) => !isBySeat(schema));
  const facts = fields
    .filter(({ schema }) => !isFaces(schema))
    .map(({ name, label, schema }) => {
      const shown = <Value value={state[name]} schema={schema} seats={seats} />;
      return [label, shown] as const;
    });
  const trays = fields
    .filter(({ schema }) => isFaces(schema))
    .map((field) => ({ ...field, faces: (state[field.name] ?? []) as number[] }));
  const onTable = Object.fromEntries(trays.map(({ name, faces }) => [name, faces]));
  const choices = choicesOf(game, turn.moves, onTable);
  const isPicked = (name: string): boolean =>
    choices.some(({ picker }) => picker?.stateField === name);

  const controls = (isWanted: (choice: Choice) => boolean): ReactNode[] =>
    choices
      .filter(isWanted)
      .map((choice) => (
        <MoveChoice
          key={choice.name}
          {...{ choice, turn, seats }}
          isPrimary={choice === choices[0]}
        />
      ));
  return (
    <>
      {facts.length > 0 && <Facts facts={Object.fromEntries(facts)} />}
      {trays.map(({ name, label, faces }, index) => {
        if (isPicked(name) || faces.length === 0) return null;
        if (index > 0) return <SetAside key={name} label={label} faces={faces} />;
        return (
          <div key={name} role="group" aria-label={label}>
            <Tray faces={faces} blanks={0} />
          </div>
        );
      })}
      {controls(({ picker }) => picker !== undefined)}
      {choices.some(isSmall) && <Moves>{controls(isSmall)}</Moves>}
      {controls((choice) => !choice.picker && !isSmall(choice))}
    </>
  );
}

export function plainUiOf(game: Game): GameUi {
  const hasSheet = shownFields(game).some(({ schema }) => isBySeat(schema));
  return { emblem: [2, 6], Board, Sheet: hasSheet ? Sheet : undefined };
}
