import type { ReactNode } from 'react';
import type { LegalMove } from 'rollbook/client';
import { nameAt } from '../../log/entry-words.js';
import { Die } from '../../ui/die.js';
import { Facts } from '../../ui/table.js';
import { counted, figure } from '../../ui/words.js';
import type { Begun, BoardProps, GameUi } from './game-ui.js';
import { MoveButton, Moves, Race, Tray } from './pieces.js';

const GOAL = 15;

function diceToThrow({ state }: Begun<'slam'>, roll: LegalMove<'slam'>): number {
  return state.slamNumber === null ? 1 : (roll.input.count ?? 3);
}

function Board({ view, turn }: BoardProps<'slam'>): ReactNode {
  const { slamNumber, dice, pot } = view.state;
  return (
    <>
      <Facts
        facts={{
          'Slam number': slamNumber ? <Die face={slamNumber} /> : 'Not set',
          Goal: `Exactly ${GOAL}`,
          Pot: view.options.ante > 0 ? figure(pot) : undefined,
        }}
      />
      <Tray faces={dice} blanks={1} />
      <Moves>
        {turn.moves.map((roll) => (
          <MoveButton
            key={roll.input.count ?? 3}
            turn={turn}
            move={roll}
            primary={!roll.input.count}
          >
            {slamNumber
              ? `Roll ${counted(diceToThrow(view, roll), 'die', 'dice')}`
              : 'Roll for the number'}
          </MoveButton>
        ))}
      </Moves>
      <ul className="races">
        {view.seats.map(({ seat, score }) => (
          <Race key={seat} name={nameAt(view.seats, seat)} score={score} goal={GOAL} />
        ))}
      </ul>
    </>
  );
}

export const slam: GameUi<'slam'> = {
  emblem: [3, 3, 3],
  Board,
  seatNote: ({ options, state }, seat) =>
    options.ante > 0 && `Chips: ${figure(state.chips[seat] ?? 0)}`,
  diceToThrow,
};
