import type { ReactNode } from 'react';
import { nameAt } from '../../log/entry-words.js';
import { Dice } from '../../ui/die.js';
import { Facts } from '../../ui/table.js';
import type { BoardProps, GameUi } from './game-ui.js';
import { MoveButton, Moves, Race, SetAside } from './pieces.js';

function Board({ view, turn }: BoardProps<'snake-eyes'>): ReactNode {
  const { teams, lastThrow } = view.state;
  const { target } = view.options;
  return (
    <>
      <Facts
        facts={{
          Target: target,
          'Last to throw': lastThrow ? nameAt(view.seats, lastThrow.seat) : undefined,
        }}
      />
      <div className="ring thrown" role="group" aria-label="In the ring">
        <Dice faces={lastThrow?.inRing ?? []} />
      </div>
      <SetAside label="Outside the ring" faces={lastThrow?.outside ?? []} />
      <Moves>
        <MoveButton turn={turn} move={turn.moves[0]} primary>
          Throw 6 dice
        </MoveButton>
      </Moves>
      <ul className="races">
        {teams.map(({ seats, score }, team) => (
          <Race
            key={team}
            name={seats.map((seat) => nameAt(view.seats, seat)).join(' & ')}
            score={score}
            goal={target}
          />
        ))}
      </ul>
    </>
  );
}

export const snakeEyes: GameUi<'snake-eyes'> = {
  emblem: [1, 1],
  Board,
  seatNote: ({ state: { teams }, seats }, seat) =>
    teams.length < seats.length &&
    `Team ${teams.findIndex((team) => team.seats.includes(seat)) + 1}`,
};
