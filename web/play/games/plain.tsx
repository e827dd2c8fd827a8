// The board of any game at all: its state as words, and a button for each legal move.
import type { ReactNode } from 'react';
import { Facts } from '../../ui/table.js';
import { inWords } from '../../ui/words.js';
import type { BoardProps, GameUi } from './game-ui.js';
import { MoveButton, Moves } from './pieces.js';

function spelled(value: unknown): string {
  if (Array.isArray(value)) return value.map(spelled).join(', ') || 'none';
  return typeof value === 'string'
    ? inWords(value)
    : JSON.stringify(value ?? 'none').replaceAll('"', '');
}

function Board({ view, turn }: BoardProps): ReactNode {
  const facts = Object.entries(view.state).map(
    ([name, value]) => [inWords(name), spelled(value)] as const,
  );
  return (
    <>
      <Facts facts={Object.fromEntries(facts)} />
      <Moves>
        {turn.moves.map((legal, index) => (
          <MoveButton key={index} turn={turn} move={legal} primary={index === 0}>
            {inWords(legal.move)}
            {Object.entries(legal.input).map(
              ([name, value]) => ` ${value === true ? name : spelled(value)}`,
            )}
            {legal.points !== undefined && ` for ${legal.points}`}
          </MoveButton>
        ))}
      </Moves>
    </>
  );
}

export const plain: GameUi = { blurb: '', emblem: [2, 6], Board };
